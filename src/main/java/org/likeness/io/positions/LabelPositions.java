package org.likeness.io.positions;

import ij.ImagePlus;
import ij.WindowManager;
import ij.gui.Roi;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.likeness.image.Axis;
import org.likeness.image.Hyperstack;
import org.likeness.image.Labels.Area;
import org.likeness.image.Planes;
import org.likeness.image.Size;
import org.likeness.image.StackPosition;
import org.likeness.image.Traversal;
import org.likeness.io.FileSource;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.io.marks.LabelImage;
import org.likeness.io.picture.ImagePlanes;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** The objects of a label image, for a picture of its own size. */
public final class LabelPositions implements Positions {
  private final String title;
  private final Size size;
  private final Hyperstack shape;
  private final List<Area> areas;

  private LabelPositions(String title, Planes labels) {
    this.title = title;
    size = labels.size(0);
    shape = labels.shape();
    areas = LabelImage.areas(title, labels);
  }

  /** The open image whose title the option {@code positions} gives, if it gives one. */
  public static Optional<ImagePlus> titled(String option) {
    return Optional.of(option).filter(Positions::isFile).map(WindowManager::getImage);
  }

  public static Positions of(ImagePlus labels) {
    return of(labels.getTitle(), new ImagePlanes(labels));
  }

  /** A file of several series labels the series of a picture that have the same numbers. */
  static Positions read(Path file) {
    return Decoders.series(file).count() == 1
        ? read(file, Decoders.ONLY_SERIES)
        : new OfOneFile(file);
  }

  private record OfOneFile(Path labels) implements Positions {
    @Override
    public List<Roi> rois(MarkedPicture picture) {
      return read(labels, picture.series()).rois(picture);
    }

    @Override
    public void requireMatching(Path input, List<FileSource> sources) {
      if (sources.stream().map(FileSource::path).distinct().count() > 1) {
        new OfOnePicture(PathText.name(labels), this).requireMatching(input, sources);
      }
    }
  }

  private static Positions read(Path file, int series) {
    try (Planes planes = Decoders.open(file, series, Task.silent())) {
      return of(PathText.name(file), planes);
    }
  }

  private static Positions of(String title, Planes labels) {
    return new OfOnePicture(title, new LabelPositions(title, labels));
  }

  @Override
  public List<Roi> rois(MarkedPicture picture) {
    Traversal traversal = picture.traversal();
    Size other = picture.size();
    // A label image with its sides swapped may be that of a photo as it is stored.
    boolean asStored = !other.equals(size) && size.equals(other.turned());
    if (!other.equals(size) && !(asStored && picture.isTurned())) {
      throw misfit(traversal, size + " pixels", other.toString());
    }
    Hyperstack planes = planesFor(traversal);
    boolean tracked = planes.planes() > traversal.count() || LabelTracks.followObjects(areas);
    List<Roi> rois =
        largest(planes, traversal).stream()
            .map(area -> LabelImage.roi(area, planes, tracked))
            .toList();
    return asStored ? picture.fromImageJ(rois) : rois;
  }

  /** Programs disagree on the axis of a plain stack, so the picture's own axes are taken. */
  private Hyperstack planesFor(Traversal traversal) {
    Hyperstack whole = traversal.shape();
    if (shape.planes() == 1 || shape.planes() == whole.planes()) {
      return shape.planes() == 1 ? shape : whole;
    }
    if (shape.planes() == whole.slices() * whole.frames()) {
      return new Hyperstack(1, whole.slices(), whole.frames());
    }
    if (shape.planes() != traversal.count()) {
      throw misfit(
          traversal, Text.count(shape.planes(), "slice"), Integer.toString(traversal.count()));
    }
    return traversal.axis() == Axis.T
        ? new Hyperstack(1, 1, shape.planes())
        : Hyperstack.plain(shape.planes());
  }

  /**
   * An object is read once in a frame: along T on its largest slice, and in its largest channel.
   */
  private Collection<Area> largest(Hyperstack planes, Traversal traversal) {
    Map<List<Object>, Area> largest = new LinkedHashMap<>();
    for (Area area : areas) {
      StackPosition at = planes.at(area.plane() + 1);
      List<Object> object =
          area.value().isEmpty()
              ? List.of(area)
              : List.of(area.value(), traversal.axis() == Axis.T ? 0 : at.z(), at.t());
      largest.merge(
          object, area, (one, other) -> other.mask().area() > one.mask().area() ? other : one);
    }
    return largest.values();
  }

  private LikenessException misfit(Traversal traversal, String own, String other) {
    return new LikenessException(
        Text.format(
            "%s cannot be the label image of %s: it has %s, not %s. Give the one that was made from it.",
            title, traversal.name(), own, other));
  }
}
