package org.likeness.method.auto;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;

/**
 * How far an example usually lies from the nearest other of its label. These are medians, which a
 * wrong example does not move.
 */
final class Spreads {
  /** A label's own median counts half with so many examples, and that of all labels the rest. */
  private static final double HALF_TRUST = 4;

  /** Another object or session lies about so many times as far as the frames of one. */
  private static final double ACROSS_SESSIONS = 2.5;

  /** Fewer distances say less than what is assumed. */
  private static final int FEWEST = 3;

  private final int[] labels;
  private final Set<Integer> ofOneSession;
  private final double[] distances;
  private final double[][] sortedByLabel;
  private final double usual;

  /**
   * Takes the held-out scores by the nearest example, and the distance to assume for want of any.
   */
  Spreads(List<Scores> nearest, TrainingSet training, double assumed) {
    labels = training.labels();
    ofOneSession = training.labelsOfOneSession();
    distances =
        IntStream.range(0, labels.length)
            .mapToDouble(i -> 1 - nearest.get(i).resemblance()[labels[i]])
            .toArray();
    // A copy of an example says nothing of how its label varies.
    int[] known = IntStream.range(0, labels.length).filter(this::counts).toArray();
    sortedByLabel = new double[training.labelCount()][];
    Arrays.setAll(
        sortedByLabel,
        label ->
            Arrays.stream(known)
                .filter(i -> labels[i] == label)
                .mapToDouble(i -> distances[i])
                .sorted()
                .toArray());
    double[] all = Arrays.stream(known).mapToDouble(i -> distances[i]).sorted().toArray();
    usual = all.length < FEWEST ? assumed : median(all, all.length);
  }

  /** That of all labels. */
  double usual() {
    return usual;
  }

  /** That of one label. */
  double of(int label) {
    return drawnIn(sortedByLabel[label], sortedByLabel[label].length)
        * (ofOneSession.contains(label) ? ACROSS_SESSIONS : 1);
  }

  /** That of a sequence's label within its sessions, had the sequence not been seen. */
  double without(int sequence) {
    double[] sorted = sortedByLabel[labels[sequence]];
    return drawnIn(
        sorted,
        counts(sequence) ? Arrays.binarySearch(sorted, distances[sequence]) : sorted.length);
  }

  private boolean counts(int sequence) {
    return Double.isFinite(distances[sequence]) && distances[sequence] > 1e-6;
  }

  private double drawnIn(double[] sorted, int leftOut) {
    int count = sorted.length - (leftOut < sorted.length ? 1 : 0);
    return count < 2
        ? usual
        : usual * Math.pow(median(sorted, leftOut) / usual, count / (count + HALF_TRUST));
  }

  /** The geometric median of sorted values, but for the one at an index that may lie past them. */
  private static double median(double[] sorted, int leftOut) {
    int count = sorted.length - (leftOut < sorted.length ? 1 : 0);
    int low = (count - 1) / 2;
    int high = count / 2;
    return Math.sqrt(
        sorted[low < leftOut ? low : low + 1] * sorted[high < leftOut ? high : high + 1]);
  }
}
