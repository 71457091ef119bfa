package org.likeness.threshold;

import java.util.Arrays;

/**
 * How far from its label a true object may lie. Such distances are about log-normal, with a spread
 * that differs little between kinds of picture. So a few examples only correct what is assumed, and
 * many show the limit themselves.
 */
final class DistanceLimit {
  /** The usual deviation of the logarithms, and the number of examples that it is worth. */
  private static final double DEVIATION = 0.45;

  private static final double WORTH = 60;

  /** The limit, in deviations. */
  private static final double REACH = 2.15;

  /** No distance counts as more than e to this power times the median. */
  private static final double FARTHEST = 1.5;

  /** Of a large sample, at most this share lies beyond the limit. */
  private static final double BEYOND = 0.025;

  private static final int LARGE = 80;
  private static final double LEAST_DISTANCE = 1e-6;

  /** However far apart the labels lie, a new kind may lie nearer. */
  private static final double MOST_WIDENING = 1.5;

  private DistanceLimit() {}

  /** Where no other label comes as near as the limit, it moves halfway there, on a log scale. */
  static double widened(double limit, double nearestOther) {
    return limit * Math.min(MOST_WIDENING, Math.sqrt(Math.max(1, nearestOther / limit)));
  }

  /** The limit, given the distances of some sequences that were held out. */
  static double of(double[] distances) {
    double[] logs =
        Arrays.stream(distances)
            .map(each -> Math.log(Math.max(LEAST_DISTANCE, each)))
            .sorted()
            .toArray();
    int count = logs.length;
    double median = (logs[(count - 1) / 2] + logs[count / 2]) / 2;
    // Only the upper half is read, since near copies stretch the lower one.
    double energy =
        2
            * Arrays.stream(logs)
                .map(log -> Math.pow(Math.min(FARTHEST, Math.max(0, log - median)), 2))
                .sum();
    // As in Student's prediction interval, few examples leave the median itself in doubt.
    double deviation =
        Math.sqrt(
            (energy + WORTH * DEVIATION * DEVIATION)
                / (count + WORTH)
                * (count + 1.0)
                / Math.max(1, count - 2));
    double limit = median + deviation * REACH;
    return Math.exp(
        count < LARGE ? limit : Math.max(limit, logs[count - 1 - (int) (BEYOND * count)]));
  }
}
