package org.likeness.method.auto;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.Fit;
import org.likeness.method.HeldOutAccuracy;
import org.likeness.method.KernelTuning;
import org.likeness.method.Learner;
import org.likeness.method.RankedScorer;
import org.likeness.method.Scorer;
import org.likeness.method.TrainingSet;
import org.likeness.method.svm.Svm;
import org.likeness.method.svm.SvmProblem;
import org.likeness.method.svm.SvmSearch;
import org.likeness.method.svm.SvmTrial;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * The default for objects: an SVM on a blend of descriptors and kernels, chosen by cross-validation
 * within the training set.
 *
 * <p>A candidate that is clearly better takes the whole blend. Close ones share it, which is
 * steadier than a choice between them, and often better than either.
 */
public final class AutoLearner implements Learner {

  private static final String BLEND = "blend";
  private static final int[] DEGREES = {2, 5};
  private static final int MOST_DIMENSION = 20;
  private static final int MATRICES_AT_ONCE = 3;
  private static final double HARD_MARGIN = 1000;

  /** A loss 15% above the best one's halves a candidate's share. */
  private static final double DECISIVENESS = 5;

  /** A smaller share is not worth the time that it adds to every probe. */
  private static final double LEAST_SHARE = 0.05;

  private final List<Descriptor> descriptors;
  private final List<Kernel> kernels;
  private final KernelTuning tuning;

  /** Null leaves the kernel open. A tuning that suits only one kernel fixes it. */
  public AutoLearner(List<Descriptor> descriptors, @Nullable Kernel kernel, KernelTuning tuning) {
    this.descriptors = descriptors;
    this.kernels =
        (kernel == null ? kernelsFor(tuning) : List.of(kernel))
            .stream().map(tuning::variantOf).toList();
    this.tuning = tuning;
  }

  @Override
  public List<String> descriptors() {
    return descriptors.stream().map(Descriptor::key).toList();
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    Limits.checkMemory(
        "Comparing " + Text.count(training.count(), "sequence") + " with each other",
        (double) Float.BYTES * MATRICES_AT_ONCE * training.count() * training.count(),
        "Use fewer examples, or method=nearest.");
    int[] cast = KernelTrial.cast(training);
    TrainingSet sample = training.part(cast);
    List<KernelTrial> auditions =
        descriptors.stream().flatMap(kind -> audition(kind, sample, task).stream()).toList();
    task.note(
        HeldOutAccuracy.comparison(
            auditions.stream().map(tried -> tried.ingredient().describe(tuning)).toList(),
            auditions.stream().map(KernelTrial::merit).toList()));
    Map<KernelTrial, Double> shares = shares(auditions);
    Blend blend = blend(shares, training);
    float[][] matrix = blend.matrix(task);
    SvmProblem problem = SvmProblem.of(training);
    SvmProblem smaller =
        new SvmProblem(cast, training.labels(), training.folds(), training.labelCount());
    double cost = Objects.requireNonNullElseGet(tuning.cost(), () -> cost(matrix, smaller, task));
    Fit alike =
        Resemblance.fit(training, sample, descriptors, kind -> shareOf(kind, shares), task)
            .asFit(task);
    Fit ranked =
        new Fit(
            scorer(blend, Svm.fit(matrix, problem, cost, task)),
            Text.format("SVM on %s, cost %s", recipe(shares), KernelTuning.plain(cost)),
            Svm.heldOut(matrix, problem, cost, task));
    return new RankedScorer(ranked.scorer(), alike.scorer()).fit(ranked, alike);
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    Blend blend = Blend.restore(store, BLEND, descriptors, kernels, training.sequences());
    return new RankedScorer(
        scorer(blend, Svm.restore(training, store)),
        Resemblance.restore(training, descriptors, store).scorer());
  }

  private Scorer scorer(Blend blend, Svm svm) {
    return svm.scorer(blend::rows, store -> blend.save(store, BLEND, descriptors, kernels));
  }

  /**
   * A nearly hard margin honours every example, such as a correction or the only one of its label.
   * A softer one is taken where it wins by more than the deviation of the count of errors.
   */
  private static double cost(float[][] matrix, SvmProblem problem, Task task) {
    List<float[][]> kernel = List.<float[][]>of(matrix);
    SvmTrial hard = SvmSearch.compare(kernel, problem, HARD_MARGIN, task).get(0);
    int errors = hard.tested() - hard.right();
    SvmTrial best = errors > 1 ? SvmSearch.compare(kernel, problem, null, task).get(0) : hard;
    return (best.right() - hard.right() > Math.sqrt(errors) ? best : hard).cost();
  }

