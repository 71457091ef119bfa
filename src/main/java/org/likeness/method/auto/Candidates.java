package org.likeness.method.auto;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.algebra.Vectors;
import org.likeness.descriptor.CutoutDescriptor;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.MeasuringDescriptor;
import org.likeness.method.KernelTuning;
import org.likeness.method.TrainingSet;
import org.likeness.method.scale.Cuts;
import org.likeness.method.scale.LabelledFrames;
import org.likeness.method.scale.Scaling;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.task.Task;

/**
 * The terms that are worth trying. They are few, since each is one more chance to win by luck.
 *
 * @param kernels one, or the mean polynomial and the projection kernel
 */
record Candidates(List<Descriptor> descriptors, List<Kernel> kernels, KernelTuning tuning) {
  private static final int MOST_DIMENSION = 20;
  private static final int LEAST_DEGREE = 2;

  /**
   * The degree is set so that two frames at the mean distance have a similarity of e to the −0.8.
   */
  private static final double FALL = 0.8;

  /** Null leaves the kernel open. A tuning that suits only one kernel fixes it. */
  static Candidates of(List<Descriptor> descriptors, @Nullable Kernel kernel, KernelTuning tuning) {
    boolean polynomial =
        tuning.degree() != null || tuning.uncertainty() != null || tuning.components() != null;
    boolean subspace = tuning.dimension() != null;
    List<Kernel> open =
        polynomial == subspace
            ? List.of(Kernel.MEAN_POLYNOMIAL, Kernel.PROJECTION)
            : List.of(polynomial ? Kernel.MEAN_POLYNOMIAL : Kernel.PROJECTION);
    List<Kernel> kernels = kernel == null ? open : List.of(kernel);
    return new Candidates(descriptors, kernels.stream().map(tuning::variantOf).toList(), tuning);
  }

  /** Tries each term. */
  List<KernelTrial> tryOn(TrainingSet sample, Scalings scalings, Task task) {
    List<KernelTrial> trials = new ArrayList<>();
    for (Descriptor descriptor : descriptors) {
      Optional<Scaling> scaling = scalings.forRanking(descriptor);
      List<FrameSet> frames = KernelTerm.frames(descriptor, scaling, sample.sequences(), task);
      for (Kernel kernel : kernels) {
        int[] orders = orders(descriptor, kernel, frames, sample.medianLength());
        if (orders.length == 0) {
          continue;
        }
        List<float[][][]> byFold =
            descriptor instanceof MeasuringDescriptor && sample.foldCount() > 1
                ? task.map(
                    "Weighing measurements",
                    IntStream.range(0, sample.foldCount()).boxed().toList(),
                    fold ->
                        kernel
                            .gallery(scaledWithout(fold, descriptor, sample, task), orders)
                            .similarities(task))
                : Collections.nCopies(
                    sample.foldCount(), kernel.gallery(frames, orders).similarities(task));
        for (int i = 0; i < orders.length; i++) {
          int layer = i;
          trials.add(
              KernelTrial.of(
                  new KernelTerm(descriptor, kernel, orders[i], scaling),
                  byFold.stream().map(all -> all[layer]).toList(),
                  sample,
                  task));
        }
      }
    }
    return trials;
  }

  /** The cuts are learned from labels, so those that score a fold must not have seen it. */
  private static List<FrameSet> scaledWithout(
      int fold, Descriptor measuring, TrainingSet sample, Task task) {
    Cuts cuts = Cuts.fit(LabelledFrames.of(sample, sample.outsideFold(fold), measuring.key()));
    return KernelTerm.frames(measuring, Optional.of(cuts), sample.sequences(), task);
  }

  /** A subspace gets half as many directions as a sequence has frames: the later ones are noise. */
  static int dimension(int frames) {
    return Math.min(MOST_DIMENSION, frames / 2);
  }

  /** A subspace suits histograms, whose frames mix linearly, and is not tried on other vectors. */
  private int[] orders(
      Descriptor descriptor, Kernel kernel, List<FrameSet> sequences, int medianLength) {
    int[] tuned = tuning.orders(kernel, sequences);
    if (!kernel.onSubspaces()) {
      return tuned.length == 1 ? tuned : new int[] {degree(sequences)};
    }
    if (kernels.size() == 1 || tuning.dimension() != null) {
      return tuned;
    }
    int dimension = dimension(medianLength);
    return dimension > 1 && !(descriptor instanceof CutoutDescriptor)
        ? new int[] {dimension}
        : new int[0];
  }

  /** The mean cosine between all frames is the squared length of their mean. */
  private static int degree(List<FrameSet> sequences) {
    float[] mean = new float[sequences.get(0).dimension()];
    for (FrameSet sequence : sequences) {
      for (int frame = 0; frame < sequence.length(); frame++) {
        Vectors.addScaled(
            mean, sequence.unitFrame(frame), sequence.weight(frame) / sequences.size());
      }
    }
    double cosine = 0;
    for (float value : mean) {
      cosine += value * value;
    }
    double degree = FALL / Math.max(KernelTrial.LEAST_SPREAD, 1 - cosine);
    return (int) Math.max(LEAST_DEGREE, Math.min(KernelTuning.MOST_DEGREE, Math.round(degree)));
  }
}
