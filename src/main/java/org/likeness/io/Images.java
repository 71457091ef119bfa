package org.likeness.io;

import ij.CompositeImage;
import ij.IJ;
import ij.ImagePlus;
import ij.io.FileInfo;
import ij.measure.Calibration;
import ij.plugin.FileInfoVirtualStack;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Hyperstack;
import org.likeness.image.Planes;
import org.likeness.io.file.Faults;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.io.format.ImageJOpener;
import org.likeness.io.picture.Calibrations;
import org.likeness.io.picture.FileStack;
import org.likeness.io.picture.ImagePlanes;
import org.likeness.io.tiff.TiffPlanes;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

/** Opens any file that Likeness reads as an ImageJ image. */
public final class Images {
  /** ImageJ TIFFs above this share of the heap open as virtual stacks. */
  private static final int HEAP_SHARE = 8;

  private Images() {}

  /**
   * Opens a file, upright, with its calibration and hyperstack shape, or a folder of stills as a
   * stack. Videos and large stacks are virtual. {@link ImagePlus#flush} closes the file.
   */
  public static ImagePlus open(Path path) {
    return Inputs.isFolder(path)
        ? Inputs.sequence(path, InputOptions.DEFAULTS, Task.silent()).image()
        : open(path, Decoders.ONLY_SERIES);
  }

  static ImagePlus open(Path path, int series) {
    Supplier<Planes> opener = () -> Decoders.open(path, series, Task.silent());
    Planes planes = opener.get();
    if (planes instanceof ImagePlanes whole) {
      return whole.image();
    }
    try {
      return Faults.reading(path, () -> show(path, planes, opener));
    } catch (LikenessException e) {
      planes.close();
      throw e;
    }
  }

  /** A source's frames as a plain virtual stack, in which slice n shows frame n - 1. */
  public static ImagePlus open(FrameSource source) {
    return open(source.name(), source::open);
  }

  static ImagePlus open(String title, Supplier<FrameReader> opener) {
    return image(title, new FileStack(opener.get(), opener));
  }

  /** The picture of one plane, counted from 1. Of a file, it has the depth that was stored. */
  public static Frame plane(ImagePlus image, int index) {
    return new ImagePlanes(image).read(index - 1);
  }

  private static ImagePlus show(Path file, Planes planes, Supplier<Planes> opener)
      throws IOException {
    if (planes instanceof TiffPlanes tiff && tiff.isNativeToImageJ()) {
      planes.close();
      boolean large = Files.size(file) > Runtime.getRuntime().maxMemory() / HEAP_SHARE;
      ImagePlus virtual =
          large && planes.count() > 1
              ? FileInfoVirtualStack.openVirtual(file.toAbsolutePath().toString())
              : null;
      return virtual != null ? virtual : ImageJOpener.open(file);
    }
    Calibration calibration = Calibrations.toImageJ(planes.calibration());
    Hyperstack shape = planes.shape();
    ImagePlus image = image(PathText.name(file), new FileStack(planes, opener));
    image.setDimensions(shape.channels(), shape.slices(), shape.frames());
    image.setOpenAsHyperStack(image.getNDimensions() > 3);
    if (shape.channels() > 1 && image.getBitDepth() != 24) {
      image = new CompositeImage(image, IJ.GRAYSCALE);
    }
    image.setCalibration(calibration);
    FileInfo origin = new FileInfo();
    origin.directory = PathText.folder(file) + File.separator;
    origin.fileName = image.getTitle();
    image.setFileInfo(origin);
    return image;
  }

  private static ImagePlus image(String title, FileStack stack) {
    // ImageJ has no type for colour of more than 8 bits, which only the file stack keeps.
    if (stack.size() == 1 && !stack.hasDeepColour()) {
      ImagePlus still = new ImagePlus(title, stack.getProcessor(1));
      stack.release();
      return still;
    }
    return new ImagePlus(title, stack) {
      @Override
      public synchronized void flush() {
        super.flush();
        stack.release();
      }
    };
  }
}
