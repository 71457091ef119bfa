package org.likeness.locate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.task.Task;

/**
 * A correlation filter with all that it needs to find objects. Any thread may call it.
 *
 * @param object the size of the objects, which is at most that of the template
 * @param threshold the least score of a hit, as learned from the examples
 */
public record Locator(Template template, Lighting lighting, Size object, double threshold) {
  /** By default, the centres of two hits are at least this share of the object's size apart. */
  public static final double SPACING = 0.6;

  /** The scores throughout a picture of any size, grey or colour. */
  public Response correlate(Frame picture, Sweep sweep, Task task) {
    return Response.of(lit(picture, lighting, task), template, sweep.poses(object), task);
  }

  /** The instances that score at least {@code least}, best first, none overlapping a better one. */
  public List<Hit> hits(Response response, double least, double spacing, Task task) {
    return Suppression.apply(response.peaks(least), template, object, spacing, task);
  }

  /** The instances that reach the learned threshold, which is higher where the pose is small. */
  public List<Hit> hits(Response response, double spacing, Task task) {
    Map<Pose, Double> least = new HashMap<>();
    List<Hit> peaks =
        response.peaks(threshold).stream()
            .filter(
                hit ->
                    hit.score()
                        >= least.computeIfAbsent(
                            hit.pose(), pose -> HitThreshold.inPose(threshold, template, pose)))
            .toList();
    return Suppression.apply(peaks, template, object, spacing, task);
  }

  /** The instances in a picture, by the defaults. */
  public List<Hit> locate(Frame picture, Task task) {
    return hits(correlate(picture, Sweep.NONE, task), SPACING, task);
  }

  /** The instances on each frame of a source, by the defaults. */
  public List<List<Hit>> locate(FrameSource source, Task task) {
    try (FrameReader frames = source.open()) {
      return IntStream.range(0, frames.count())
          .mapToObj(i -> locate(frames.read(i), task))
          .toList();
    }
  }

  /** The grey picture that a filter sees. */
  static Frame lit(Frame picture, Lighting lighting, Task task) {
    Frame lit = lighting.apply(picture, task);
    return lit.channels() == 1 ? lit : new FloatFrame(lit.width(), lit.height(), lit.grey());
  }
}
