package org.likeness.locate.scan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.image.Size;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * The poses to search.
 *
 * @param rotation the largest turn to either side, from 0 to 180 degrees
 * @param smallest the least scale, above 0
 * @param largest the greatest scale
 */
public record Sweep(double rotation, double smallest, double largest) {
  /** Only the pose of the examples. */
  public static final Sweep NONE = new Sweep(0, 1, 1);

  /** From one pose to the next, the rim of the object moves by at most this many pixels. */
  private static final double RIM_STEP = 1.5;

  /** Bounds on that step, as a share of the object's radius. */
  private static final double FINEST = 0.04;

  private static final double COARSEST = 0.17;

  public Sweep {
    if (smallest > largest) {
      throw new UsageException(
          Text.format("smallest (%s) is above largest (%s). Swap them.", smallest, largest));
    }
  }

  /** Evenly spaced poses for objects of a size. They include the examples' own, if in range. */
  public List<Pose> poses(Size object) {
    double radius = Math.max(object.width(), object.height()) / 2.0;
    double step = Math.max(FINEST, Math.min(COARSEST, RIM_STEP / radius));
    double[] angles = spaced(-rotation, rotation, Math.toDegrees(step));
    List<Pose> poses = new ArrayList<>();
    for (double logScale : spaced(Math.log(smallest), Math.log(largest), step / 2)) {
      Arrays.stream(angles)
          .filter(angle -> angle > -180)
          .forEach(angle -> poses.add(new Pose(angle, Math.exp(logScale))));
    }
    return poses;
  }

  /** Upright poses whose scales are at most a factor of e to the {@code step} apart. */
  public List<Pose> scales(double step) {
    return Arrays.stream(spaced(Math.log(smallest), Math.log(largest), step))
        .mapToObj(log -> new Pose(0, Math.exp(log)))
        .toList();
  }

  /** Values outwards from the one nearest to zero, so that it wins where scores are equal. */
  private static double[] spaced(double low, double high, double step) {
    double start = Math.max(low, Math.min(high, 0)) + 0.0;
    return DoubleStream.concat(
            DoubleStream.of(start),
            DoubleStream.concat(towards(start, high, step), towards(start, low, step)))
        .toArray();
  }

  private static DoubleStream towards(double start, double end, double step) {
    int count = (int) Math.ceil(Math.abs(end - start) / step);
    return IntStream.rangeClosed(1, count).mapToDouble(i -> start + (end - start) * i / count);
  }
}
