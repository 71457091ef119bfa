package org.likeness.io.format;

import ij.IJ;
import ij.ImagePlus;
import ij.io.FileInfo;
import ij.io.Opener;
import ij.plugin.DICOM;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Planes;
import org.likeness.io.file.Format;
import org.likeness.io.file.PathText;
import org.likeness.io.picture.ImagePlanes;
import org.likeness.task.LikenessException;

/** Opens files with ImageJ, which loads them whole. */
public final class ImageJOpener {
  private ImageJOpener() {}

  /** A file that ImageJ knows by its content. */
  public static ImagePlus open(Path file) {
    ImagePlus image = quietly(() -> byContent(file));
    if (image == null) {
      throw unreadable(file);
    }
    return image;
  }

  static boolean knows(Path file) {
    return new Opener().getFileType(file.toAbsolutePath().toString()) != Opener.UNKNOWN;
  }

  /** A file in none of Likeness's own formats. */
  static Planes planes(Path file, Format content) throws IOException {
    Format promised = Format.named(PathText.of(file)).orElse(Format.OTHER);
    // ImageJ goes by the name, and would make what it can of a damaged BMP, PGM or AVI.
    if (content != Format.DICOM && promised != Format.OTHER) {
      throw unreadable(file);
    }
    ImagePlus image = quietly(() -> content == Format.DICOM ? dicom(file) : byContent(file));
    // ImageJ reads no compressed DICOM.
    if (image == null && (content == Format.DICOM || BioFormatsPlanes.reads(file))) {
      return new BioFormatsPlanes(file, 0);
    }
    if (image == null) {
      throw unreadable(file);
    }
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
    return new ImagePlanes(image);
  }

  private static @Nullable ImagePlus byContent(Path file) {
    // Only Fiji has the plugin that takes unknown files; without it ImageJ prints a complaint.
    if (!knows(file) && IJ.getClassLoader().getResource("HandleExtraFileTypes.class") == null) {
      return null;
    }
    Opener opener = new Opener();
    opener.setSilentMode(true);
    return opener.openImage(file.toAbsolutePath().toString());
  }

  /** Not through the opener, which would take a TIFF header in the preamble at its word. */
  private static ImagePlus dicom(Path file) {
    DICOM image = new DICOM();
    image.open(file.toAbsolutePath().toString());
    return image;
  }

  /** Synchronised because the opener keeps its state in static fields. */
  private static synchronized @Nullable ImagePlus quietly(Supplier<@Nullable ImagePlus> opener) {
    boolean redirected = IJ.redirectingErrorMessages();
    IJ.redirectErrorMessages(true);
    try {
      ImagePlus image = opener.get();
      return image == null || image.getWidth() == 0 ? null : image;
    } finally {
      IJ.redirectErrorMessages(redirected);
    }
  }

  private static LikenessException unreadable(Path file) {
    return new LikenessException(
        file
            + " is not a picture or video that Likeness or ImageJ can read. Save it as TIFF, PNG, JPEG or MP4, or leave it out.");
  }
}
