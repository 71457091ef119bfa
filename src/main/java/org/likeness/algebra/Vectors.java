package org.likeness.algebra;

import java.util.List;

/** Loops over whole arrays at one index, which the compiler turns into vector instructions. */
public final class Vectors {
  private Vectors() {}

  public static double dot(double[] one, double[] other) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += one[i] * other[i];
    }
    return sum;
  }

  public static double dot(float[] one, float[] other) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += (double) one[i] * other[i];
    }
    return sum;
  }

  public static void addScaled(double[] sum, double[] values, double scale) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += scale * values[i];
    }
  }

  public static void addScaled(float[] sum, float[] values, float scale) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += scale * values[i];
    }
  }

  public static void addScaledDifference(float[] sum, float[] values, float[] base, float scale) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += scale * (values[i] - base[i]);
    }
  }

  /** The inner product of the vector with each row. */
  public static double[] products(List<double[]> rows, double[] vector) {
    return rows.stream().mapToDouble(row -> dot(row, vector)).toArray();
  }

  /** The sum of the rows, each times its share. */
  public static double[] mixture(List<double[]> rows, double[] shares) {
    double[] sum = new double[rows.get(0).length];
    for (int row = 0; row < shares.length; row++) {
      addScaled(sum, rows.get(row), shares[row]);
    }
    return sum;
  }
}
