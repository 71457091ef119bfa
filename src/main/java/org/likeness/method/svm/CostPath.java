package org.likeness.method.svm;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.likeness.task.Task;

/** One binary SVM problem, solved at rising costs, each from the solution at the one before. */
final class CostPath {
  /** Once pairs have read each row so many times at one cost, Newton steps take over. */
  private static final double SLOW_READS_PER_ROW = 8;

  /** A higher cost is reached by powers of ten, because a start from zero may take far longer. */
  private static final double EASY_COST = 100;

  private final Dual dual;
  private final WorkingSet pairs;
  private final Task task;
  private Machine machine = Machine.constant(0);
  private double solvedCost;
  private boolean slow;

  /** A problem on some rows of a symmetric matrix, among which both classes must occur. */
  CostPath(float[][] kernel, int[] rows, IntPredicate isPositive, Task task) {
    this.task = task;
    dual = new Dual(kernel, rows, isPositive);
    pairs = new WorkingSet(dual);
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
    if (Arrays.stream(dual.weights).allMatch(weight -> Math.abs(weight) < solvedCost)) {
      // No weight is held back by the bound, so raising it changes nothing.
      return;
    }
    ActiveSet newton = slow ? new ActiveSet(dual) : null;
    dual.setCost(cost);
    if (newton != null) {
      newton.improve(task);
    }
    double patience = SLOW_READS_PER_ROW * dual.rows.length;
    long start = dual.rowsRead();
    while (pairs.improve()) {
      task.checkCancelled();
      if (dual.rowsRead() - start > patience) {
        slow = true;
        patience *= 4;
        new ActiveSet(dual).improve(task);
      }
    }
    solvedCost = cost;
    machine = dual.machine();
  }

  /** The work so far, in rows of the kernel. */
  long rowsRead() {
    return dual.rowsRead();
  }
}
