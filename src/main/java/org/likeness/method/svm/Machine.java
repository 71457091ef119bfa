package org.likeness.method.svm;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One binary SVM: f(x) = Σ weightᵢ k(x, supportᵢ) + bias.
 *
 * @param supports the support vectors, as rows of the kernel matrix
 */
record Machine(int[] supports, double[] weights, double bias) {
  /** A machine that always gives the same value. */
  static Machine constant(double value) {
    return new Machine(new int[0], new double[0], value);
  }

  /** The machine with these multipliers, for some rows with their classes' signs. */
  static Machine of(int[] rows, byte[] signs, double[] multipliers, double bias) {
    int[] used = IntStream.range(0, rows.length).filter(i -> multipliers[i] != 0).toArray();
    return new Machine(
        Arrays.stream(used).map(i -> rows[i]).toArray(),
        Arrays.stream(used).mapToDouble(i -> signs[i] * multipliers[i]).toArray(),
        bias);
  }

  /** The machine for the other class. */
  Machine negated() {
    return new Machine(supports, Arrays.stream(weights).map(weight -> -weight).toArray(), -bias);
  }

  double decide(float[] kernelRow) {
    double sum = bias;
    for (int i = 0; i < supports.length; i++) {
      sum += weights[i] * kernelRow[supports[i]];
    }
    return sum;
  }

  /** Decides some rows of a symmetric matrix, reading only the support vectors' rows. */
  double[] decide(float[][] kernel, int[] rows) {
    double[] sums = new double[rows.length];
    Arrays.fill(sums, bias);
    for (int s = 0; s < supports.length; s++) {
      float[] support = kernel[supports[s]];
      for (int i = 0; i < rows.length; i++) {
        sums[i] += weights[s] * support[rows[i]];
      }
    }
    return sums;
  }
}
