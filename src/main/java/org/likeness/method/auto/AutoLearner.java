package org.likeness.method.auto;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.MeasuringDescriptor;
import org.likeness.method.Findings;
import org.likeness.method.Fit;
import org.likeness.method.HeldOutAccuracy;
import org.likeness.method.KernelTuning;
import org.likeness.method.Learner;
import org.likeness.method.RankedScorer;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.scale.Cuts;
import org.likeness.method.svm.Svm;
import org.likeness.method.svm.SvmProblem;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * The default for objects: an SVM on a blend of descriptors and kernels, chosen by cross-validation
 * within the training set.
 */
public final class AutoLearner implements Learner {
  private static final String BLEND = "blend";
  private static final int FOLDS = 5;
  private static final int MATRICES_AT_ONCE = 3;

  /** Larger sets are compared on about so many sequences, which ranks the candidates as well. */
  private static final int ENOUGH_SEQUENCES = 600;

  private static final int LEAST_OF_A_LABEL = 3;

  private final Candidates candidates;

  /** Null leaves the kernel open. A tuning that suits only one kernel fixes it. */
  public AutoLearner(List<Descriptor> descriptors, @Nullable Kernel kernel, KernelTuning tuning) {
    candidates = Candidates.of(descriptors, kernel, tuning);
  }

  @Override
  public List<String> descriptors() {
    return candidates.descriptors().stream().map(Descriptor::key).toList();
  }

  @Override
  public Fit fit(TrainingSet given, Task task) {
    Limits.checkMemory(
        "Comparing " + Text.count(given.count(), "sequence") + " with each other",
        (double) Float.BYTES * MATRICES_AT_ONCE * given.count() * given.count(),
        "Use fewer examples, or method=nearest.");
    TrainingSet training = given.refolded(FOLDS);
    TrainingSet sample = training.part(sample(training));
    int[] all = IntStream.range(0, sample.count()).toArray();
    Scalings scalings = Scalings.fit(candidates.descriptors(), sample);
    List<KernelTrial> trials = candidates.tryOn(sample, scalings, task);
    Choice choice = Choice.of(trials, sample, candidates.tuning().cost(), task);
    Blend blend = new Blend(choice.shares().weights(), training.sequences(), task);
    float[][] matrix = blend.matrix(task);
    SvmProblem problem = SvmProblem.of(training);
    BiFunction<float[][], SvmProblem, Svm> trainer =
        KernelTrial.trainer(training, choice.cost(), task);
    // Of a large set, the choice saw only a part, and far too many sequences to fit them by luck.
    List<Scores> ranked =
        sample.count() == training.count()
            ? choice.heldOut()
            : Svm.heldOut(fold -> matrix, problem, trainer, task);
    Svm svm = trainer.apply(matrix, problem);
    Resemblance.Tested tested = Resemblance.fit(training, sample, scalings, choice.shares(), task);
    List<Scores> alike = tested.heldOut();
    return new Fit(
        scorer(blend, svm, tested.resemblance(), scalings),
        Text.format(
            "SVM on %s, cost %s",
            choice.shares().describe(candidates.tuning()), KernelTuning.plain(choice.cost())),
        IntStream.range(0, ranked.size())
            .mapToObj(i -> ranked.get(i).acceptingBy(alike.get(i)))
            .toList(),
        new Findings(
            training.labelCount() > 1 ? reasons(choice.shares(), scalings.cuts()) : List.of(),
            HeldOutAccuracy.comparison(
                trials.stream().map(trial -> trial.term().describe(candidates.tuning())).toList(),
                trials.stream().map(trial -> trial.merit(all, sample.labels())).toList())));
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    Scalings scalings = Scalings.restore(candidates.descriptors(), training, store);
    return scorer(
        Blend.restore(
            store,
            BLEND,
            candidates.descriptors(),
            candidates.kernels(),
            scalings::forRanking,
            training.sequences()),
        Svm.restore(training, store),
        Resemblance.restore(training, scalings, store),
        scalings);
  }

  /** The sequences to try candidates on, in ascending order: a seeded draw from each label. */
  static int[] sample(TrainingSet training) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, training.count()).boxed().toList());
    if (training.count() > ENOUGH_SEQUENCES) {
      Collections.shuffle(order, new Random(0));
      int most = Math.max(LEAST_OF_A_LABEL, ENOUGH_SEQUENCES / training.labelCount());
      int[] taken = new int[training.labelCount()];
      order.removeIf(i -> ++taken[training.labels()[i]] > most);
    }
    return order.stream().mapToInt(Integer::intValue).sorted().toArray();
  }

  private Scorer scorer(Blend blend, Svm svm, Resemblance resemblance, Scalings scalings) {
    Scorer ranking =
        svm.scorer(
            blend::rows,
            store -> blend.save(store, BLEND, candidates.descriptors(), candidates.kernels()));
    return new AutoScorer(
        new RankedScorer(ranking, resemblance.scorer()),
        key -> blend.reads(key) || resemblance.reads(key),
        scalings);
  }

  private List<String> reasons(Shares shares, Optional<Cuts> cuts) {
    List<Descriptor> used =
        candidates.descriptors().stream()
            .filter(descriptor -> shares.of(descriptor) > 0)
            .sorted(Comparator.comparingDouble(descriptor -> -shares.of(descriptor)))
            .toList();
    List<String> reasons = new ArrayList<>();
    reasons.add(
        used.stream()
            .map(
                each ->
                    each.label()
                        + (used.size() > 1 ? Text.format(" (%.0f%%)", 100 * shares.of(each)) : ""))
            .collect(Collectors.joining(", ", "The labels are told apart by ", ".")));
    cuts.map(Cuts::weightiest)
        .filter(
            named ->
                !named.isEmpty() && used.stream().anyMatch(MeasuringDescriptor.class::isInstance))
        .ifPresent(
            named ->
                reasons.add("The measurements that count most: " + String.join("; ", named) + "."));
    return reasons;
  }
}
