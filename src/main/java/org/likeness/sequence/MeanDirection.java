package org.likeness.sequence;

import java.util.Arrays;
import java.util.List;

/**
 * The direction of the mean of some unit vectors. For two sequences, the cosine is their normalised
 * mean polynomial kernel of degree 1, at the cost of one dot product.
 */
public final class MeanDirection {
  private final double[] unit;
  private final double length;

  private MeanDirection(double[] sum) {
    length = Math.sqrt(dot(sum, sum));
    Arrays.setAll(sum, i -> length > 0 ? sum[i] / length : 0);
    unit = sum;
  }

  /** The direction of one vector of any length. */
  public static MeanDirection of(float[] vector) {
    return of(List.of(FrameSet.of(List.of(vector))));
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
    return new MeanDirection(sum);
  }

  /** Pools the vectors of both. */
  public MeanDirection plus(MeanDirection other) {
    double[] sum = new double[unit.length];
    Arrays.setAll(sum, i -> length * unit[i] + other.length * other.unit[i]);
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
