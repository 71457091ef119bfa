package org.likeness.locate.template;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.likeness.image.Mark;

/** Estimates how large the objects are from what the examples have in common. */
final class Extent {
  /** The share of the common structure that the diameter is to hold. */
  private static final double SHARE = 0.9;

  /** Far from the centre, agreement is chance: a ring must add this share of the sum per e-fold. */
  private static final double PENALTY = 0.2;

  private static final int LEAST_RADIUS = 3;

  private static final int MOST_EXAMPLES = 200;

  private Extent() {}

  /**
   * The diameter in pixels, from two or more patches of one size; empty if they share nothing.
   *
   * @param marks the marks of each source
   */
  static OptionalInt diameter(List<Patch> patches, List<List<Mark>> marks) {
    double[] within = agreementWithin(patches.stream().limit(MOST_EXAMPLES).toList());
    // Objects in a regular array also have their neighbours in common.
    double farthest = spacing(marks) / 2;
    int rim = LEAST_RADIUS;
    for (int radius = rim; radius < within.length && radius <= farthest; radius++) {
      if (within[radius] / Math.pow(radius, PENALTY) > within[rim] / Math.pow(rim, PENALTY)) {
        rim = radius;
      }
    }
    double goal = SHARE * within[rim];
    return IntStream.rangeClosed(LEAST_RADIUS, rim)
        .filter(radius -> goal > 0 && within[radius] >= goal)
        .map(radius -> 2 * radius)
        .findFirst();
  }

  /** The median distance from a mark to the nearest other on its frame, which may be infinite. */
  private static double spacing(List<List<Mark>> marks) {
    double[] distances =
        marks.stream()
            .flatMapToDouble(
                some -> some.stream().limit(MOST_EXAMPLES).mapToDouble(mark -> nearest(mark, some)))
            .sorted()
            .toArray();
    return distances.length == 0 ? Double.POSITIVE_INFINITY : distances[distances.length / 2];
  }

  private static double nearest(Mark mark, List<Mark> all) {
    return all.stream()
        .filter(other -> other.frame() == mark.frame())
        .mapToDouble(
            other -> Math.hypot(other.box().x() - mark.box().x(), other.box().y() - mark.box().y()))
        .filter(distance -> distance > 2 * LEAST_RADIUS)
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  /**
   * For each radius, the products of the gradients of different examples, summed over the disc.
   * Noise and neighbours differ among the examples, and so cancel.
   */
  private static double[] agreementWithin(List<Patch> patches) {
    int side = patches.get(0).pixels().width();
    int reach = side / 2;
    double[] within = new double[Math.max(reach, LEAST_RADIUS + 1)];
    for (int y = 1; y < side - 1; y++) {
      for (int x = 1; x < side - 1; x++) {
        int radius = (int) Math.ceil(Math.hypot(x - reach, y - reach));
        if (radius < reach) {
          within[radius] +=
              agreement(patches, y * side + x, 1, side) + agreement(patches, y * side + x, side, 1);
        }
      }
    }
    for (int radius = 1; radius < within.length; radius++) {
      within[radius] += within[radius - 1];
    }
    return within;
  }

  /** The sum over pairs of examples of the product of their Sobel derivatives along one axis. */
  private static double agreement(List<Patch> patches, int at, int along, int aside) {
    double sum = 0;
    double squares = 0;
    for (Patch patch : patches) {
      float[] samples = patch.pixels().plane(0);
      double slope = 0;
      for (int i = -1; i <= 1; i++) {
        slope +=
            (2.0 - Math.abs(i))
                * (samples[at + i * aside + along] - samples[at + i * aside - along]);
      }
      if (Double.isFinite(slope)) {
        sum += slope;
        squares += slope * slope;
      }
    }
    return sum * sum - squares;
  }
}
