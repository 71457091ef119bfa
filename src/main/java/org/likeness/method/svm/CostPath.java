package org.likeness.method.svm;

import java.util.Arrays;
import java.util.function.IntPredicate;
import libsvm.PrecomputedSolver;
import org.likeness.task.Task;

/** One binary SVM problem, solved at rising costs, each from the solution at the one before. */
final class CostPath {
  /** A solver that read each column so many times will be slower still at the next cost. */
  private static final int SLOW_READS_PER_ROW = 15;

  /** A higher cost is reached by powers of ten, because a start from zero may take far longer. */
  private static final double EASY_COST = 100;

  private final float[][] kernel;
  private final int[] rows;
  private final byte[] signs;
  private final Task task;
  private final double[] multipliers;
  private Machine machine = Machine.constant(0);
  private double solvedCost;
  private long columnsRead;

  /** A problem on some rows of a symmetric matrix, among which both classes must occur. */
  CostPath(float[][] kernel, int[] rows, IntPredicate isPositive, Task task) {
    this.kernel = kernel;
    this.rows = rows;
    this.task = task;
    multipliers = new double[rows.length];
    signs = new byte[rows.length];
    for (int i = 0; i < rows.length; i++) {
      signs[i] = (byte) (isPositive.test(rows[i]) ? 1 : -1);
    }
  }

  /** The machine at a cost that is no lower than the last. */
  Machine solve(double cost) {
    for (double step = Math.max(EASY_COST, 10 * solvedCost); step < cost; step *= 10) {
      raiseCost(step);
    }
    raiseCost(cost);
    return machine;
  }

  private void raiseCost(double cost) {
    if (Arrays.stream(multipliers).allMatch(multiplier -> multiplier < solvedCost)) {
      // No multiplier is held back by the bound, so raising it changes nothing.
      return;
    }
    if (columnsRead > (long) SLOW_READS_PER_ROW * rows.length) {
      new ActiveSet(kernel, rows, signs, multipliers, solvedCost, cost).improve(task);
    }
    double bias =
        PrecomputedSolver.solve(kernel, rows, signs, multipliers, cost, this::countColumn);
    solvedCost = cost;
    machine = Machine.of(rows, signs, multipliers, bias);
  }

  /** The work that LIBSVM's solver has done so far. */
  long columnsRead() {
    return columnsRead;
  }

  private void countColumn() {
    task.checkCancelled();
    columnsRead++;
  }
}
