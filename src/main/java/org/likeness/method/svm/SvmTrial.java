package org.likeness.method.svm;

import java.util.List;

/**
 * How an SVM did on held-out sequences.
 *
 * @param kernel the index of its matrix among the candidates
 * @param right how many got their own label
 * @param tested how many had a label that was trained, among others; with 0, nothing was learned
 * @param loss the squared shortfall of their margins, summed; it settles ties between few tests
 */
public record SvmTrial(int kernel, double cost, int right, int tested, double loss) {
  /** Losses within this share of each other differ only by where the solver stopped. */
  private static final double SAME_LOSS = 1e-3;

  /** The most accurate trial, then that with the widest margins, then the first. */
  public static SvmTrial best(List<SvmTrial> trials) {
    return trials.stream().reduce((best, next) -> next.beats(best) ? next : best).orElseThrow();
  }

  private boolean beats(SvmTrial other) {
    return right == other.right ? loss < (1 - SAME_LOSS) * other.loss : right > other.right;
  }

  /** The sum of this trial and the same on another fold. */
  SvmTrial plus(SvmTrial other) {
    return new SvmTrial(
        kernel, cost, right + other.right, tested + other.tested, loss + other.loss);
  }
}
