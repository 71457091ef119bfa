package org.likeness.evaluate.result;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.method.Scores;

/**
 * One test sequence, scored.
 *
 * @param partner the other sequence of a pair, or {@link #ALONE}
 * @param truth the right candidate; {@code scores.length} where none is right
 * @param scores one for each candidate; negative infinity for one that was not trained
 */
public record Probe(int sequence, int partner, int truth, double[] scores) {
  /** The partner of a probe that is not part of a pair. */
  public static final int ALONE = -1;

  /** A probe with one score, for a question whose right answer is yes or no. */
  public static Probe ofYesOrNo(int sequence, int partner, boolean yes, double score) {
    return new Probe(sequence, partner, yes ? 0 : 1, new double[] {score});
  }

  /** The same scores, for a probe whose own label was not enrolled. */
  public Probe asStranger() {
    return new Probe(sequence, partner, scores.length, scores);
  }

  /** This probe where no face was found in it. */
  public Probe unscored() {
    double[] none = new double[scores.length];
    Arrays.fill(none, Double.NEGATIVE_INFINITY);
    return new Probe(sequence, partner, truth, none);
  }

  public boolean isScored() {
    return bestScore() > Double.NEGATIVE_INFINITY;
  }

  /** Its sequence, and its partner if it has one. */
  public IntStream sequences() {
    return partner == ALONE ? IntStream.of(sequence) : IntStream.of(sequence, partner);
  }

  /** Whether no candidate is right, so that the probe should be turned away. */
  public boolean isStranger() {
    return truth == scores.length;
  }

  /** The candidate with the highest score; the first of equals. */
  public int best() {
    return Scores.of(scores).best();
  }

  public double bestScore() {
    return scores[best()];
  }

  /** The best candidate if it reaches the threshold, else {@code scores.length}. */
  public int answer(double threshold) {
    int best = best();
    return scores[best] >= threshold && scores[best] > Double.NEGATIVE_INFINITY
        ? best
        : scores.length;
  }

  /** What is equal for the same probe in another split. */
  List<Integer> identity() {
    return List.of(sequence, partner);
  }

  /** The place of the right candidate, from 1. Ties count against it. */
  int rank() {
    int rank = 0;
    for (double score : scores) {
      rank += score >= scores[truth] ? 1 : 0;
    }
    return rank;
  }
}
