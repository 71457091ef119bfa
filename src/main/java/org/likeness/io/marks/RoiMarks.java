package org.likeness.io.marks;

import ij.gui.ImageRoi;
import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.gui.TextRoi;
import ij.process.FloatPolygon;
import ij.process.ImageProcessor;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.image.Box;
import org.likeness.image.Hyperstack;
import org.likeness.image.Mark;
import org.likeness.image.Mask;
import org.likeness.image.Size;
import org.likeness.image.StackPosition;
import org.likeness.image.Traversal;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** Works out the frame, class and track of ROIs. */
public final class RoiMarks {
  private static final Pattern TRACK_IN_NAME = Pattern.compile("(?i)(?:^|[ _-])track[ _-]?(\\d+)");

  /** The ROI Manager names a ROI by its coordinates, with its slice first in a stack. */
  private static final Pattern AUTOMATIC_NAME =
      Pattern.compile("(?:(\\d{4,7})-(?=\\d{4,}-\\d{4,}))?\\d{4,}-\\d{4,}(?:-\\d{1,3})*");

  private static final String SCALE_BAR = "|SB|";

  private RoiMarks() {}

  /** In the order given, with tracks numbered from 0. Each point of a multi-point ROI counts. */
  public static List<MarkedRoi> of(List<Roi> rois, Traversal traversal) {
    List<Roi> objects = objects(rois);
    List<TrackLinker.Item> items = new ArrayList<>();
    List<String> labels =
        CopyNumbers.removed(
            objects.stream()
                .map(roi -> statedClass(roi).isPresent() ? "" : className(roi))
                .toList());
    for (Roi roi : objects) {
      int frame = traversal.count() == 1 ? 0 : traversal.frameAt(plane(roi, traversal.shape()));
      if (frame >= traversal.count()) {
        throw new LikenessException(
            Text.format(
                "A position is on slice %d, and %s has %d. Check that the positions belong to it.",
                frame + 1, traversal.name(), traversal.count()));
      }
      String label = statedClass(roi).orElse(labels.get(items.size()));
      items.add(
          new TrackLinker.Item(
              label,
              statedTrack(roi),
              RoiPlanes.through(traversal, roi).through().index(),
              frame,
              box(roi)));
    }
    int[] tracks = TrackLinker.link(items);
    return IntStream.range(0, items.size())
        .mapToObj(
            i ->
                new MarkedRoi(
                    objects.get(i),
                    items.get(i).label(),
                    new Mark(
                        tracks[i], items.get(i).frame(), items.get(i).box(), mask(objects.get(i))),
                    Objects.requireNonNullElse(
                        objects.get(i).getProperty(MarkedRoi.TRACK_PROPERTY),
                        Integer.toString(tracks[i] + 1))))
        .toList();
  }

  /** Makes one track of ROIs on separate pictures, whose places say nothing, if each has one. */
  public static void joinIfAlone(List<Roi> rois) {
    List<Roi> objects = objects(rois);
    if (objects.stream().map(Roi::getPosition).distinct().count() == objects.size()) {
      objects.stream()
          .filter(roi -> statedTrack(roi).isEmpty())
          .forEach(roi -> roi.setProperty(MarkedRoi.TRACK_PROPERTY, "1"));
    }
  }

  /** The ROIs that mark objects, with each point of a multi-point ROI on its own. */
  public static List<Roi> objects(List<Roi> rois) {
    return rois.stream().filter(RoiMarks::marksAnObject).flatMap(RoiMarks::split).toList();
  }

  /** Gives a new outline the name, class, track and plane of a ROI. */
  static Roi describedAs(Roi roi, Roi outline) {
    outline.setName(roi.getName());
    outline.setProperties(Objects.requireNonNullElse(roi.getProperties(), ""));
    statedClass(roi).ifPresent(label -> outline.setProperty(MarkedRoi.CLASS_PROPERTY, label));
    if (roi.hasHyperStackPosition()) {
      outline.setPosition(roi.getCPosition(), roi.getZPosition(), roi.getTPosition());
    } else {
      outline.setPosition(Math.max(0, roi.getPosition()));
    }
    return outline;
  }

  /**
   * A box or a point that a program measured, moved to the nearest corners of pixels. Between them,
   * its picture would be interpolated, and so smoother than the examples.
   */
  public static Roi onWholePixels(Box box) {
    int x = (int) Math.ceil(box.x() - 0.5);
    int y = (int) Math.ceil(box.y() - 0.5);
    return box.area() > 0
        ? new Roi(
            x,
            y,
            Math.max(1, (int) Math.round(box.width())),
            Math.max(1, (int) Math.round(box.height())))
        : new PointRoi(x - 0.5, y - 0.5);
  }