  private static List<Kernel> kernelsFor(KernelTuning tuning) {
    boolean polynomial =
        tuning.degree() != null || tuning.uncertainty() != null || tuning.components() != null;
    boolean subspace = tuning.dimension() != null;
    return polynomial == subspace
        ? List.of(Kernel.MEAN_POLYNOMIAL, Kernel.PROJECTION)
        : List.of(polynomial ? Kernel.MEAN_POLYNOMIAL : Kernel.PROJECTION);
  }

  private List<KernelTrial> audition(Descriptor descriptor, TrainingSet sample, Task task) {
    List<FrameSet> sequences = Description.viewOfEach(sample.sequences(), descriptor.key());
    SvmProblem problem = SvmProblem.of(sample);
    List<KernelTrial> auditions = new ArrayList<>();
    for (Kernel kernel : kernels) {
      int[] orders = orders(kernel, sequences);
      if (orders.length > 0) {
        float[][][] matrices = kernel.gallery(sequences, orders).similarities(task);
        for (int i = 0; i < orders.length; i++) {
          auditions.add(
              KernelTrial.of(
                  new KernelTerm(descriptor, kernel, orders[i]), matrices[i], problem, task));
        }
      }
    }
    return auditions;
  }

  /**
   * Few candidates, since each is one more chance to win by luck. A subspace gets half as many
   * directions as a sequence has frames: the later ones are noise.
   */
  private int[] orders(Kernel kernel, List<FrameSet> sequences) {
    if (kernels.size() == 1 || tuning.dimension() != null) {
      return tuning.orders(kernel, sequences);
    }
    if (!kernel.onSubspaces()) {
      return DEGREES;
    }
    int medianLength =
        sequences.stream()
            .mapToInt(FrameSet::length)
            .sorted()
            .toArray()[(sequences.size() - 1) / 2];
    return IntStream.of(Math.min(MOST_DIMENSION, medianLength / 2)).filter(m -> m > 1).toArray();
  }

  /** The best order of each descriptor and kernel, if worth keeping, with shares that sum to 1. */
  private static Map<KernelTrial, Double> shares(List<KernelTrial> auditions) {
    record Pair(Descriptor descriptor, Kernel kernel) {}
    Map<Pair, KernelTrial> bests = new LinkedHashMap<>();
    for (KernelTrial audition : auditions) {
      bests.merge(
          new Pair(audition.ingredient().descriptor(), audition.ingredient().kernel()),
          audition,
          BinaryOperator.minBy(Comparator.comparingDouble(tried -> tried.merit().loss())));
    }
    Map<KernelTrial, Double> shares = new LinkedHashMap<>();
    bests.values().forEach(best -> shares.put(best, Math.pow(best.merit().loss(), -DECISIVENESS)));
    double all = sum(shares.values());
    shares.values().removeIf(share -> share < LEAST_SHARE * all);
    double kept = sum(shares.values());
    shares.replaceAll((audition, share) -> share / kept);
    return shares;
  }

  /** Divides by the spreads, or a kernel whose similarities all lie near 1 would have no say. */
  private static Blend blend(Map<KernelTrial, Double> shares, TrainingSet training) {
    Map<KernelTerm, Double> weights = new LinkedHashMap<>();
    shares.forEach(
        (audition, share) -> weights.put(audition.ingredient(), share / audition.spread()));
    return new Blend(weights, training.sequences());
  }

  private static double shareOf(Descriptor descriptor, Map<KernelTrial, Double> shares) {
    return shares.entrySet().stream()
        .filter(share -> share.getKey().ingredient().descriptor().key().equals(descriptor.key()))
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }

  private static double sum(Collection<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).sum();
  }

  private String recipe(Map<KernelTrial, Double> shares) {
    return shares.entrySet().stream()
        .map(
            share ->
                (shares.size() > 1 ? Math.round(100 * share.getValue()) + "% " : "")
                    + share.getKey().ingredient().describe(tuning))
        .collect(Collectors.joining(" and "));
  }
}
