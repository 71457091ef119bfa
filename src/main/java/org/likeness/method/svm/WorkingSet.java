package org.likeness.method.svm;

import java.util.Arrays;

/**
 * Improves a {@link Dual} a few dozen rows at a time (Joachims 1999). Their kernel stays in the
 * processor's nearest cache, and all other residuals are updated once for the whole set.
 */
final class WorkingSet {
  /** The rows taken from each end of the residuals. */
  private static final int WORST = 16;

  private static final int KEPT = 32;

  /** A set is left once its gap has shrunk to this share, since the rest then matter more. */
  private static final double SHARE_OF_GAP = 0.1;

  private static final int MOST_STEPS_A_ROW = 4;

  private final Dual dual;
  private final boolean[] isTaken;
  private int[] taken = {};

  WorkingSet(Dual dual) {
    this.dual = dual;
    isTaken = new boolean[dual.rows.length];
  }

  /** Optimises the next set; false where the solution has been reached. */
  boolean improve() {
    Largest rising = new Largest(WORST);
    Largest falling = new Largest(WORST);
    for (int i = 0; i < isTaken.length; i++) {
      double residual = dual.residuals[i];
      if (residual > rising.least && dual.canRise(i)) {
        rising.add(i, residual);
      }
      if (-residual > falling.least && dual.canFall(i)) {
        falling.add(i, -residual);
      }
    }
    double gap = rising.values[0] + falling.values[0];
    if (!(gap >= Dual.TOLERANCE)) {
      return false;
    }
    take(rising, falling);
    optimize(Math.max(Dual.TOLERANCE / 2, SHARE_OF_GAP * gap));
    return true;
  }

  /** Recent free rows stay, or each set would undo the work of the last. */
  private void take(Largest rising, Largest falling) {
    int[] next = new int[2 * WORST + KEPT];
    int count = 0;
    for (int[] candidates : new int[][] {rising.indices, falling.indices, taken}) {
      for (int i : candidates) {
        if (count < next.length
            && i >= 0
            && !isTaken[i]
            && (candidates != taken || dual.isFree(i))) {
          isTaken[i] = true;
          next[count++] = i;
        }
      }
    }
    taken = Arrays.copyOf(next, count);
    for (int i : taken) {
      isTaken[i] = false;
    }
  }

  private void optimize(double tolerance) {
    PairSteps steps = new PairSteps(dual, taken);
    int left = MOST_STEPS_A_ROW * taken.length;
    while (left > 0 && steps.step(tolerance)) {
      left--;
    }
    dual.move(taken, steps.weights());
  }

  /** The largest few of the values that are added, in falling order, with their indices. */
  private static final class Largest {
    private final int[] indices;
    private final double[] values;
    private double least = Double.NEGATIVE_INFINITY;

    Largest(int count) {
      indices = new int[count];
      values = new double[count];
      Arrays.fill(indices, -1);
      Arrays.fill(values, least);
    }

    void add(int index, double value) {
      int place = values.length - 1;
      for (; place > 0 && values[place - 1] < value; place--) {
        values[place] = values[place - 1];
        indices[place] = indices[place - 1];
      }
      values[place] = value;
      indices[place] = index;
      least = values[values.length - 1];
    }
  }
}
