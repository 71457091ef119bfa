package org.likeness.method.svm;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.likeness.algebra.Matrices;
import org.likeness.algebra.Vectors;
import org.likeness.task.Task;

/**
 * Improves a {@link Dual} by Newton steps, for ill-conditioned kernels at high costs, where steps
 * in two weights at a time can number a million. Those finish the job.
 *
 * <p>Each round frees the weights that most want to move, and minimises over all free ones, binding
 * each one that meets its bound on the way. The weights stay feasible, and the objective never
 * rises.
 */
final class ActiveSet {
  private static final int MOST_ROUNDS = 60;
  private static final int MOST_FREE = 1200;
  private static final int LEAST_FREED = 32;
  private static final double SHARE_FREED = 0.3;

  /** Outweighs the rounding of a float kernel, so that one of low rank can still be inverted. */
  private static final double DAMPING = 2e-6;

  private final Dual dual;
  private final boolean[] isFree;

  /** Starts from the weights that are free now, even if the cost is raised before it runs. */
  ActiveSet(Dual dual) {
    this.dual = dual;
    isFree = new boolean[dual.rows.length];
    for (int i = 0; i < isFree.length; i++) {
      isFree[i] = dual.isFree(i);
    }
  }

  void improve(Task task) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
      if (!freeViolators() || !minimize(free(), task)) {
        return;
      }
    }
  }

  private int[] free() {
    return IntStream.range(0, isFree.length).filter(i -> isFree[i]).toArray();
  }

  /** Frees those whose rows are furthest on the wrong side; false where all are in place. */
  private boolean freeViolators() {
    double[] residuals = dual.residuals;
    int[] free = free();
    // Free rows lie on their margins, so the bias is all that is left of their residuals.
    double bias = Arrays.stream(free).mapToDouble(i -> residuals[i]).average().orElse(0);
    double[] violations = new double[isFree.length];
    for (int i = 0; i < isFree.length; i++) {
      double pull = residuals[i] - bias;
      violations[i] = (pull > 0 ? dual.canRise(i) : dual.canFall(i)) ? Math.abs(pull) : 0;
    }
    List<Integer> violators =
        IntStream.range(0, isFree.length)
            .filter(i -> violations[i] > Dual.TOLERANCE / 2)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -violations[i]))
            .toList();
    violators.stream()
        .filter(i -> !isFree[i])
        .limit(Math.max(LEAST_FREED, (int) (SHARE_FREED * free.length)))
        .forEach(i -> isFree[i] = true);
    return !violators.isEmpty();
  }

  /** Moves the free weights w towards K w + bias = y, keeping their sum; false if it cannot. */
  private boolean minimize(int[] free, Task task) {
    int[] rows = dual.rows;
    int count = free.length;
    if (count < 2 || count > MOST_FREE) {
      return false;
    }
    DMatrixRMaj matrix = new DMatrixRMaj(count, count);
    for (int a = 0; a < count; a++) {
      float[] values = dual.kernel[rows[free[a]]];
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
      Vectors.addScaled(step, inverse[a], dual.residuals[free[a]]);
      Vectors.addScaled(rowSums, inverse[a], 1);
    }
    constrain(inverse, step, rowSums, Arrays.stream(rowSums).sum(), Arrays.stream(step).sum());
    double[] weights = Arrays.stream(free).mapToDouble(i -> dual.weights[i]).toArray();
    for (int left = count; left > 1; left--) {
      task.checkCancelled();
      int blocked = advance(free, weights, step);
      if (blocked < 0) {
        break;
      }
      constrain(inverse, step, inverse[blocked].clone(), inverse[blocked][blocked], step[blocked]);
    }
    dual.move(free, weights);
    return true;
  }

  /**
   * Takes as much of the step as the bounds allow, and leaves the rest in it.
   *
   * @return the index within {@code free} of the weight that was bound, or −1 if none was
   */
  private int advance(int[] free, double[] weights, double[] step) {
    double share = 1;
    int blocked = -1;
    for (int a = 0; a < free.length; a++) {
      double room = Math.abs(bound(free[a], step[a]) - weights[a]);
      if (isFree[free[a]] && room < share * Math.abs(step[a])) {
        share = room / Math.abs(step[a]);
        blocked = a;
      }
    }
    if (blocked >= 0) {
      isFree[free[blocked]] = false;
      weights[blocked] = bound(free[blocked], step[blocked]);
    }
    for (int a = 0; a < free.length; a++) {
      int i = free[a];
      if (isFree[i]) {
        weights[a] =
            Math.max(dual.lowest[i], Math.min(dual.highest[i], weights[a] + share * step[a]));
      }
      step[a] *= 1 - share;
    }
    return blocked;
  }

  private double bound(int i, double direction) {
    return direction > 0 ? dual.highest[i] : dual.lowest[i];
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
