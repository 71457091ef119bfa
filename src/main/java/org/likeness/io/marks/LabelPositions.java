package org.likeness.io.marks;

import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Roi;
import ij.process.ImageProcessor;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.likeness.image.Size;
import org.likeness.image.Traversal;
import org.likeness.io.Images;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.format.Decoders;
import org.likeness.io.picture.ImagePlanes;
import org.likeness.io.tiff.TiffDirectory;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The objects of a label image, for sources of its own size. */
public record LabelPositions(String title, Size size, int planes, Positions objects)
    implements Positions {
  private static final int WHITE_IS_ZERO = 0;
  private static final int BLACK_IS_ZERO = 1;
  private static final int INDEXED = 3;

  public static Positions of(ImagePlus labels) {
    return new LabelPositions(
        labels.getTitle(),
        new Size(labels.getWidth(), labels.getHeight()),
        labels.getStackSize(),
        Positions.everywhere(LabelImage.rois(labels)));
  }

  /** Labels are the numbers that a file stores, whichever colours it shows them in. */
  static Positions read(Path file) {
    ImagePlus shown = Images.open(file);
    try {
      Format format = Decoders.format(file);
      long photometric = format == Format.TIFF ? photometric(file) : BLACK_IS_ZERO;
      if (format == Format.PNG || photometric == INDEXED) {
        // ImageJ's own opener keeps the indices of a palette.
        return of(ImagePlanes.openImage(file));
      }
      return of(photometric == WHITE_IS_ZERO && !shown.isInvertedLut() ? inverted(shown) : shown);
    } finally {
      shown.flush();
    }
  }

  @Override
  public List<Roi> rois(String name, String location, Traversal traversal) {
    return objects.rois(name, location, traversal);
  }

  @Override
  public void checkFit(Traversal traversal, Supplier<Size> sourceSize) {
    Size other = sourceSize.get();
    if (!other.equals(size)) {
      throw misfit(traversal, size + " pixels", other.toString());
    }
    int perChannel = traversal.shape().slices() * traversal.shape().frames();
    if (IntStream.of(1, traversal.count(), perChannel, perChannel * traversal.shape().channels())
        .noneMatch(count -> count == planes)) {
      throw misfit(traversal, Text.count(planes, "slice"), Integer.toString(traversal.count()));
    }
  }

  private LikenessException misfit(Traversal traversal, String own, String other) {
    return new LikenessException(
        Text.format(
            "%s cannot be the label image of %s: it has %s, not %s. Give the one that was made from it.",
            title, traversal.name(), own, other));
  }

  private static long photometric(Path file) {
    return Faults.reading(
        file,
        () -> {
          try (ByteSource bytes = new ByteSource(file)) {
            return TiffDirectory.first(bytes).number(TiffDirectory.PHOTOMETRIC, BLACK_IS_ZERO);
          }
        });
  }

  /** Takes the brightest value of each plane as its 0. */
  private static ImagePlus inverted(ImagePlus shown) {
    ImageStack stack = new ImageStack(shown.getWidth(), shown.getHeight());
    for (int slice = 1; slice <= shown.getStackSize(); slice++) {
      ImageProcessor plane = shown.getImageStack().getProcessor(slice).duplicate();
      float white = (float) plane.getStats().max;
      for (int i = 0; i < plane.getPixelCount(); i++) {
        plane.setf(i, white - plane.getf(i));
      }
      stack.addSlice(plane);
    }
    ImagePlus stored = new ImagePlus(shown.getTitle(), stack);
    stored.setDimensions(shown.getNChannels(), shown.getNSlices(), shown.getNFrames());
    return stored;
  }
}