  /** Captions, scale bars and Likeness's own results are not objects. */
  public static boolean marksAnObject(Roi roi) {
    return !(roi instanceof TextRoi || roi instanceof ImageRoi || SCALE_BAR.equals(roi.getName()))
        && (roi.isArea() || roi instanceof PointRoi)
        && roi.getProperty(MarkedRoi.RESULT_PROPERTY) == null;
  }

  /** Where a ROI is; a coordinate is 0 where it holds along that whole axis. */
  static StackPosition plane(Roi roi, Hyperstack shape) {
    int z = roi.getZPosition();
    int t = roi.getTPosition();
    if (roi.hasHyperStackPosition() && shape.slices() > 1 && shape.frames() > 1) {
      return new StackPosition(roi.getCPosition(), z, t, 0);
    }
    if (roi.hasHyperStackPosition()) {
      // With one axis only, programs disagree on whether it is Z or T.
      return new StackPosition(roi.getCPosition(), Math.max(z, t), Math.max(z, t), 0);
    }
    Matcher automatic = AUTOMATIC_NAME.matcher(name(roi));
    boolean named = roi.getPosition() <= 0 && automatic.matches() && automatic.group(1) != null;
    int index = named ? Integer.parseInt(automatic.group(1)) : roi.getPosition();
    if (index <= 0) {
      return new StackPosition(0, 0, 0, 0);
    }
    boolean inStack = index <= shape.channels() * shape.slices() * shape.frames();
    return inStack ? shape.at(index) : new StackPosition(index, index, index, index);
  }

  private static Stream<Roi> split(Roi roi) {
    if (!(roi instanceof PointRoi points) || (points.size() == 1 && points.getCounter(0) == 0)) {
      return Stream.of(roi);
    }
    FloatPolygon polygon = points.getFloatPolygon();
    long counters = IntStream.range(0, polygon.npoints).map(points::getCounter).distinct().count();
    boolean counted =
        counters > 1
            || (className(roi).isEmpty() && statedClass(roi).isEmpty() && points.getCounter(0) > 0);
    return IntStream.range(0, polygon.npoints)
        .mapToObj(
            i -> {
              Roi point = describedAs(roi, new PointRoi(polygon.xpoints[i], polygon.ypoints[i]));
              if (points.getPointPosition(i) > 0) {
                point.setPosition(points.getPointPosition(i));
              }
              if (counted) {
                point.setProperty(MarkedRoi.CLASS_PROPERTY, counterName(points.getCounter(i)));
              }
              return point;
            });
  }

  /** The class of the points that a counter of the multi-point tool made. */
  public static String counterName(int counter) {
    return "counter " + counter;
  }

  private static Box box(Roi roi) {
    if (roi instanceof PointRoi) {
      // ImageJ's point (x, y) is the centre of that pixel.
      FloatPolygon point = roi.getFloatPolygon();
      return new Box(point.xpoints[0] + 0.5, point.ypoints[0] + 0.5, 0, 0);
    }
    Rectangle2D bounds = roi.getFloatBounds();
    return new Box(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight());
  }

  private static Optional<Mask> mask(Roi roi) {
    Rectangle bounds = roi.getBounds();
    boolean isBox = roi.getType() == Roi.RECTANGLE && roi.getCornerDiameter() == 0;
    if (isBox || !roi.isArea() || bounds.isEmpty()) {
      return Optional.empty();
    }
    Size size = new Size(bounds.width, bounds.height);
    return Optional.of(Mask.lazy(bounds.x, bounds.y, size, () -> filled(roi, bounds)));
  }

  /** The pixels that Analyze › Measure counts. */
  private static Mask.Shape filled(Roi roi, Rectangle bounds) {
    ImageProcessor inside = roi.getMask();
    return (x, y) -> inside == null || inside.getPixel(x - bounds.x, y - bounds.y) != 0;
  }

  private static Optional<String> statedClass(Roi roi) {
    return roi.getGroup() > 0
        ? Optional.of(RoiGroups.name(roi.getGroup()))
        : Optional.ofNullable(roi.getProperty(MarkedRoi.CLASS_PROPERTY));
  }

  private static String className(Roi roi) {
    return AUTOMATIC_NAME.matcher(name(roi)).matches()
        ? ""
        : TRACK_IN_NAME.matcher(name(roi)).replaceFirst("").strip();
  }

  private static String statedTrack(Roi roi) {
    Matcher inName = TRACK_IN_NAME.matcher(name(roi));
    return Objects.requireNonNullElse(
        roi.getProperty(MarkedRoi.TRACK_PROPERTY), inName.find() ? inName.group(1) : "");
  }

  private static String name(Roi roi) {
    return Objects.requireNonNullElse(roi.getName(), "");
  }
}
