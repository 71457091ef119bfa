package org.likeness.method.svm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.task.Task;

/** Cross-validates SVMs over candidate kernel matrices and costs. */
public final class SvmSearch {
  private static final double[] COSTS = {1, 1e1, 1e2, 1e3, 1e4, 1e5};

  /** Where nothing can be held out there are few sequences, and a nearly hard margin fits them. */
  private static final double DEFAULT_COST = 1e3;

  /** On the margins, a label's own machine gives 1 and every other one gives −1. */
  private static final double FULL_LEAD = 2;

  private SvmSearch() {}

  /**
   * Each kernel's trial at its best cost. {@link SvmTrial#best} picks among them, and takes the
   * first where nothing could be tested.
   *
   * @param cost the only cost to try; null tries the powers of ten from 1 to 100,000
   */
  public static List<SvmTrial> compare(
      List<float[][]> kernels, SvmProblem problem, @Nullable Double cost, Task task) {
    double[] costs = cost == null ? COSTS : new double[] {cost};
    int[] folds = problem.heldOutFolds();
    SvmTrial[][][] byFold = new SvmTrial[kernels.size()][folds.length][];
    task.forEach(
        "Cross-validating",
        kernels.size() * folds.length,
        job -> {
          int k = job / folds.length;
          int f = job % folds.length;
          byFold[k][f] = tryFold(k, kernels.get(k), problem, folds[f], costs, task);
        });
    List<SvmTrial> trials = new ArrayList<>();
    for (int k = 0; k < kernels.size(); k++) {
      List<SvmTrial> byCost = new ArrayList<>();
      for (int c = 0; c < costs.length; c++) {
        SvmTrial total = new SvmTrial(k, costs[c], 0, 0, 0);
        for (SvmTrial[] fold : byFold[k]) {
          total = total.plus(fold[c]);
        }
        byCost.add(total);
      }
      SvmTrial best = SvmTrial.best(byCost);
      trials.add(
          best.tested() == 0 && cost == null ? new SvmTrial(k, DEFAULT_COST, 0, 0, 0) : best);
    }
    return trials;
  }

  private static SvmTrial[] tryFold(
      int index, float[][] kernel, SvmProblem problem, int fold, double[] costs, Task task) {
    SvmProblem rest = problem.without(fold);
    int[] present = rest.presentLabels();
    int[] tests =
        Arrays.stream(problem.inFold(fold))
            .filter(
                row ->
                    present.length > 1 && Arrays.binarySearch(present, problem.labels()[row]) >= 0)
            .toArray();
    Machine[][] machines =
        tests.length > 0 ? rest.train(kernel, costs, task) : new Machine[costs.length][0];
    SvmTrial[] trials = new SvmTrial[costs.length];
    double[] leads = {};
    for (int c = 0; c < costs.length; c++) {
      if (c == 0 || !Arrays.equals(machines[c], machines[c - 1])) {
        leads = leads(machines[c], kernel, tests, problem.labels(), task);
      }
      int right = 0;
      double loss = 0;
      for (double lead : leads) {
        right += lead > 0 ? 1 : 0;
        double shortfall = Math.max(0, 1 - lead / FULL_LEAD);
        loss += shortfall * shortfall;
      }
      trials[c] = new SvmTrial(index, costs[c], right, tests.length, loss);
    }
    return trials;
  }

  /** For each tested row, its own label's decision value less the largest of the others. */
  private static double[] leads(
      Machine[] machines, float[][] kernel, int[] tests, int[] labels, Task task) {
    if (machines.length == 2) {
      // The second machine is the negative of the first.
      double[] first = machines[0].decide(kernel, tests);
      Arrays.setAll(first, i -> (labels[tests[i]] == 0 ? 2 : -2) * first[i]);
      return first;
    }
    double[] own = new double[tests.length];
    double[] rival = new double[tests.length];
    Arrays.fill(rival, Double.NEGATIVE_INFINITY);
    for (int label = 0; label < machines.length; label++) {
      task.checkCancelled();
      double[] values = machines[label].decide(kernel, tests);
      for (int i = 0; i < tests.length; i++) {
        if (labels[tests[i]] == label) {
          own[i] = values[i];
        } else {
          rival[i] = Math.max(rival[i], values[i]);
        }
      }
    }
    Arrays.setAll(own, i -> own[i] - rival[i]);
    return own;
  }
}
