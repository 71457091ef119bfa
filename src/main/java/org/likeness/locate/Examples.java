package org.likeness.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Box;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.image.Slicing;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * The objects that a locator learns from, after the lighting step: the marked places of some
 * pictures or, where nothing is marked, every frame as a whole.
 */
final class Examples {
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

  /** More marks than this tell no more of the objects' size. */
  private static final int MOST_OUTLINES = 48;

  private final List<Patch> patches = new ArrayList<>();
  private final List<Patch> negatives = new ArrayList<>();
  private final List<MarkedFrame> frames = new ArrayList<>();
  private final List<double[]> outlines = new ArrayList<>();
  private final List<Size> pictureSizes = new ArrayList<>();
  private final PictureSample scenery = new PictureSample();
  private final int markCount;
  private final int reach;
  private final Outline.@Nullable Range diameters;
  private final Size window;
  private final Size object;
  private Locator.Viewing viewing;

  Examples(List<MarkedSource> sources, LocatorRecipe recipe, Task task) {
    Size size = recipe.window();
    viewing =
        new Locator.Viewing(
            Slicing.sharedBy(sources.stream().map(MarkedSource::source).toList()),
            recipe.lighting(),
            null);
    List<List<Mark>> marks = sources.stream().map(marked -> marked.source().marks()).toList();
    markCount = marks.stream().mapToInt(List::size).sum();
    Optional<Size> box = medianBox(marks);
    Optional<Size> known = Optional.ofNullable(size).or(() -> box.map(Examples::withMargin));
    reach = known.map(Examples::reachOf).orElse(POINT_REACH);
    diameters =
        recipe.symmetry() == Symmetry.NONE
            ? null
            : box.or(() -> known).map(Outline.Range::within).orElse(Outline.Range.ANY);
    for (int i = 0; i < sources.size(); i++) {
      task.progress("Reading examples", i, sources.size());
      MarkedSource source = sources.get(i);
      if (!areMarked()) {
        addFrames(viewing.slicing().applyTo(source.source()), task);
      } else if (marks.get(i).isEmpty() && source.negatives().isEmpty()) {
        task.note(source.source().name() + " has no marks, and is left out.");
      } else {
        addMarks(source, marks.get(i), task);
      }
    }
    Size picture = median(pictureSizes);
    Size extent = box.orElseGet(() -> estimate(marks, picture, size, task));
    window =
        known.orElseGet(
            () -> areMarked() ? roundPoint(extent, picture) : withinFrame(extent, picture));
    object =
        new Size(
            Math.min(extent.width(), window.width()), Math.min(extent.height(), window.height()));
  }

  /** Whether the examples are marked places, and not whole frames. */
  boolean areMarked() {
    return markCount > 0;
  }

  int count() {
    return patches.size();
  }

  List<Patch> patches() {
    return patches;
  }

  List<Patch> negatives() {
    return negatives;
  }

  List<MarkedFrame> frames() {
    return frames;
  }

  /** Views of the marked pictures. They may hold objects that were not marked. */
  PictureSample scenery() {
    return scenery;
  }

  /** The pixel size is that of the first picture that states one. */
  Locator.Viewing viewing() {
    return viewing;
  }

  /** That of the marked objects, if a round filter may be wanted. */
  Optional<Outline> outline() {
    return Optional.ofNullable(diameters)
        .filter(range -> areMarked())
        .map(range -> Outline.of(outlines, range));
  }

  Size window() {
    return window;
  }

  Size object() {
    return object;
  }

  private Picture read(FrameSource source, FrameReader reader, int index, Task task) {
    Picture picture = viewing.of(source.name(), reader, index, task);
    if (viewing.pixel() == null) {
      viewing =
          new Locator.Viewing(
              viewing.slicing(),
              viewing.lighting(),
              PixelSize.of(picture.calibration()).orElse(null));
    }
    return picture;
  }

