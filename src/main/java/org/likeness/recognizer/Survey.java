package org.likeness.recognizer;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.likeness.image.Box;
import org.likeness.image.Cropper;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Size;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

/** What a sample of the training pictures looks like. Nothing is read until it is asked for. */
final class Survey {
  private static final int SAMPLED = 15;
  private static final int SAMPLED_FOR_AVERAGE = 500;

  private static final String STAGE = "Looking at the pictures";

  private final List<FrameSource> sources;
  private final Task task;

  Survey(List<FrameSource> sources, Task task) {
    if (sources.isEmpty()) {
      throw new LikenessException("There are no examples to learn from. Give at least one.");
    }
    this.sources = sources;
    this.task = task;
  }

  List<FrameSource> sources() {
    return sources;
  }

  boolean allMarked() {
    return sources.stream().noneMatch(source -> source.marks().isEmpty());
  }

  /**
   * Whether at least half of the sequences show a face. Faces taken for objects would let strangers
   * in, so where a first look finds too few, the search goes on until the count is decided.
   */
  boolean mostlyFaces() {
    List<FaceSearch> sample =
        sample(SAMPLED).stream().map(source -> new FaceSearch(source, task)).toList();
    List<Boolean> atOnce = task.map(STAGE, sample, FaceSearch::faceAtOnce);
    if (2 * Collections.frequency(atOnce, true) > sample.size()) {
      return true;
    }
    List<FaceSearch> open = sample;
    int wanted = (sample.size() + 1) / 2;
    while (wanted > 0 && wanted <= open.size()) {
      // As many as would settle it if none of them showed a face.
      int batch = open.size() - wanted + 1;
      wanted -=
          Collections.frequency(
              task.map(STAGE, open.subList(0, batch), FaceSearch::faceAnywhere), true);
      open = open.subList(batch, open.size());
    }
    return wanted <= 0;
  }

  /** The median size of the marked boxes or whole pictures; a point counts as a square. */
  Size medianSize(int pointSide) {
    List<Size> sizes =
        task.map(STAGE, sample(SAMPLED), source -> sizesIn(source, pointSide)).stream()
            .flatMap(List::stream)
            .toList();
    return new Size(median(sizes, Size::width), median(sizes, Size::height));
  }

  /** The mean of the marked boxes or, where nothing is marked, of each sequence's first face. */
  Box averageBox() {
    List<Box> marked =
        sources.stream().flatMap(source -> source.marks().stream()).map(Mark::box).toList();
    List<Box> boxes =
        marked.isEmpty()
            ? task
                .map(
                    STAGE,
                    sample(SAMPLED_FOR_AVERAGE),
                    source -> new FaceSearch(source, task).firstFace())
                .stream()
                .flatMap(Optional::stream)
                .toList()
            : marked;
    if (boxes.isEmpty()) {
      throw new LikenessException(
          "crop=average found no marked place and no face in "
              + sources.get(0).name()
              + " or the other pictures. Give positions, or use crop=none.");
    }
    return new Box(
        mean(boxes, Box::x),
        mean(boxes, Box::y),
        mean(boxes, Box::width),
        mean(boxes, Box::height));
  }

  static Size sizeOf(Box box, int pointSide) {
    return box.area() > 0
        ? new Size((int) Math.ceil(box.width()), (int) Math.ceil(box.height()))
        : new Size(pointSide, pointSide);
  }

  private static List<Size> sizesIn(FrameSource source, int pointSide) {
    return source.marks().isEmpty()
        ? List.of(firstFrameSize(source))
        : source.marks().stream().map(mark -> sizeOf(mark.box(), pointSide)).toList();
  }

  private static Size firstFrameSize(FrameSource source) {
    try (FrameReader frames = source.open()) {
      return frames.read(0).size();
    }
  }

  private List<FrameSource> sample(int most) {
    return Arrays.stream(Cropper.evenlySpaced(sources.size(), most))
        .mapToObj(sources::get)
        .toList();
  }

  private static int median(List<Size> sizes, ToIntFunction<Size> side) {
    return sizes.stream().mapToInt(side).sorted().toArray()[sizes.size() / 2];
  }

  private static double mean(List<Box> boxes, ToDoubleFunction<Box> measure) {
    return boxes.stream().mapToDouble(measure).average().orElseThrow();
  }
}
