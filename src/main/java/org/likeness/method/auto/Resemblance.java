package org.likeness.method.auto;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.Fit;
import org.likeness.method.NearestLearner;
import org.likeness.method.Scorer;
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
  private final List<Descriptor> descriptors;
  private final Blend blend;

  private Resemblance(TrainingSet training, List<Descriptor> descriptors, Blend blend) {
    this.training = training;
    this.descriptors = descriptors;
    this.blend = blend;
  }

  /** Takes the scales from {@code sample}, a part of the training set. */
  static Resemblance fit(
      TrainingSet training,
      TrainingSet sample,
      List<Descriptor> descriptors,
      ToDoubleFunction<Descriptor> share,
      Task task) {
    Map<KernelTerm, Double> weights = new LinkedHashMap<>();
    for (Descriptor descriptor : descriptors) {
      KernelTerm ingredient = new KernelTerm(descriptor, KERNELS.get(0), DEGREE);
      float[][] matrix = ingredient.gallery(sample.sequences()).similarities(task)[0];
      weights.put(
          ingredient,
          (BASE_SHARE + share.applyAsDouble(descriptor)) / usualDistance(sample, matrix));
    }
    return new Resemblance(training, descriptors, new Blend(weights, training.sequences()));
  }

  static Resemblance restore(TrainingSet training, List<Descriptor> descriptors, ArrayStore store) {
    return new Resemblance(
        training,
        descriptors,
        Blend.restore(store, NAME, descriptors, KERNELS, training.sequences()));
  }

  public Scorer scorer() {
    return NearestLearner.scorer(
        training, blend::rows, store -> blend.save(store, NAME, descriptors, KERNELS));
  }

  /** The scorer, with the held-out scores of the training set. */
  Fit asFit(Task task) {
    return new Fit(
        scorer(),
        NAME,
        training.foldCount() > 1
            ? NearestLearner.heldOut(training, blend.matrix(task))
            : List.of());
  }

  /** From a sequence to the nearest of its label in another fold; 1 where there is none. */
  private static double usualDistance(TrainingSet training, float[][] matrix) {
    double[] genuine =
        Trials.of(NearestLearner.heldOut(training, matrix), training.labels()).genuine();
    return Math.max(KernelTrial.LEAST_SPREAD, 1 - Arrays.stream(genuine).average().orElse(0));
  }
}
