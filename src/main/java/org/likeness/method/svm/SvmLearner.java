package org.likeness.method.svm;

import java.util.List;
import org.likeness.descriptor.Description;
import org.likeness.method.Fit;
import org.likeness.method.FrameResemblance;
import org.likeness.method.KernelTuning;
import org.likeness.method.Learner;
import org.likeness.method.Scorer;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Gallery;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * An SVM on a normalised sequence kernel. The kernel's order and the cost are chosen by
 * cross-validation, unless the user gave them.
 */
public final class SvmLearner implements Learner {
  private static final String ORDER = "kernel-order";

  private final Kernel kernel;
  private final String descriptor;
  private final KernelTuning tuning;

  private SvmLearner(Kernel kernel, String descriptor, KernelTuning tuning) {
    this.kernel = kernel;
    this.descriptor = descriptor;
    this.tuning = tuning;
  }

  /** A learner on one of the constants of {@link Kernel}, which the tuning may turn to mixtures. */
  public static Learner of(Kernel kernel, String descriptor, KernelTuning tuning) {
    Learner svm = new SvmLearner(tuning.variantOf(kernel), descriptor, tuning);
    return kernel.onSubspaces() ? FrameResemblance.around(svm, descriptor) : svm;
  }

  @Override
  public List<String> descriptors() {
    return List.of(descriptor);
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    List<FrameSet> sequences = Description.viewOfEach(training.sequences(), descriptor);
    int[] orders = tuning.orders(kernel, sequences);
    List<float[][]> matrices = List.of(kernel.gallery(sequences, orders).similarities(task));
    SvmProblem problem = SvmProblem.of(training);
    SvmTrial best = SvmTrial.best(SvmSearch.compare(matrices, problem, tuning.cost(), task));
    float[][] matrix = matrices.get(best.kernel());
    int order = orders[best.kernel()];
    return new Fit(
        scorer(training, order, Svm.fit(matrix, problem, best.cost(), task)),
        Text.format(
            "%s SVM, %s, cost %s",
            kernel.key(), tuning.describe(kernel, order), KernelTuning.plain(best.cost())),
        Svm.heldOut(matrix, problem, best.cost(), task));
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    int most = kernel.onSubspaces() ? KernelTuning.MOST_DIMENSION : KernelTuning.MOST_DEGREE;
    return scorer(training, store.ints(ORDER, 1, 1, most)[0], Svm.restore(training, store));
  }

  private Scorer scorer(TrainingSet training, int order, Svm svm) {
    Gallery gallery =
        kernel.gallery(Description.viewOfEach(training.sequences(), descriptor), order);
    return svm.scorer(
        (probes, task) -> gallery.similarities(Description.viewOfEach(probes, descriptor), task)[0],
        store -> store.put(ORDER, new int[] {order}));
  }
}
