package org.likeness.sequence;

import java.util.Arrays;
import java.util.List;

/**
 * The direction of the mean of some sequences' frames. The cosine of two is their normalised mean
 * polynomial kernel of degree 1, at the cost of one dot product.
 */
public final class MeanDirection {
  private final double[] unit;

  private MeanDirection(double[] unit) {
    this.unit = unit;
  }

  /** Pools sequences, each counting the same however long it is. */
  public static MeanDirection of(List<FrameSet> sequences) {
    double[] sum = new double[sequences.get(0).dimension()];
    for (FrameSet sequence : sequences) {
      for (int frame = 0; frame < sequence.length(); frame++) {
        float[] values = sequence.unitFrame(frame);
        double weight = sequence.weight(frame);
        for (int i = 0; i < sum.length; i++) {
          sum[i] += weight * values[i];
        }
      }
    }
    double length = Math.sqrt(dot(sum, sum));
    Arrays.setAll(sum, i -> length > 0 ? sum[i] / length : 0);
    return new MeanDirection(sum);
  }

  /** From -1 to 1; 0 where either is blank. */
  public double cosine(MeanDirection other) {
    return dot(unit, other.unit);
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }
}
