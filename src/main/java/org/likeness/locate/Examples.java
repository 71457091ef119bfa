package org.likeness.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * The objects that a locator learns from, after the lighting step: the marked places of some
 * pictures or, where nothing is marked, every frame as a whole.
 */
public final class Examples {
  /** A window is this much wider than its object, so that it shows the outline. */
  private static final double MARGIN = 1.15;

  /** In a smaller window, noise alone would score as an object does. */
  private static final int LEAST_SIDE = 15;

  /** How far round a point its object is looked for, in pixels. */
  private static final int POINT_REACH = 64;

  /** For a lone point, which gives nothing to estimate a size from. */
  private static final int USUAL_DIAMETER = 24;

  /** A window round a point takes at most this share of a side, or it would seldom fit. */
  private static final double LARGEST_SHARE = 0.7;

  private final Lighting lighting;
  private final List<Patch> patches = new ArrayList<>();
  private final List<Size> pictureSizes = new ArrayList<>();
  private final PictureSample scenery = new PictureSample();
  private final boolean marked;
  private final Size window;
  private final Size object;

  /**
   * Reads the examples.
   *
   * @param size the window that the filter is to have; null to fit it to the objects
   */
  public Examples(
      List<? extends FrameSource> sources, Lighting lighting, @Nullable Size size, Task task) {
    this.lighting = lighting;
    List<List<Mark>> marks = sources.stream().map(FrameSource::marks).toList();
    marked = marks.stream().anyMatch(some -> !some.isEmpty());
    Optional<Size> box = medianBox(marks);
    Optional<Size> known = Optional.ofNullable(size).or(() -> box.map(Examples::withMargin));
    int reach = known.map(Examples::reachOf).orElse(POINT_REACH);
    for (int i = 0; i < sources.size(); i++) {
      task.progress("Reading examples", i, sources.size());
      if (!marked) {
        addFrames(sources.get(i), task);
      } else if (marks.get(i).isEmpty()) {
        task.note(sources.get(i).name() + " has no marks, and is left out.");
      } else {
        addMarks(sources.get(i), marks.get(i), reach, task);
      }
    }
    Size picture = median(pictureSizes);
    Size extent = box.orElseGet(() -> estimate(marks, picture, size, task));
    window =
        known.orElseGet(() -> marked ? roundPoint(extent, picture) : withinFrame(extent, picture));
    object =
        new Size(
            Math.min(extent.width(), window.width()), Math.min(extent.height(), window.height()));
  }

  /** Whether the examples are marked places, and not whole frames. */
  public boolean areMarked() {
    return marked;
  }

  List<Patch> patches() {
    return patches;
  }

  /** Views of the marked pictures. They may hold objects that were not marked. */
  PictureSample scenery() {
    return scenery;
  }

  Lighting lighting() {
    return lighting;
  }

  Size window() {
    return window;
  }

  Size object() {
    return object;
  }

  private void addFrames(FrameSource source, Task task) {
    try (FrameReader frames = source.open()) {
      for (int index = 0; index < frames.count(); index++) {
        Frame frame = frames.read(index);
        if (Math.max(frame.width(), frame.height()) > Limits.CHIP_SIDE / 2) {
          throw new LikenessException(
              Text.format(
                  "%s has no marks, and at %s it is too large to be one example. Mark the objects with points or boxes.",
                  source.name(), frame.size()));
        }
        Point centre = new Point(frame.width() / 2.0, frame.height() / 2.0);
        add(Locator.lit(frame, lighting, task), centre, reachOf(frame.size()), task);
      }
    }
  }

  private void addMarks(FrameSource source, List<Mark> marks, int reach, Task task) {
    // A mark that names no slice is read on the first: its object need not stay in place.
    Map<Integer, List<Mark>> byFrame =
        marks.stream()
            .collect(
                Collectors.groupingBy(
                    mark -> Math.max(0, mark.frame()), TreeMap::new, Collectors.toList()));
    try (FrameReader frames = source.open()) {
      byFrame.forEach(
          (index, here) -> {
            Frame lit = Locator.lit(frames.read(index), lighting, task);
            here.forEach(mark -> add(lit, centreIn(lit, mark.box(), source.name()), reach, task));
            scenery.add(lit);
          });
    }
  }

  private void add(Frame lit, Point centre, int reach, Task task) {
    task.checkCancelled();
    // The patch, its spectrum and the design's copy of that.
    Limits.checkMemory(
        "Holding the examples",
        4.0 * Float.BYTES * (patches.size() + 1) * Math.pow(2 * reach + 1, 2),
        "Give fewer, or a smaller size.");
    patches.add(Patch.around(lit, centre, reach));
    pictureSizes.add(lit.size());
  }

  private static Point centreIn(Frame picture, Box box, String name) {
    Point centre = new Point(box.centreX(), box.centreY());
    if (!(centre.x() >= 0
        && centre.y() >= 0
        && centre.x() < picture.width()
        && centre.y() < picture.height())) {
      throw new LikenessException(
          Text.format(
              "A mark at (%.0f, %.0f) is outside %s, which is %s. Check that the positions belong to it, and are in pixels.",
              Math.floor(centre.x()), Math.floor(centre.y()), name, picture.size()));
    }
    return centre;
  }

  private Size estimate(List<List<Mark>> marks, Size picture, @Nullable Size size, Task task) {
    OptionalInt diameter = Extent.diameter(patches, marks);
    if (diameter.isPresent()) {
      return new Size(diameter.getAsInt(), diameter.getAsInt());
    }
    if (size != null || !marked) {
      return size == null ? picture : size;
    }
    task.note(
        "The points do not show how large the objects are. Mark more, or mark boxes, or give size.");
    return new Size(USUAL_DIAMETER, USUAL_DIAMETER);
  }

  private static Size roundPoint(Size object, Size picture) {
    int most =
        (int)
            Math.min(
                2 * POINT_REACH - 1, LARGEST_SHARE * Math.min(picture.width(), picture.height()));
    int side = Math.min(withMargin(object).width(), Math.max(LEAST_SIDE, most)) | 1;
    return new Size(side, side);
  }

  /** Trims the frame evenly from opposite sides, so that its centre stays. */
  private static Size withinFrame(Size object, Size frame) {
    Size wanted = withMargin(object);
    return new Size(
        frame.width() - Math.max(0, frame.width() - wanted.width()) / 2 * 2,
        frame.height() - Math.max(0, frame.height() - wanted.height()) / 2 * 2);
  }

  private static Size withMargin(Size object) {
    IntUnaryOperator widened =
        side -> Math.min(Limits.CHIP_SIDE, Math.max(LEAST_SIDE, (int) (MARGIN * side) | 1));
    return new Size(widened.applyAsInt(object.width()), widened.applyAsInt(object.height()));
  }

  private static int reachOf(Size window) {
    return Math.max(window.width(), window.height()) / 2 + Patch.SLACK;
  }

  private static Optional<Size> medianBox(List<List<Mark>> marks) {
    List<Size> sizes =
        marks.stream()
            .flatMap(List::stream)
            .map(Mark::box)
            .filter(box -> box.area() > 0)
            .map(box -> new Size((int) Math.ceil(box.width()), (int) Math.ceil(box.height())))
            .toList();
    return sizes.isEmpty() ? Optional.empty() : Optional.of(median(sizes));
  }

  private static Size median(List<Size> sizes) {
    return new Size(
        sizes.stream().mapToInt(Size::width).sorted().toArray()[sizes.size() / 2],
        sizes.stream().mapToInt(Size::height).sorted().toArray()[sizes.size() / 2]);
  }
}