  private void addFrames(FrameSource source, Task task) {
    try (FrameReader reader = source.open()) {
      for (int index = 0; index < reader.count(); index++) {
        Picture picture = read(source, reader, index, task);
        Size size = picture.size();
        if (Math.max(size.width(), size.height()) > Limits.CHIP_SIDE / 2) {
          throw new LikenessException(
              Text.format(
                  "%s has no marks, and at %s it is too large to be one example. Mark the objects with points or boxes.",
                  source.name(), size));
        }
        patches.add(
            patch(
                picture, new Point(size.width() / 2.0, size.height() / 2.0), reachOf(size), task));
        pictureSizes.add(size);
      }
    }
  }

  private void addMarks(MarkedSource marked, List<Mark> marks, Task task) {
    FrameSource source = viewing.slicing().applyTo(marked.source());
    Map<Integer, List<Mark>> objects = byFrame(marks);
    Map<Integer, List<Mark>> others = byFrame(marked.negatives());
    try (FrameReader reader = source.open()) {
      for (int index :
          Stream.concat(objects.keySet().stream(), others.keySet().stream())
              .distinct()
              .sorted()
              .toList()) {
        Picture picture = read(source, reader, index, task);
        List<Mark> complete = Regions.on(index, marked.complete());
        double across = (double) picture.original().width() / picture.size().width();
        double down = (double) picture.original().height() / picture.size().height();
        add(
            new MarkedFrame(
                source,
                index,
                picture.size(),
                centres(objects.getOrDefault(index, List.of()), picture, source.name()),
                centres(others.getOrDefault(index, List.of()), picture, source.name()),
                place -> Regions.hold(complete, new Point(place.x() * across, place.y() * down))),
            picture,
            task);
      }
    }
  }

  private void add(MarkedFrame frame, Picture picture, Task task) {
    frames.add(frame);
    scenery.add(picture);
    List<Point> outlined = new ArrayList<>();
    for (Point mark : frame.marks()) {
      if (patches.size() % (1 + (markCount - 1) / MOST_OUTLINES) == 0) {
        outlined.add(mark);
      }
      patches.add(patch(picture, mark, reach, task));
      pictureSizes.add(picture.size());
    }
    frame.negatives().forEach(negative -> negatives.add(patch(picture, negative, reach, task)));
    Outline.Range range = diameters;
    if (range != null) {
      outlines.addAll(
          task.map(
              "Sizing the objects",
              outlined.stream().map(mark -> Outline.surroundings(picture, mark, range)).toList(),
              round -> Outline.profile(round, range)));
    }
  }

  /** A mark that names no slice is read on the first: its object need not stay in place. */
  private static Map<Integer, List<Mark>> byFrame(List<Mark> marks) {
    return marks.stream().collect(Collectors.groupingBy(mark -> Math.max(0, mark.frame())));
  }

  private Patch patch(Picture picture, Point centre, int around, Task task) {
    task.checkCancelled();
    // The patch, its spectrum and the design's copy of that.
    Limits.checkMemory(
        "Holding the examples",
        4.0 * Float.BYTES * (patches.size() + negatives.size() + 1) * Math.pow(2 * around + 1, 2),
        "Give fewer, or a smaller size.");
    return Patch.around(picture, centre, around);
  }

  private static List<Point> centres(List<Mark> marks, Picture picture, String name) {
    return marks.stream()
        .map(mark -> picture.fromOriginal(centreIn(picture.original(), mark.box(), name)))
        .toList();
  }

  private static Point centreIn(Size picture, Box box, String name) {
    Point centre = new Point(box.centreX(), box.centreY());
    if (!(centre.x() >= 0
        && centre.y() >= 0
        && centre.x() < picture.width()
        && centre.y() < picture.height())) {
      throw new LikenessException(
          Text.format(
              "A mark at (%.0f, %.0f) is outside %s, which is %s. Check that the positions belong to it, and are in pixels.",
              Math.floor(centre.x()), Math.floor(centre.y()), name, picture));
    }
    return centre;
  }

  private Size estimate(List<List<Mark>> marks, Size picture, @Nullable Size size, Task task) {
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
