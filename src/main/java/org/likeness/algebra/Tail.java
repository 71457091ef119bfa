package org.likeness.algebra;

import java.util.Arrays;

/** Estimates how far a sample's extremes reach, also beyond the rarest value that was seen. */
public final class Tail {
  /** With this many values past a quantile, the sample itself gives it. */
  private static final int ENOUGH = 10;

  private Tail() {}

  /**
   * The value that a share of the population exceeds. Where the sample is too small to show it, the
   * tail is taken as exponential, which errs on the far side for anything like a normal law.
   */
  public static double exceededBy(double share, double[] sample) {
    double[] sorted = Arrays.stream(sample).sorted().toArray();
    int count = sorted.length;
    int beyond = (int) (share * count);
    if (beyond >= ENOUGH) {
      return sorted[count - 1 - beyond];
    }
    int top = Math.min(count - 1, Math.max(ENOUGH, Math.min(count / 10, 10 * ENOUGH)));
    double base = sorted[count - 1 - top];
    if (top == 0) {
      return base;
    }
    double meanExcess = Arrays.stream(sorted, count - top, count).average().orElseThrow() - base;
    return base + meanExcess * Math.log((top + 1) / (share * (count + 1)));
  }

  /** The value that a share of the population falls short of. */
  public static double missedBy(double share, double[] sample) {
    return -exceededBy(share, Arrays.stream(sample).map(value -> -value).toArray());
  }
}
