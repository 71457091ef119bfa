package org.likeness.evaluate;

import java.util.Arrays;
import java.util.List;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.Split;
import org.likeness.method.Folds;
import org.likeness.method.KernelTuning;
import org.likeness.method.svm.Svm;
import org.likeness.method.svm.SvmProblem;
import org.likeness.method.svm.SvmSearch;
import org.likeness.method.svm.SvmTrial;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * The membership protocol's SVMs. A kernel value depends on its two sequences alone, so one matrix
 * for each order serves every split without leaking.
 */
record MemberSvms(
    MembershipStudy study,
    Dataset data,
    List<FrameSet> sequences,
    Contender contender,
    KernelTuning tuning) {
  private static final int INNER_FOLDS = 3;
  private static final int MEMBER = 0;
  private static final int NON_MEMBER = 1;

  void run(Kernel plain, List<Split> splits, TrialLog ledger, Task task) {
    Stopwatch stopwatch = new Stopwatch();

    Kernel kernel = tuning.variantOf(plain);
    int[] orders = PaperGrid.orders(kernel, tuning, sequences);
    List<float[][]> matrices = List.of(kernel.gallery(sequences, orders).kernels(task));
    double shared = stopwatch.seconds();
    Stopwatch fitting = new Stopwatch();
    List<Trial> trials =
        task.map(
            "Training " + kernel.key() + " SVMs",
            splits,
            split -> fit(split, kernel, orders, matrices, task));
    double each = (shared + fitting.seconds()) / splits.size();
    for (int i = 0; i < splits.size(); i++) {
      ledger.add(contender.variant(splits.get(i)), trials.get(i).taking(each));
    }
  }

  private Trial fit(Split split, Kernel kernel, int[] orders, List<float[][]> matrices, Task task) {

    SvmProblem problem = problem(split.train());
    SvmTrial best = SvmTrial.best(SvmSearch.compare(matrices, problem, tuning.cost(), task));
    float[][] matrix = matrices.get(best.kernel());
    Svm svm = Svm.fit(matrix, problem, best.cost(), task);
    return new Trial(
        split.name(),
        study.probes(split, sequence -> svm.score(matrix[sequence]).preference()[MEMBER]),
        MembershipStudy.THRESHOLD,
        Text.format(
            "%s, cost %s",
            tuning.describe(kernel, orders[best.kernel()]), KernelTuning.plain(best.cost())),
        0);
  }

  private SvmProblem problem(int[] train) {
    int[] dealt =
        Folds.assign(
            Arrays.stream(train).map(data::label).toArray(),
            Arrays.stream(train).map(data::group).mapToObj(Integer::toString).toList(),
            INNER_FOLDS);
    int[] sides = new int[data.size()];
    int[] folds = new int[data.size()];
    for (int i = 0; i < train.length; i++) {
      sides[train[i]] = study.isMember(train[i]) ? MEMBER : NON_MEMBER;
      folds[train[i]] = dealt[i];
    }
    return new SvmProblem(train, sides, folds, 2);
  }
}
