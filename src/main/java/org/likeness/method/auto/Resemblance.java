package org.likeness.method.auto;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.method.NearestLearner;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.Trials;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * How like each label an object is, for flagging the unlike. The SVM's kernel will not do: it heeds
 * only what tells the known labels apart, and a new kind may differ in anything else. So this
 * blends every descriptor, each on the scale of how much it varies within a label.
 */
public final class Resemblance {
  private static final String NAME = "resemblance";
  private static final List<Kernel> KERNELS = List.of(Kernel.MEAN_POLYNOMIAL);
  private static final int DEGREE = 2;

  /** Added to a descriptor's share of the SVM's kernel, so that an unused one keeps a say. */
  private static final double BASE_SHARE = 0.5;

  private final TrainingSet training;
  private final List<DescriptorKind> descriptors;
  private final Blend blend;

  private Resemblance(TrainingSet training, List<DescriptorKind> descriptors, Blend blend) {
    this.training = training;
    this.descriptors = descriptors;
    this.blend = blend;
  }

  /** Takes the scales from {@code sample}, a part of the training set. */
  static Resemblance fit(
      TrainingSet training,
      TrainingSet sample,
      List<DescriptorKind> descriptors,
      ToDoubleFunction<DescriptorKind> share,
      Task task) {
    Map<KernelTerm, Double> weights = new LinkedHashMap<>();
    for (DescriptorKind descriptor : descriptors) {
      KernelTerm ingredient = new KernelTerm(descriptor, KERNELS.get(0), DEGREE);
      float[][] matrix = ingredient.gallery(sample.sequences()).similarities(task)[0];
      weights.put(
          ingredient,
          (BASE_SHARE + share.applyAsDouble(descriptor)) / usualDistance(sample, matrix));
    }
    return new Resemblance(training, descriptors, new Blend(weights, training.sequences()));
  }

  static Resemblance restore(
      TrainingSet training, List<DescriptorKind> descriptors, ArrayStore store) {
    return new Resemblance(
        training,
        descriptors,
        Blend.restore(store, NAME, descriptors, KERNELS, training.sequences()));
  }

  public void save(ArrayStore store) {
    blend.save(store, NAME, descriptors, KERNELS);
  }

  /** Each probe's similarities to the training sequences. */
  public float[][] rows(List<Description> probes, Task task) {
    return blend.rows(probes, task);
  }

  /** The scores of some probes, with this resemblance in place of their own. */
  public List<Scores> applyTo(List<Scores> scores, List<Description> probes, Task task) {
    float[][] rows = rows(probes, task);
    return joined(
        Arrays.stream(rows).map(row -> NearestLearner.nearest(training, row, -1)).toList(), scores);
  }

  /** As {@link #applyTo}, for the held-out scores of the training set. */
  List<Scores> applyToHeldOut(List<Scores> heldOut, Task task) {
    return heldOut.isEmpty()
        ? heldOut
        : joined(NearestLearner.heldOut(training, blend.matrix(task)), heldOut);
  }

  private static List<Scores> joined(List<Scores> nearest, List<Scores> ranking) {
    return IntStream.range(0, ranking.size())
        .mapToObj(i -> new Scores(nearest.get(i).resemblance(), ranking.get(i).preference()))
        .toList();
  }

  /** From a sequence to the nearest of its label in another fold; 1 where there is none. */
  private static double usualDistance(TrainingSet training, float[][] matrix) {
    double[] genuine =
        Trials.of(NearestLearner.heldOut(training, matrix), training.labels()).genuine();
    return Math.max(KernelTrial.LEAST_SPREAD, 1 - Arrays.stream(genuine).average().orElse(0));
  }
}
