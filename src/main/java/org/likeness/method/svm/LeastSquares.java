package org.likeness.method.svm;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.likeness.algebra.Matrices;

/**
 * The least-squares SVM (Suykens and Vandewalle 1999), which puts every example on its margin. All
 * examples then shape it, which is steadier where they are few, and one inverse serves all labels.
 *
 * <p>With H = (K + I / cost)⁻¹ and targets t of ±1, the bias is 1′Ht / 1′H1 and the weights are H(t
 * − bias).
 */
final class LeastSquares {
  private LeastSquares() {}

  /** A machine for each label; that of an absent label gives negative infinity. */
  static Machine[] train(float[][] kernel, SvmProblem problem, double cost) {
    int[] rows = problem.rows();
    DMatrixRMaj inverse = inverse(kernel, rows, 1 / cost);
    double[] ofAll = new double[rows.length];
    double[][] ofLabel = new double[problem.labelCount()][rows.length];
    for (int j = 0; j < rows.length; j++) {
      double[] own = ofLabel[problem.labels()[rows[j]]];
      for (int i = 0; i < rows.length; i++) {
        own[i] += inverse.unsafe_get(j, i);
        ofAll[i] += inverse.unsafe_get(j, i);
      }
    }
    Machine[] machines = new Machine[problem.labelCount()];
    Arrays.fill(machines, Machine.constant(Double.NEGATIVE_INFINITY));
    for (int label : problem.presentLabels()) {
      double[] own = ofLabel[label];
      double share = Arrays.stream(own).sum() / Arrays.stream(ofAll).sum();
      Arrays.setAll(own, i -> 2 * (own[i] - share * ofAll[i]));
      machines[label] = new Machine(rows, own, 2 * share - 1);
    }
    return machines;
  }

  /** Rounding can leave a kernel of near copies indefinite, which a larger ridge mends. */
  private static DMatrixRMaj inverse(float[][] kernel, int[] rows, double ridge) {
    DMatrixRMaj matrix = new DMatrixRMaj(rows.length, rows.length);
    for (int i = 0; i < rows.length; i++) {
      for (int j = i; j < rows.length; j++) {
        matrix.unsafe_set(i, j, kernel[rows[i]][rows[j]] + (i == j ? ridge : 0));
      }
    }
    return Matrices.invertPositiveDefinite(matrix) ? matrix : inverse(kernel, rows, 10 * ridge);
  }
}
