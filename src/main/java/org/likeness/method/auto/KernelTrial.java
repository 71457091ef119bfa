package org.likeness.method.auto;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.likeness.method.HeldOutAccuracy;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.svm.Svm;
import org.likeness.method.svm.SvmProblem;
import org.likeness.task.Task;

/**
 * An ingredient, tried alone.
 *
 * @param spread 1 less the mean similarity between sequences: the scale on which it tells them
 *     apart
 */
record KernelTrial(KernelTerm ingredient, HeldOutAccuracy merit, double spread) {
  /** Larger sets are compared on about so many sequences, which ranks the candidates as well. */
  private static final int ENOUGH_SEQUENCES = 600;

  private static final int LEAST_OF_A_LABEL = 3;

  /** Below this, rounding is all that differs between the sequences. */
  static final double LEAST_SPREAD = 1e-4;

  /** A nearly hard margin, on a kernel whose spread is 1. */
  private static final double COST = 100;

  /** The sequences to try candidates on, in ascending order: a seeded draw from each label. */
  static int[] cast(TrainingSet training) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, training.count()).boxed().toList());
    if (training.count() > ENOUGH_SEQUENCES) {
      Collections.shuffle(order, new Random(0));
      int most = Math.max(LEAST_OF_A_LABEL, ENOUGH_SEQUENCES / training.labelCount());
      int[] taken = new int[training.labelCount()];
      order.removeIf(i -> ++taken[training.labels()[i]] > most);
    }
    return order.stream().mapToInt(Integer::intValue).sorted().toArray();
  }

  /** Cross-validates an SVM on the ingredient's similarities. */
  static KernelTrial of(KernelTerm ingredient, float[][] matrix, SvmProblem problem, Task task) {
    double sum = 0;
    for (float[] row : matrix) {
      for (float similarity : row) {
        sum += similarity;
      }
    }
    double spread = Math.max(LEAST_SPREAD, 1 - sum / matrix.length / matrix.length);
    List<Scores> heldOut = Svm.heldOut(matrix, problem, COST / spread, task);
    return new KernelTrial(ingredient, HeldOutAccuracy.of(heldOut, problem.labels()), spread);
  }
}
