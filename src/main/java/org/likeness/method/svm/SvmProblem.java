package org.likeness.method.svm;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.likeness.method.TrainingSet;
import org.likeness.task.Task;

/**
 * The rows of a kernel matrix that an SVM learns from. The matrix may have others, so that one
 * matrix serves every split.
 *
 * @param rows the rows that train; they may lack some labels
 * @param labels the label of every row of the matrix
 * @param folds the cross-validation fold of every row of the matrix; only those of {@code rows} are
 *     read
 */
public record SvmProblem(int[] rows, int[] labels, int[] folds, int labelCount) {
  /** All of a training set. */
  public static SvmProblem of(TrainingSet training) {
    return new SvmProblem(
        IntStream.range(0, training.count()).toArray(),
        training.labels(),
        training.folds(),
        training.labelCount());
  }

  /** The folds that can be held out: none where there is only one. */
  int[] heldOutFolds() {
    int[] used = Arrays.stream(rows).map(row -> folds[row]).distinct().sorted().toArray();
    return used.length > 1 ? used : new int[0];
  }

  int[] inFold(int fold) {
    return Arrays.stream(rows).filter(row -> folds[row] == fold).toArray();
  }

  SvmProblem without(int fold) {
    return new SvmProblem(
        Arrays.stream(rows).filter(row -> folds[row] != fold).toArray(), labels, folds, labelCount);
  }

  /** The labels that the rows have, in ascending order. */
  int[] presentLabels() {
    return Arrays.stream(rows).map(row -> labels[row]).distinct().sorted().toArray();
  }

  /**
   * Trains each label against the rest, at each of some ascending costs.
   *
   * @return the machines, indexed [cost][label]; that of an absent label gives negative infinity
   */
  Machine[][] train(float[][] kernel, double[] costs, Task task) {
    int[] present = presentLabels();
    Machine[][] machines = new Machine[costs.length][labelCount];
    for (Machine[] atCost : machines) {
      Arrays.fill(atCost, Machine.constant(Double.NEGATIVE_INFINITY));
      atCost[present[0]] = Machine.constant(0);
    }
    task.forEach(
        "Training SVMs",
        present.length > 2 ? present.length : present.length - 1,
        i -> {
          int label = present[i];
          CostPath path = new CostPath(kernel, rows, row -> labels[row] == label, task);
          for (int c = 0; c < costs.length; c++) {
            machines[c][label] = path.solve(costs[c]);
            if (present.length == 2) {
              boolean same = c > 0 && machines[c][label].equals(machines[c - 1][label]);
              machines[c][present[1]] =
                  same ? machines[c - 1][present[1]] : machines[c][label].negated();
            }
          }
        });
    return machines;
  }
}
