package org.likeness.method.auto;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.MeasuringDescriptor;
import org.likeness.method.NearestLearner;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * How like each label an object is, for flagging the unlike. The SVM's kernel will not do: it heeds
 * only what tells the known labels apart, and a new kind may differ in anything else. So this
 * blends every descriptor, each on the scale of how much it varies within a label. A usual example
 * then scores 0.9, whether its label varies much or little.
 */
final class Resemblance {
  /** That of a usual example from the nearest of its label. */
  static final double USUAL_DISTANCE = 0.1;

  private static final String NAME = "resemblance";
  private static final String SCALES = "resemblance-scales";
  private static final String SHORT_SCALES = "resemblance-short-scales";
  private static final List<Kernel> KERNELS = List.of(Kernel.MEAN_POLYNOMIAL);
  private static final int DEGREE = 2;

  /** The descriptor that tells noise from an object, at little cost. */
  private static final String TEXTURE = "lbp";

  /** A network sees more of what may be new than any one other descriptor. */
  private static final double NETWORK_SAY = 2;

  /** Added for the whole blend: what tells the labels apart tends to tell new kinds too. */
  private static final double EARNED_SAY = 3;

  /** The mean of many frames keeps this share of the distance between single ones. */
  private static final double LASTING = 0.25;

  private final TrainingSet training;
  private final List<Descriptor> descriptors;
  private final Blend blend;
  private final Optional<Variation> variation;

  /** What each label's distances are multiplied by. */
  private final double[] scales;

  /** The same for a probe that is too short to show its variation. */
  private final double[] shortScales;

  private Resemblance(
      TrainingSet training,
      List<Descriptor> descriptors,
      Blend blend,
      Optional<Variation> variation,
      double[] scales,
      double[] shortScales) {
    this.training = training;
    this.descriptors = descriptors;
    this.blend = blend;
    this.variation = variation;
    this.scales = scales;
    this.shortScales = shortScales;
  }

  /** A resemblance, with each training sequence's to those of the other folds. */
  record Tested(Resemblance resemblance, List<Scores> heldOut) {}

  /** Weighs the descriptors on a sample of the training set. */
  static Tested fit(
      TrainingSet training, TrainingSet sample, Scalings scalings, Shares shares, Task task) {
    Map<KernelTerm, Double> weights = new LinkedHashMap<>();
    double says = 0;
    List<Descriptor> needed = needed(scalings.descriptors(), shares);
    for (Descriptor descriptor : needed) {
      KernelTerm term =
          new KernelTerm(descriptor, KERNELS.get(0), DEGREE, scalings.forResemblance(descriptor));
      double earned =
          descriptor instanceof MeasuringDescriptor ? 0 : EARNED_SAY * shares.of(descriptor);
      double say = earned + (descriptor instanceof AnyNetwork ? NETWORK_SAY : 1);
      double assumed =
          descriptor.usualDistance() * (LASTING + (1 - LASTING) / sample.medianLength());
      List<Scores> nearest = NearestLearner.heldOut(sample, term.matrix(sample.sequences(), task));
      weights.put(term, say / new Spreads(nearest, sample, assumed).usual());
      says += say;
    }
    Blend blend = new Blend(weights, training.sequences(), task);
    Optional<Variation> variation = Variation.fit(training, sample, needed, task);
    float[][] matrix = blend.matrix(task);
    double assumed = says / weights.values().stream().mapToDouble(Double::doubleValue).sum();
    double[] shortScales =
        scales(new Spreads(NearestLearner.heldOut(training, matrix), training, assumed), training);
    variation.ifPresent(known -> known.adjust(matrix, task));
    List<Scores> nearest = NearestLearner.heldOut(training, matrix);
    Spreads spreads = new Spreads(nearest, training, assumed);
    double[] scales = scales(spreads, training);
    List<Scores> heldOut = new ArrayList<>();
    for (int i = 0; i < nearest.size(); i++) {
      double[] scores = nearest.get(i).resemblance().clone();
      for (int label = 0; label < scores.length; label++) {
        double scale =
            label == training.labels()[i] ? USUAL_DISTANCE / spreads.without(i) : scales[label];
        scores[label] = 1 - (1 - scores[label]) * scale;
      }
      heldOut.add(Scores.of(scores));
    }
    return new Tested(
        new Resemblance(training, scalings.descriptors(), blend, variation, scales, shortScales),
        heldOut);
  }

  private static double[] scales(Spreads spreads, TrainingSet training) {
    return IntStream.range(0, training.labelCount())
        .mapToDouble(label -> USUAL_DISTANCE / spreads.of(label))
        .toArray();
  }

  /** Where measurements alone tell the labels apart, a probe is spared all but the quickest. */
  private static List<Descriptor> needed(List<Descriptor> descriptors, Shares shares) {
    boolean measured =
        descriptors.stream()
            .allMatch(each -> each instanceof MeasuringDescriptor || shares.of(each) == 0);
    return descriptors.stream()
        .filter(each -> !measured || shares.of(each) > 0 || each.key().equals(TEXTURE))
        .toList();
  }

  static Resemblance restore(TrainingSet training, Scalings scalings, ArrayStore store) {
    Blend blend =
        Blend.restore(
            store,
            NAME,
            scalings.descriptors(),
            KERNELS,
            scalings::forResemblance,
            training.sequences());
    List<Descriptor> read =
        scalings.descriptors().stream().filter(each -> blend.reads(each.key())).toList();
    return new Resemblance(
        training,
        scalings.descriptors(),
        blend,
        Variation.restore(training, read, store),
        store.doubles(SCALES, training.labelCount()),
        store.doubles(SHORT_SCALES, training.labelCount()));
  }

  boolean reads(String descriptor) {
    return blend.reads(descriptor);
  }

  Scorer scorer() {
    return NearestLearner.scorer(
        training,
        this::rows,
        store -> {
          blend.save(store, NAME, descriptors, KERNELS);
          Variation.save(variation, store);
          store.put(SCALES, scales);
          store.put(SHORT_SCALES, shortScales);
        });
  }

  private float[][] rows(List<Description> probes, Task task) {
    float[][] rows = blend.rows(probes, task);
    variation.ifPresent(known -> known.adjust(probes, rows, task));
    for (int i = 0; i < rows.length; i++) {
      float[] row = rows[i];
      Description probe = probes.get(i);
      double[] byLabel =
          variation.stream().allMatch(known -> known.covers(probe)) ? scales : shortScales;
      for (int j = 0; j < row.length; j++) {
        row[j] = (float) (1 - (1.0 - row[j]) * byLabel[training.labels()[j]]);
      }
    }
    return rows;
  }
}
