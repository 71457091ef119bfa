package org.likeness.method.svm;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Optimises a copy of some rows of a {@link Dual}, two weights at a time (Platt 1998). */
final class PairSteps {
  /** Stands for the curvature between two equal rows. */
  private static final double LEAST_CURVATURE = 1e-12;

  private final float[][] whole;
  private final int[] rows;
  private final double[] weights;
  private final double[] residuals;
  private final double[] lowest;
  private final double[] highest;
  private final double[] diagonal;
  private final double[] @Nullable [] kernel;

  PairSteps(Dual dual, int[] taken) {
    whole = dual.kernel;
    rows = new int[taken.length];
    Arrays.setAll(rows, a -> dual.rows[taken[a]]);
    weights = part(dual.weights, taken);
    residuals = part(dual.residuals, taken);
    lowest = part(dual.lowest, taken);
    highest = part(dual.highest, taken);
    diagonal = part(dual.diagonal, taken);
    kernel = new double[taken.length][];
  }

  double[] weights() {
    return weights;
  }

  /** Moves weight to the row that most wants it; false where no gap reaches the tolerance. */
  boolean step(double tolerance) {
    int up = -1;
    double most = Double.NEGATIVE_INFINITY;
    for (int a = 0; a < rows.length; a++) {
      if (residuals[a] > most && weights[a] < highest[a]) {
        up = a;
        most = residuals[a];
      }
    }
    int down = up < 0 ? -1 : partner(up, tolerance);
    if (down < 0) {
      return false;
    }
    double[] upRow = row(up);
    double[] downRow = row(down);
    double roomUp = highest[up] - weights[up];
    double roomDown = weights[down] - lowest[down];
    double curvature = Math.max(LEAST_CURVATURE, diagonal[up] + diagonal[down] - 2 * upRow[down]);
    double change = Math.min((most - residuals[down]) / curvature, Math.min(roomUp, roomDown));
    weights[up] = change == roomUp ? highest[up] : weights[up] + change;
    weights[down] = change == roomDown ? lowest[down] : weights[down] - change;
    for (int a = 0; a < residuals.length; a++) {
      residuals[a] -= change * (upRow[a] - downRow[a]);
    }
    return true;
  }

  /** The row of the largest gain, gap² / curvature (Fan, Chen and Lin 2005), or −1. */
  private int partner(int up, double tolerance) {
    double[] upRow = row(up);
    int best = -1;
    double bestSquare = 0;
    double bestCurvature = 1;
    for (int a = 0; a < rows.length; a++) {
      double gap = residuals[up] - residuals[a];
      double curvature = diagonal[up] + diagonal[a] - 2 * upRow[a];
      if (gap * Math.abs(gap) * bestCurvature > bestSquare * curvature
          && gap >= tolerance
          && weights[a] > lowest[a]) {
        best = a;
        bestSquare = gap * gap;
        bestCurvature = Math.max(LEAST_CURVATURE, curvature);
      }
    }
    return best;
  }

  private double[] row(int a) {
    double[] row = kernel[a];
    if (row == null) {
      float[] values = whole[rows[a]];
      row = new double[rows.length];
      for (int b = 0; b < row.length; b++) {
        row[b] = values[rows[b]];
      }
      kernel[a] = row;
    }
    return row;
  }

  private static double[] part(double[] all, int[] taken) {
    double[] part = new double[taken.length];
    for (int a = 0; a < part.length; a++) {
      part[a] = all[taken[a]];
    }
    return part;
  }
}
