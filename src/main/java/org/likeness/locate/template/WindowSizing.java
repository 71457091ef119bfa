package org.likeness.locate.template;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Mark;
import org.likeness.image.Size;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/**
 * Finds the sizes of the objects and of their template.
 *
 * @param marks those of each source; none where every frame is one example
 * @param size the window that was asked for, if any
 */
public record WindowSizing(List<List<Mark>> marks, @Nullable Size size) {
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

  /** The sizes that were found. The object's is at most the window's. */
  public record Sizes(Size window, Size object) {}

  /** What the objects fit in, where that is known before they are seen. */
  public Optional<Size> bounds() {
    return medianBox(marks).or(() -> Optional.ofNullable(size));
  }

  /** How far round each mark its patch must reach. */
  public int reach() {
    return knownWindow().map(WindowSizing::reachOf).orElse(POINT_REACH);
  }

  /** The sizes for some patches, which are from pictures of the given sizes. */
  public Sizes fit(List<Patch> patches, List<Size> pictures, Task task) {
    Size picture = median(pictures);
    Size extent = medianBox(marks).orElseGet(() -> estimate(patches, picture, task));
    Size window =
        knownWindow()
            .orElseGet(
                () -> areMarked() ? roundPoint(extent, picture) : withinFrame(extent, picture));
    return new Sizes(
        window,
        new Size(
            Math.min(extent.width(), window.width()), Math.min(extent.height(), window.height())));
  }

  private boolean areMarked() {
    return marks.stream().anyMatch(some -> !some.isEmpty());
  }

  private Optional<Size> knownWindow() {
    return Optional.ofNullable(size).or(() -> medianBox(marks).map(WindowSizing::withMargin));
  }

  private Size estimate(List<Patch> patches, Size picture, Task task) {
    OptionalInt diameter = Extent.diameter(patches, marks);
    if (diameter.isPresent()) {
      return new Size(diameter.getAsInt(), diameter.getAsInt());
    }
    if (size != null || !areMarked()) {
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

  /** How far a patch must reach for a window. */
  public static int reachOf(Size window) {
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
