package org.likeness.threshold;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.method.Trials;

/** Finds wrong examples, such as an empty crop, which say nothing of how true ones score. */
final class Outliers {
  /** At most one example in this many is taken as wrong. */
  private static final int RARITY = 5;

  private static final int FEWEST_KEPT = 3;

  /** A gap is this many times as wide as the lower half of the scores above it. */
  private static final double GAP = 3;

  private Outliers() {}

  /**
   * The trials that lie below a wide gap, nearer to a stranger's score than to the rest. A label
   * whose examples mostly lie there, and are rightly named, merely varies more than the others.
   *
   * @param labels the label of each genuine trial
   * @param stranger what an object of another kind usually scores
   */
  static List<Integer> among(Trials trials, int[] labels, double stranger) {
    double[] scores = trials.genuine();
    List<Integer> rising =
        IntStream.range(0, scores.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> scores[i]))
            .toList();
    int most = Math.min(Math.max(1, scores.length / RARITY), scores.length - FEWEST_KEPT);
    for (int count = most; count > 0; count--) {
      double below = scores[rising.get(count - 1)];
      double above = scores[rising.get(count)];
      double median = scores[rising.get((count + scores.length) / 2)];
      if (above - below > GAP * (median - above) && 2 * below < above + stranger) {
        List<Integer> low = rising.subList(0, count);
        return low.stream()
            .filter(i -> !trials.rightlyNamed()[i] || isMinority(low, labels, labels[i]))
            .toList();
      }
    }
    return List.of();
  }

  private static boolean isMinority(List<Integer> low, int[] labels, int label) {
    return 2 * low.stream().filter(i -> labels[i] == label).count()
        < Arrays.stream(labels).filter(other -> other == label).count();
  }
}
