package org.likeness.method.svm;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A feasible point of one binary SVM's dual problem, in the weights w = y α: they sum to 0, and
 * each lies between 0 and y C. A row's residual is y − Σ w K. At the solution, no weight that can
 * rise has a larger residual than one that can fall.
 */
final class Dual {
  /** How far that may be missed; LIBSVM's default. */
  static final double TOLERANCE = 1e-3;

  final float[][] kernel;
  final int[] rows;
  final double[] diagonal;
  final double[] weights;
  final double[] residuals;
  final double[] lowest;
  final double[] highest;
  private final boolean[] positive;
  private long rowsRead;

  /** All weights at zero, for some rows of a symmetric matrix among which both classes occur. */
  Dual(float[][] kernel, int[] rows, IntPredicate isPositive) {
    this.kernel = kernel;
    this.rows = rows;
    diagonal = Arrays.stream(rows).mapToDouble(row -> kernel[row][row]).toArray();
    weights = new double[rows.length];
    residuals = new double[rows.length];
    lowest = new double[rows.length];
    highest = new double[rows.length];
    positive = new boolean[rows.length];
    for (int i = 0; i < rows.length; i++) {
      positive[i] = isPositive.test(rows[i]);
      residuals[i] = positive[i] ? 1 : -1;
    }
  }

  void setCost(double cost) {
    for (int i = 0; i < rows.length; i++) {
      lowest[i] = positive[i] ? 0 : -cost;
      highest[i] = positive[i] ? cost : 0;
    }
  }

  boolean canRise(int i) {
    return weights[i] < highest[i];
  }

  boolean canFall(int i) {
    return weights[i] > lowest[i];
  }

  boolean isFree(int i) {
    return canRise(i) && canFall(i);
  }

  /** Gives some rows new weights, and brings all residuals up to date. */
  void move(int[] moved, double[] newWeights) {
    int[] changed = new int[moved.length];
    double[] decreases = new double[moved.length];
    int count = 0;
    for (int a = 0; a < moved.length; a++) {
      changed[count] = rows[moved[a]];
      decreases[count] = weights[moved[a]] - newWeights[a];
      count += decreases[count] == 0 ? 0 : 1;
      weights[moved[a]] = newWeights[a];
    }
    new Machine(Arrays.copyOf(changed, count), decreases, 0).addTo(residuals, kernel, rows);
    rowsRead += count;
  }

  /** The work so far, in rows of the kernel. */
  long rowsRead() {
    return rowsRead;
  }

  /** Free rows lie on their margins, so the bias is what is left of their residuals. */
  double bias() {
    double sum = 0;
    int free = 0;
    double above = Double.POSITIVE_INFINITY;
    double below = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < rows.length; i++) {
      if (isFree(i)) {
        sum += residuals[i];
        free++;
      } else if (canRise(i)) {
        below = Math.max(below, residuals[i]);
      } else {
        above = Math.min(above, residuals[i]);
      }
    }
    return free > 0 ? sum / free : (above + below) / 2;
  }

  Machine machine() {
    int[] used = IntStream.range(0, rows.length).filter(i -> weights[i] != 0).toArray();
    return new Machine(
        Arrays.stream(used).map(i -> rows[i]).toArray(),
        Arrays.stream(used).mapToDouble(i -> weights[i]).toArray(),
        bias());
  }
}
