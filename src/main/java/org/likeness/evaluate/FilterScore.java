package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameSource;
import org.likeness.image.Point;
import org.likeness.locate.FrameHits;
import org.likeness.locate.Hit;
import org.likeness.locate.Locator;
import org.likeness.locate.marked.HitTally;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/**
 * How a filter does on pictures in which every object is marked.
 *
 * @param frames those that have marks
 */
public record FilterScore(List<OfFrame> frames) {
  /**
   * The outcome on one frame.
   *
   * @param frame its index
   */
  public record OfFrame(String source, int frame, HitTally tally) {}

  /**
   * Searches the sources that have marks. A mark that names no slice is on the first.
   *
   * @param tolerance how many pixels a hit may be from its mark; null for a share of its own size
   */
  public static FilterScore of(
      Locator locator, List<? extends FrameSource> sources, @Nullable Double tolerance, Task task) {
    List<OfFrame> frames =
        task.map("Locating", sources, source -> score(locator, source, tolerance, task)).stream()
            .flatMap(List::stream)
            .toList();
    if (frames.isEmpty()) {
      throw new UsageException(
          "No object is marked in the input. Give their places with positions.");
    }
    return new FilterScore(frames);
  }

  /** All frames together. */
  public HitTally total() {
    return frames.stream().map(OfFrame::tally).reduce(HitTally.NONE, HitTally::plus);
  }

  /** The mean over the frames of how far each one's count is off, as a share. */
  public double meanAbsoluteCountError() {
    return frames.stream()
        .mapToDouble(frame -> Math.abs(frame.tally.countError()))
        .average()
        .orElseThrow();
  }

  private static List<OfFrame> score(
      Locator locator, FrameSource source, @Nullable Double tolerance, Task task) {
    Map<Integer, List<Point>> marks =
        source.marks().stream()
            .collect(
                Collectors.groupingBy(
                    mark -> Math.max(0, mark.frame()),
                    Collectors.mapping(
                        mark -> new Point(mark.box().centreX(), mark.box().centreY()),
                        Collectors.toList())));
    if (marks.isEmpty()) {
      task.note(source.name() + " has no marks, and is left out.");
      return List.of();
    }
    List<OfFrame> frames = new ArrayList<>();
    for (FrameHits found : locator.locate(source, task)) {
      List<Point> truth = marks.get(found.frame());
      if (truth != null) {
        double size =
            found.hits().stream()
                .mapToDouble(hit -> Math.min(hit.width(), hit.height()))
                .findFirst()
                .orElse(0);
        double radius = tolerance == null ? HitTally.TOLERANCE * size : tolerance;
        frames.add(
            new OfFrame(
                source.name(),
                found.frame(),
                HitTally.of(found.hits().stream().map(Hit::centre).toList(), truth, radius)));
      }
    }
    return frames;
  }
}
