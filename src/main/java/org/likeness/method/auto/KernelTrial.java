package org.likeness.method.auto;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.likeness.method.HeldOutAccuracy;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.svm.Svm;
import org.likeness.method.svm.SvmProblem;
import org.likeness.task.Task;

/**
 * A term, tried alone.
 *
 * @param matrices for each fold, the similarities as they are while it is held out
 * @param spread 1 less the mean similarity between sequences: the scale on which the term tells
 *     them apart
 */
record KernelTrial(KernelTerm term, List<float[][]> matrices, double spread, List<Scores> heldOut) {
  /** Below this, rounding is all that differs between the sequences. */
  static final double LEAST_SPREAD = 1e-4;

  /** A nearly hard margin, on a kernel whose spread is 1. */
  static final double HARD_COST = 100;

  /** Beyond this, an SVM that keeps only its support vectors is as good, and far quicker. */
  private static final int MOST_FOR_LEAST_SQUARES = 1000;

  /** Cross-validates an SVM on the term's similarities. */
  static KernelTrial of(KernelTerm term, List<float[][]> matrices, TrainingSet sample, Task task) {
    double spread = spreadOf(matrices.get(0));
    return new KernelTrial(
        term, matrices, spread, heldOut(matrices, sample, HARD_COST / spread, task));
  }

  /** Each sequence's scores from an SVM that was trained without its fold. */
  static List<Scores> heldOut(List<float[][]> byFold, TrainingSet sample, double cost, Task task) {
    return Svm.heldOut(byFold::get, SvmProblem.of(sample), trainer(sample, cost, task), task);
  }

  /** Least squares for a few single pictures, whose noise it evens out; else the usual SVM. */
  static BiFunction<float[][], SvmProblem, Svm> trainer(
      TrainingSet training, double cost, Task task) {
    return training.medianLength() == 1 && training.count() <= MOST_FOR_LEAST_SQUARES
        ? (kernel, problem) -> Svm.fitLeastSquares(kernel, problem, cost)
        : (kernel, problem) -> Svm.fit(kernel, problem, cost, task);
  }

  private static double spreadOf(float[][] matrix) {
    double sum = 0;
    for (float[] row : matrix) {
      for (float similarity : row) {
        sum += similarity;
      }
    }
    return Math.max(LEAST_SPREAD, 1 - sum / matrix.length / matrix.length);
  }

  /** How it did on the sequences at some indices. */
  HeldOutAccuracy merit(int[] sequences, int[] labels) {
    return HeldOutAccuracy.of(
        heldOut.isEmpty() ? heldOut : Arrays.stream(sequences).mapToObj(heldOut::get).toList(),
        Arrays.stream(sequences).map(i -> labels[i]).toArray());
  }
}
