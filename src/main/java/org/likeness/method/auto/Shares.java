package org.likeness.method.auto;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.MeasuringDescriptor;
import org.likeness.method.HeldOutAccuracy;
import org.likeness.method.KernelTuning;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.Kernel;

/**
 * Each term's part in a blend. One that is clearly better takes all. Close ones share, which is
 * steadier than a choice between them, and often better than either.
 *
 * @param parts they sum to 1
 */
record Shares(List<KernelTrial> trials, double[] parts) {
  /** Twice the loss gives half the share. */
  private static final double DECISIVENESS = 1;

  /** Added to that for long sequences, whose scores owe less to luck. */
  private static final double FOR_MANY_FRAMES = 3;

  /** A term with so many times the least loss is not worth the time that it adds to a probe. */
  private static final double HOPELESS = 3;

  /** Nor is one below this part of the largest share. */
  private static final double LEAST = 0.1;

  /** Measurements that make no error, with less misfit than this, leave nothing to add. */
  private static final double FLAWLESS = 0.1;

  /** Shares out by how the best order of each descriptor and kernel did on some sequences. */
  static Shares of(List<KernelTrial> trials, TrainingSet sample, int[] sequences) {
    record Pair(Descriptor descriptor, Kernel kernel) {}
    record Merit(KernelTrial trial, HeldOutAccuracy accuracy, double share) {}
    // Where examples of one session test each other, even a clear lead may not hold in another.
    boolean trusted = sample.labelsOfOneSession().isEmpty();
    double power =
        trusted
            ? DECISIVENESS + FOR_MANY_FRAMES * (1 - 1.0 / sample.medianLength())
            : DECISIVENESS / 2;
    double least = trusted ? Math.max(LEAST, Math.pow(HOPELESS, -power)) : LEAST;
    Map<Pair, Merit> bests = new LinkedHashMap<>();
    for (KernelTrial trial : trials) {
      HeldOutAccuracy accuracy = trial.merit(sequences, sample.labels());
      bests.merge(
          new Pair(trial.term().descriptor(), trial.term().kernel()),
          new Merit(trial, accuracy, Math.pow(accuracy.loss(), -power)),
          BinaryOperator.maxBy(Comparator.comparingDouble(Merit::share)));
    }
    Merit best = Collections.max(bests.values(), Comparator.comparingDouble(Merit::share));
    if (trusted
        && best.trial().term().descriptor() instanceof MeasuringDescriptor
        && isFlawless(best.accuracy())) {
      return new Shares(List.of(best.trial()), new double[] {1});
    }
    List<Merit> kept =
        bests.values().stream().filter(merit -> merit.share() >= least * best.share()).toList();
    double sum = kept.stream().mapToDouble(Merit::share).sum();
    return new Shares(
        kept.stream().map(Merit::trial).toList(),
        kept.stream().mapToDouble(merit -> merit.share() / sum).toArray());
  }

  private static boolean isFlawless(HeldOutAccuracy accuracy) {
    return accuracy.right() == accuracy.tested() && accuracy.misfit() < FLAWLESS;
  }

  /** Divides by the spreads, or a kernel whose similarities all lie near 1 would have no say. */
  Map<KernelTerm, Double> weights() {
    Map<KernelTerm, Double> weights = new LinkedHashMap<>();
    for (int i = 0; i < parts.length; i++) {
      weights.put(trials.get(i).term(), parts[i] / trials.get(i).spread());
    }
    return weights;
  }

  /** The blend's similarities within the sample, while a fold is held out. */
  float[][] matrix(int fold) {
    return Blend.mix(
        weights().values().stream().mapToDouble(Double::doubleValue).toArray(),
        i ->
            Arrays.stream(trials.get(i).matrices().get(fold))
                .map(float[]::clone)
                .toArray(float[][]::new));
  }

  /** The spread of the blend. */
  double spread() {
    return 1 / weights().values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** That of all the terms of one descriptor. */
  double of(Descriptor descriptor) {
    return IntStream.range(0, parts.length)
        .filter(i -> trials.get(i).term().descriptor().key().equals(descriptor.key()))
        .mapToDouble(i -> parts[i])
        .sum();
  }

  String describe(KernelTuning tuning) {
    return IntStream.range(0, parts.length)
        .mapToObj(
            i ->
                (parts.length > 1 ? Math.round(100 * parts[i]) + "% " : "")
                    + trials.get(i).term().describe(tuning))
        .collect(Collectors.joining(" and "));
  }
}
