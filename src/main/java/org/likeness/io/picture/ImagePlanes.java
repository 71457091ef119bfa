package org.likeness.io.picture;

import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileInfo;
import ij.io.Opener;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.likeness.image.Calibration;
import org.likeness.image.Frame;
import org.likeness.image.Hyperstack;
import org.likeness.image.Planes;
import org.likeness.io.file.Format;
import org.likeness.io.file.PathText;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The planes of an ImageJ image, read without moving its position or touching its pixels. */
public final class ImagePlanes implements Planes {
  private final ImagePlus image;
  private final ImageStack stack;

  public ImagePlanes(ImagePlus image) {
    this.image = image;
    this.stack = image.getImageStack();
  }

  /** Opens a file with ImageJ, which in Fiji passes what it does not know to Bio-Formats. */
  public static Planes open(Path file) throws IOException {
    return new ImagePlanes(openForeign(file));
  }

  /** Opens a file in none of Likeness's own formats. */
  public static ImagePlus openForeign(Path file) throws IOException {
    // ImageJ goes by the name, and would make what it can of a damaged BMP, PGM or AVI.
    if (Format.named(PathText.of(file)).orElse(Format.OTHER) != Format.OTHER) {
      throw unreadable(file);
    }
    ImagePlus image = openImage(file);
    FileInfo stored = image.getOriginalFileInfo();
    boolean raw =
        stored != null
            && (stored.fileFormat == FileInfo.DICOM || stored.fileFormat == FileInfo.FITS)
            && !PathText.extension(PathText.of(file)).equals("gz");
    if (raw
        && Files.size(file)
            < stored.getOffset()
                + (long) stored.width
                    * stored.height
                    * stored.nImages
                    * stored.getBytesPerPixel()) {
      throw new EOFException();
    }
    return image;
  }

  private static LikenessException unreadable(Path file) {
    return new LikenessException(
        file
            + " is not a picture or video that Likeness or ImageJ can read. Save it as TIFF, PNG, JPEG or MP4, or leave it out.");
  }

  /** Synchronised because the opener keeps its state in static fields. */
  public static synchronized ImagePlus openImage(Path file) {
    boolean redirected = IJ.redirectingErrorMessages();
    IJ.redirectErrorMessages(true);
    try {
      Opener opener = new Opener();
      opener.setSilentMode(true);
      String path = file.toAbsolutePath().toString();
      // Only Fiji has the plugin that takes unknown files; without it ImageJ prints a complaint.
      boolean hopeless =
          opener.getFileType(path) == Opener.UNKNOWN
              && IJ.getClassLoader().getResource("HandleExtraFileTypes.class") == null;
      ImagePlus image = hopeless ? null : opener.openImage(path);
      if (image == null || image.getWidth() == 0) {
        throw unreadable(file);
      }
      return image;
    } finally {
      IJ.redirectErrorMessages(redirected);
    }
  }

  @Override
  public int count() {
    return stack.size();
  }

  @Override
  public Hyperstack shape() {
    return new Hyperstack(image.getNChannels(), image.getNSlices(), image.getNFrames());
  }

  @Override
  public Calibration calibration() {
    return Calibrations.of(image.getCalibration());
  }

  @Override
  public Frame read(int index) {
    if (stack instanceof FileStack file) {
      return file.frame(index);
    }
    ImageProcessor plane;
    // Virtual stacks expect one caller at a time.
    synchronized (stack) {
      plane = index < stack.size() ? stack.getProcessor(index + 1) : null;
    }
    if (plane == null) {
      throw new LikenessException(
          Text.format(
              "Slice %d of %s is gone. Keep the image open until the job ends.",
              index + 1, image.getTitle()));
    }
    boolean mayHavePalette = plane instanceof ByteProcessor && image.getNChannels() == 1;
    return mayHavePalette
        ? Processors.toFrame(plane)
        : Processors.values(plane, image.getCalibration().isSigned16Bit() ? 1 << 15 : 0);
  }
}
