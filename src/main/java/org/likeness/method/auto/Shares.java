package org.likeness.method.auto;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.descriptor.Descriptor;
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
  /** Twice the loss gives a quarter of the share. */
  private static final double DECISIVENESS = 2;

  /** Where examples of one session test each other, even a clear lead may not hold in another. */
  private static final double WITHIN_SESSIONS = 0.5;

  /** Below this part of the largest share, a term is not worth the time that it adds to a probe. */
  private static final double LEAST = 0.1;

  /** Shares out by how the best order of each descriptor and kernel did on some sequences. */
  static Shares of(List<KernelTrial> trials, TrainingSet sample, int[] sequences) {
    record Pair(Descriptor descriptor, Kernel kernel) {}
    record Merit(KernelTrial trial, double share) {}
    double power = sample.labelsOfOneSession().isEmpty() ? DECISIVENESS : WITHIN_SESSIONS;
    Map<Pair, Merit> bests = new LinkedHashMap<>();
    for (KernelTrial trial : trials) {
      bests.merge(
          new Pair(trial.term().descriptor(), trial.term().kernel()),
          new Merit(trial, Math.pow(trial.merit(sequences, sample.labels()).loss(), -power)),
          BinaryOperator.maxBy(Comparator.comparingDouble(Merit::share)));
    }
    double most = bests.values().stream().mapToDouble(Merit::share).max().orElseThrow();
    List<Merit> kept =
        bests.values().stream().filter(merit -> merit.share() >= LEAST * most).toList();
    double sum = kept.stream().mapToDouble(Merit::share).sum();
    return new Shares(
        kept.stream().map(Merit::trial).toList(),
        kept.stream().mapToDouble(merit -> merit.share() / sum).toArray());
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
