package org.likeness.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import org.likeness.locate.marked.MarkedFrame;
import org.likeness.locate.marked.PictureSample;
import org.likeness.locate.marked.Regions;
import org.likeness.locate.round.EdgeCircle;
import org.likeness.locate.scan.PictureReading;
import org.likeness.locate.scan.PixelSize;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.locate.template.Patch;
import org.likeness.locate.template.TemplateExamples;
import org.likeness.locate.template.WindowSizing;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * The objects that a locator learns from, after the lighting step: the marked places of some
 * pictures or, where nothing is marked, every frame as a whole.
 */
final class LocatorExamples {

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
  private final EdgeCircle.@Nullable Range diameters;
  private final WindowSizing.Sizes sizes;
  private PictureReading reading;

  LocatorExamples(List<ExampleSource> sources, LocatorRecipe recipe, Task task) {
    reading =
        new PictureReading(
            Slicing.sharedBy(sources.stream().map(ExampleSource::source).toList()),
            recipe.lighting(),
            null);
    List<List<Mark>> marks = sources.stream().map(marked -> marked.source().marks()).toList();
    markCount = marks.stream().mapToInt(List::size).sum();
    WindowSizing sizing = new WindowSizing(marks, recipe.window());
    reach = sizing.reach();
    diameters =
        recipe.symmetry() == Symmetry.NONE
            ? null
            : sizing.bounds().map(EdgeCircle.Range::within).orElse(EdgeCircle.Range.ANY);
    for (int i = 0; i < sources.size(); i++) {
      task.progress("Reading examples", i, sources.size());
      ExampleSource source = sources.get(i);
      if (!areMarked()) {
        addFrames(reading.slicing().applyTo(source.source()), task);
      } else if (marks.get(i).isEmpty() && source.negatives().isEmpty()) {
        task.note(source.source().name() + " has no marks, and is left out.");
      } else {
        addMarks(source, marks.get(i), task);
      }
    }
    sizes = sizing.fit(patches, pictureSizes, task);
  }

  /** Whether the examples are marked places, and not whole frames. */
  boolean areMarked() {
    return markCount > 0;
  }

  List<MarkedFrame> frames() {
    return frames;
  }

  /** The pixel size is that of the first picture that states one. */
  PictureReading reading() {
    return reading;
  }

  /** That of the marked objects, if a round filter may be wanted. */
  Optional<EdgeCircle> outline() {
    return Optional.ofNullable(diameters)
        .filter(range -> areMarked())
        .map(range -> EdgeCircle.of(outlines, range));
  }

  TemplateExamples forTemplate() {
    return new TemplateExamples(patches, negatives, scenery, sizes.window(), sizes.object());
  }

  private ScaledPicture read(FrameSource source, FrameReader reader, int index, Task task) {
    ScaledPicture picture = reading.of(source.name(), reader, index, task);
    if (reading.pixel() == null) {
      reading =
          new PictureReading(
              reading.slicing(),
              reading.lighting(),
              PixelSize.of(picture.calibration()).orElse(null));
    }
    return picture;
  }

  private void addFrames(FrameSource source, Task task) {
    try (FrameReader reader = source.open()) {
      for (int index = 0; index < reader.count(); index++) {
        ScaledPicture picture = read(source, reader, index, task);
        Size size = picture.size();
        if (Math.max(size.width(), size.height()) > Limits.CHIP_SIDE / 2) {
          throw new LikenessException(
              Text.format(
                  "%s has no marks, and at %s it is too large to be one example. Mark the objects with points or boxes.",
                  source.name(), size));
        }
        patches.add(
            patch(
                picture,
                new Point(size.width() / 2.0, size.height() / 2.0),
                WindowSizing.reachOf(size),
                task));
        pictureSizes.add(size);
      }
    }
  }

  private void addMarks(ExampleSource marked, List<Mark> marks, Task task) {
    FrameSource source = reading.slicing().applyTo(marked.source());
    Map<Integer, List<Mark>> objects = byFrame(marks);
    Map<Integer, List<Mark>> others = byFrame(marked.negatives());
    try (FrameReader reader = source.open()) {
      for (int index :
          Stream.concat(objects.keySet().stream(), others.keySet().stream())
              .distinct()
              .sorted()
              .toList()) {
        ScaledPicture picture = read(source, reader, index, task);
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

  private void add(MarkedFrame frame, ScaledPicture picture, Task task) {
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
    EdgeCircle.Range range = diameters;
    if (range != null) {
      outlines.addAll(
          task.map(
              "Sizing the objects",
              outlined.stream().map(mark -> EdgeCircle.surroundings(picture, mark, range)).toList(),
              round -> EdgeCircle.profile(round, range)));
    }
  }

  /** A mark that names no slice is read on the first: its object need not stay in place. */
  private static Map<Integer, List<Mark>> byFrame(List<Mark> marks) {
    return marks.stream().collect(Collectors.groupingBy(mark -> Math.max(0, mark.frame())));
  }

  private Patch patch(ScaledPicture picture, Point centre, int around, Task task) {
    task.checkCancelled();
    // The patch, its spectrum and the design's copy of that.
    Limits.checkMemory(
        "Holding the examples",
        4.0 * Float.BYTES * (patches.size() + negatives.size() + 1) * Math.pow(2 * around + 1, 2),
        "Give fewer, or a smaller size.");
    return Patch.around(picture, centre, around);
  }

  private static List<Point> centres(List<Mark> marks, ScaledPicture picture, String name) {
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
}
