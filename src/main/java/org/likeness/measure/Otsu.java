package org.likeness.measure;

/** The levels that part some values into classes with the least variance within (Otsu 1979). */
final class Otsu {
  private static final int BINS = 64;

  private final double least;
  private final double step;

  /** The count and the summed bin numbers of the values below each bin. */
  private final double[] counts = new double[BINS + 1];

  private final double[] sums = new double[BINS + 1];

  Otsu(float[] values) {
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (float value : values) {
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    least = low;
    step = ((double) high - low) / BINS;
    for (float value : values) {
      counts[1 + Math.min(BINS - 1, (int) ((value - least) / step))]++;
    }
    for (int bin = 0; bin < BINS; bin++) {
      sums[bin + 1] = sums[bin] + bin * counts[bin + 1];
      counts[bin + 1] += counts[bin];
    }
  }

  /** The level between two classes. */
  double level() {
    int best = 1;
    for (int bin = 2; bin < BINS; bin++) {
      best = merit(0, bin) + merit(bin, BINS) > merit(0, best) + merit(best, BINS) ? bin : best;
    }
    return least + best * step;
  }

  /** The lower of the levels between three classes. */
  double lowerOfTwoLevels() {
    int best = 1;
    double most = 0;
    for (int lower = 1; lower < BINS; lower++) {
      for (int upper = lower + 1; upper < BINS; upper++) {
        double merit = merit(0, lower) + merit(lower, upper) + merit(upper, BINS);
        if (merit > most) {
          most = merit;
          best = lower;
        }
      }
    }
    return least + best * step;
  }

  /** A class's count times its squared mean, whose sum is largest where the variance is least. */
  private double merit(int from, int to) {
    double sum = sums[to] - sums[from];
    return sum * sum / Math.max(1, counts[to] - counts[from]);
  }
}
