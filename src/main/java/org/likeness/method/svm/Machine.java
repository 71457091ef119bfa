package org.likeness.method.svm;

import java.util.Arrays;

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
    addTo(sums, kernel, rows);
    return sums;
  }

  /** Adds Σ weight k to the sums of some rows. Four supports at a time share their stores. */
  void addTo(double[] sums, float[][] kernel, int[] rows) {
    int s = 0;
    for (; s + 4 <= supports.length; s += 4) {
      float[] first = kernel[supports[s]];
      float[] second = kernel[supports[s + 1]];
      float[] third = kernel[supports[s + 2]];
      float[] fourth = kernel[supports[s + 3]];
      double a = weights[s];
      double b = weights[s + 1];
      double c = weights[s + 2];
      double d = weights[s + 3];
      for (int i = 0; i < rows.length; i++) {
        int row = rows[i];
        sums[i] += a * first[row] + b * second[row] + c * third[row] + d * fourth[row];
      }
    }
    for (; s < supports.length; s++) {
      float[] support = kernel[supports[s]];
      for (int i = 0; i < rows.length; i++) {
        sums[i] += weights[s] * support[rows[i]];
      }
    }
  }
}
