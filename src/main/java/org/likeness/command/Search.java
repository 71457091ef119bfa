package org.likeness.command;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.io.InputOptions;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.lighting.Lighting;
import org.likeness.locate.Hit;
import org.likeness.locate.Locator;
import org.likeness.locate.Response;
import org.likeness.locate.Sweep;
import org.likeness.show.Finding;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/**
 * One search with a filter, as the user's options describe it.
 *
 * @param reading how to read the images that are searched
 * @param threshold null for the one that the filter learned
 * @param most the most hits to keep on one slice
 */
record Search(
    Locator locator,
    InputOptions reading,
    Sweep sweep,
    @Nullable Double threshold,
    double spacing,
    int most) {
  /** The picture, the scores, and the pose of each. */
  private static final int BYTES_PER_PIXEL = 12;

  /**
   * The findings on every frame, the best of a frame first.
   *
   * @param regions where to keep hits; everywhere if there are none
   * @param planes gets each frame's correlation plane
   */
  List<Finding> run(
      FrameSource source, List<MarkedRoi> regions, Consumer<Frame> planes, Task task) {
    List<Finding> findings = new ArrayList<>();
    try (FrameReader frames = source.open()) {
      for (int index = 0; index < frames.count(); index++) {
        task.progress("Locating", index, frames.count());
        Frame frame = frames.read(index);
        double bytes =
            locator.lighting() == Lighting.NONE ? BYTES_PER_PIXEL : Lighting.BYTES_PER_PIXEL;
        Limits.checkMemory(
            "Searching " + source.name(),
            bytes * frame.size().pixels(),
            "Split it into smaller pictures.");
        Response response = locator.correlate(frame, sweep, task);
        planes.accept(response.plane());
        int here = index;
        hits(response, task).stream()
            .map(hit -> new Finding(here, hit))
            .filter(
                finding ->
                    regions.isEmpty()
                        || regions.stream().anyMatch(region -> holds(region, finding)))
            .limit(most)
            .forEach(findings::add);
      }
    }
    return findings;
  }

  private List<Hit> hits(Response response, Task task) {
    return threshold == null
        ? locator.hits(response, spacing, task)
        : locator.hits(response, threshold, spacing, task);
  }

  private static boolean holds(MarkedRoi region, Finding finding) {
    int frame = region.mark().frame();
    Point centre = finding.hit().centre();
    return (frame == Mark.EVERY_FRAME || frame == finding.frame())
        && region.roi().contains((int) centre.x(), (int) centre.y());
  }
}
