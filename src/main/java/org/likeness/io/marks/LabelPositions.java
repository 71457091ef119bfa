package org.likeness.io.marks;

import ij.ImagePlus;
import ij.gui.Roi;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.likeness.image.Planes;
import org.likeness.image.Size;
import org.likeness.image.Traversal;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.io.picture.ImagePlanes;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The objects of a label image, for sources of its own size. */
public record LabelPositions(String title, Size size, int planes, Positions objects)
    implements Positions {
  public static Positions of(ImagePlus labels) {
    return of(labels.getTitle(), new ImagePlanes(labels));
  }

  static Positions read(Path file) {
    try (Planes planes = Decoders.open(file)) {
      return of(PathText.name(file), planes);
    }
  }

  private static Positions of(String title, Planes labels) {
    return new LabelPositions(
        title,
        labels.size(0),
        labels.count(),
        Positions.everywhere(LabelImage.rois(title, labels)));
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
}
