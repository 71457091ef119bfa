package org.likeness.evaluate.result;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * One method, trained and tested on one split.
 *
 * @param threshold set without the test data; {@link #ACCEPT_ALL} where a label must be named
 * @param choices what training chose, such as the degree and the cost
 * @param seconds the time to train and to score, without reading and describing the pictures
 */
public record Trial(
    String split, List<Probe> probes, double threshold, String choices, double seconds) {
  /** The threshold that turns nobody away. */
  public static final double ACCEPT_ALL = Double.NEGATIVE_INFINITY;

  /** The candidates that have scores. */
  public BitSet trained() {
    BitSet trained = new BitSet();
    for (Probe probe : probes) {
      for (int i = trained.nextClearBit(0);
          i < probe.scores().length;
          i = trained.nextClearBit(i + 1)) {
        trained.set(i, probe.scores()[i] > Double.NEGATIVE_INFINITY);
      }
    }
    return trained;
  }

  /** The same trial where the best label is the answer, however low its score. */
  public Trial acceptingAll() {
    return with(probes, ACCEPT_ALL);
  }

  /** The same trial, where a probe should be turned away unless its label is enrolled. */
  public Trial withStrangers(IntPredicate enrolled) {
    return with(
        probes.stream().map(p -> enrolled.test(p.truth()) ? p : p.asStranger()).toList(),
        threshold);
  }

  /** The same trial, with its share of the time of work that was done for several. */
  public Trial taking(double share) {
    return new Trial(split, probes, threshold, choices, share);
  }

  /** The same training, with its scores put to another question. */
  public Trial with(List<Probe> otherProbes, double otherThreshold) {
    return new Trial(split, otherProbes, otherThreshold, choices, seconds);
  }
}
