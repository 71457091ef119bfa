package org.likeness.method.auto;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.MeasuringDescriptor;
import org.likeness.method.NearestLearner;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.Trials;
import org.likeness.method.scale.Scaling;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * How like each label an object is, for flagging the unlike. The SVM's kernel will not do: it heeds
 * only what tells the known labels apart, and a new kind may differ in anything else. So this gives
 * every measurement a say, and puts each descriptor on the scale of how much it varies within a
 * label.
 */
final class Resemblance {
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

  /**
   * Takes the scales from {@code sample}, a part of the training set. Where there are measurements,
   * they stand for the descriptors that have no share, which then need not be computed.
   */
  static Resemblance fit(
      TrainingSet training,
      TrainingSet sample,
      List<Descriptor> descriptors,
      Shares shares,
      Optional<Scaling> scaling,
      Task task) {
    Map<KernelTerm, Double> weights = new LinkedHashMap<>();
    for (Descriptor descriptor : descriptors) {
      boolean measures = descriptor instanceof MeasuringDescriptor;
      if (measures || scaling.isEmpty() || shares.of(descriptor) > 0) {
        KernelTerm term =
            new KernelTerm(descriptor, KERNELS.get(0), DEGREE, scaling.filter(any -> measures));
        weights.put(
            term,
            (BASE_SHARE + shares.of(descriptor))
                / usualDistance(sample, term.matrix(sample.sequences(), task)));
      }
    }
    return new Resemblance(training, descriptors, new Blend(weights, training.sequences(), task));
  }

  static Resemblance restore(
      TrainingSet training,
      List<Descriptor> descriptors,
      Optional<Scaling> scaling,
      ArrayStore store) {
    return new Resemblance(
        training,
        descriptors,
        Blend.restore(store, NAME, descriptors, KERNELS, scaling, training.sequences()));
  }

  boolean reads(String descriptor) {
    return blend.reads(descriptor);
  }

  Scorer scorer() {
    return NearestLearner.scorer(
        training, blend::rows, store -> blend.save(store, NAME, descriptors, KERNELS));
  }

  /** Each training sequence's resemblance to those of the other folds. */
  List<Scores> heldOut(Task task) {
    return NearestLearner.heldOut(training, blend.matrix(task));
  }

  /** The median from a sequence to the nearest of its label in another fold; 1 if there is none. */
  private static double usualDistance(TrainingSet training, float[][] matrix) {
    double[] genuine =
        Trials.of(NearestLearner.heldOut(training, matrix), training.labels()).genuine();
    Arrays.sort(genuine);
    return genuine.length == 0
        ? 1
        : Math.max(KernelTrial.LEAST_SPREAD, 1 - genuine[(genuine.length - 1) / 2]);
  }
}
