package org.likeness.method.svm;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import libsvm.PrecomputedSolver;
import org.ejml.data.DMatrixRMaj;
import org.likeness.algebra.Matrices;
import org.likeness.algebra.Vectors;
import org.likeness.task.Task;

/**
 * Improves an SVM's multipliers by Newton steps, for ill-conditioned kernels at high costs, where
 * LIBSVM's steps in two multipliers at a time can number a million. LIBSVM finishes the job.
 *
 * <p>Each round frees the multipliers that most want to move, and minimises over all free ones,
 * binding each one that meets its bound on the way. The multipliers stay feasible, and the
 * objective never rises.
 */
final class ActiveSet {
  private static final int MOST_ROUNDS = 60;
  private static final int MOST_FREE = 1200;
  private static final int LEAST_FREED = 32;
  private static final double SHARE_FREED = 0.3;

  /** Outweighs the rounding of a float kernel, so that one of low rank can still be inverted. */
  private static final double DAMPING = 2e-6;

  private final float[][] kernel;
  private final int[] rows;
  private final byte[] signs;
  private final double[] multipliers;
  private final double cost;
  private final boolean[] isFree;

  /** Works in place on multipliers that are the solution at {@code solvedCost}, a lower cost. */
  ActiveSet(
      float[][] kernel,
      int[] rows,
      byte[] signs,
      double[] multipliers,
      double solvedCost,
      double cost) {
    this.kernel = kernel;
    this.rows = rows;
    this.signs = signs;
    this.multipliers = multipliers;
    this.cost = cost;
    isFree = new boolean[rows.length];
    for (int i = 0; i < rows.length; i++) {
      isFree[i] = multipliers[i] > 0 && multipliers[i] < solvedCost;
    }
  }

  void improve(Task task) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
      double[] residuals = Machine.of(rows, signs, multipliers, 0).decide(kernel, rows);
      Arrays.setAll(residuals, i -> signs[i] - residuals[i]);
      if (!freeViolators(residuals) || !minimize(free(), residuals, task)) {
        return;
      }
    }
  }

  private int[] free() {
    return IntStream.range(0, rows.length).filter(i -> isFree[i]).toArray();
  }

  /** Frees those whose rows are furthest on the wrong side; false where all are in place. */
  private boolean freeViolators(double[] residuals) {
    int[] free = free();
    // Free rows lie on their margins, so the bias is all that is left of their residuals.
    double bias = Arrays.stream(free).mapToDouble(i -> residuals[i]).average().orElse(0);
    double[] violations = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      double pull = signs[i] * (residuals[i] - bias);
      violations[i] = (pull > 0 ? multipliers[i] < cost : multipliers[i] > 0) ? Math.abs(pull) : 0;
    }
    List<Integer> violators =
        IntStream.range(0, rows.length)
            .filter(i -> violations[i] > PrecomputedSolver.TOLERANCE / 2)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -violations[i]))
            .toList();
    violators.stream()
        .filter(i -> !isFree[i])
        .limit(Math.max(LEAST_FREED, (int) (SHARE_FREED * free.length)))
        .forEach(i -> isFree[i] = true);
    return !violators.isEmpty();
  }

  /**
   * Moves the free weights w = y α towards K w + bias = y, keeping their sum; false if it cannot.
   */
  private boolean minimize(int[] free, double[] residuals, Task task) {
    int count = free.length;
    if (count > MOST_FREE) {
      return false;
    }
    DMatrixRMaj matrix = new DMatrixRMaj(count, count);
    for (int a = 0; a < count; a++) {
      float[] values = kernel[rows[free[a]]];
      for (int b = a; b < count; b++) {
        matrix.data[a * count + b] = values[rows[free[b]]] * (a == b ? 1 + DAMPING : 1);
      }
    }
    if (!Matrices.invertPositiveDefinite(matrix)) {
      return false;
    }
    double[][] inverse = new double[count][];
    Arrays.setAll(inverse, a -> Arrays.copyOfRange(matrix.data, a * count, (a + 1) * count));
    double[] step = new double[count];
    double[] rowSums = new double[count];
    for (int a = 0; a < count; a++) {
      Vectors.addScaled(step, inverse[a], residuals[free[a]]);
      Vectors.addScaled(rowSums, inverse[a], 1);
    }
    constrain(inverse, step, rowSums, Arrays.stream(rowSums).sum(), Arrays.stream(step).sum());
    for (int left = count; left > 1; left--) {
      task.checkCancelled();
      int blocked = advance(free, step);
      if (blocked < 0) {
        break;
      }
      constrain(inverse, step, inverse[blocked].clone(), inverse[blocked][blocked], step[blocked]);
    }
    return true;
  }

  /**
   * Takes as much of the step as the bounds allow, and leaves the rest in it.
   *
   * @return the index within {@code free} of the multiplier that was bound, or −1 if none was
   */
  private int advance(int[] free, double[] step) {
    double share = 1;
    int blocked = -1;
    for (int a = 0; a < free.length; a++) {
      double change = signs[free[a]] * step[a];
      double room = change > 0 ? cost - multipliers[free[a]] : multipliers[free[a]];
      if (isFree[free[a]] && room < share * Math.abs(change)) {
        share = room / Math.abs(change);
        blocked = a;
      }
    }
    if (blocked >= 0) {
      isFree[free[blocked]] = false;
      multipliers[free[blocked]] = signs[free[blocked]] * step[blocked] > 0 ? cost : 0;
    }
    for (int a = 0; a < free.length; a++) {
      int i = free[a];
      if (isFree[i]) {
        multipliers[i] = Math.max(0, Math.min(cost, multipliers[i] + share * signs[i] * step[a]));
      }
      step[a] *= 1 - share;
    }
    return blocked;
  }

  /** Makes the step s = H r obey one more constraint c′s = 0, given H c, c′H c and c′s. */
  private static void constrain(
      double[][] inverse, double[] step, double[] image, double weight, double excess) {
    Vectors.addScaled(step, image, -excess / weight);
    for (int a = 0; a < inverse.length; a++) {
      Vectors.addScaled(inverse[a], image, -image[a] / weight);
    }
  }
}
