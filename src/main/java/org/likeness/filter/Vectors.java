package org.likeness.filter;

import java.util.List;
import org.likeness.algebra.Spectrum;

/** Spectra as real vectors, real parts first, for the iterative designs. */
final class Vectors {
  private Vectors() {}

  /** The spectrum with each bin multiplied by its gain. */
  static double[] of(Spectrum spectrum, double[] gains) {
    double[] vector = new double[2 * gains.length];
    for (int bin = 0; bin < gains.length; bin++) {
      vector[bin] = gains[bin] * spectrum.real()[bin];
      vector[gains.length + bin] = gains[bin] * spectrum.imaginary()[bin];
    }
    return vector;
  }

  /** The inner product of the vector with each row. */
  static double[] products(List<double[]> rows, double[] vector) {
    return rows.stream().mapToDouble(row -> dot(row, vector)).toArray();
  }

  /** The sum of the rows, each times its share. */
  static double[] mixture(List<double[]> rows, double[] shares) {
    double[] sum = new double[rows.get(0).length];
    for (int row = 0; row < shares.length; row++) {
      addMultiple(sum, shares[row], rows.get(row));
    }
    return sum;
  }

  static void addMultiple(double[] sum, double factor, double[] vector) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }

  public static double dot(double[] one, double[] other) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += one[i] * other[i];
    }
    return sum;
  }
}
