package org.likeness.threshold;

import java.util.Arrays;
import org.likeness.method.Scores;

/**
 * Puts the resemblance of a short probe on the scale of the training sequences. Averaging over n
 * frames leaves 1/n of their scatter, so a true probe's distance 1 − s is linear in 1/n.
 *
 * @param usualLength the frames of the median training sequence, above 1
 * @param stretch how many times as far a single frame lies, at the threshold
 */
public record ShortProbes(int usualLength, double stretch) {
  public ShortProbes {
    if (usualLength < 2 || !(stretch >= 1 && Double.isFinite(stretch))) {
      throw new IllegalArgumentException("the allowance for short probes is out of range");
    }
  }

  Scores allowFor(Scores scores, int length) {
    if (length >= usualLength) {
      return scores;
    }
    double shortness = (1.0 / length - 1.0 / usualLength) / (1 - 1.0 / usualLength);
    double divisor = 1 + (stretch - 1) * shortness;
    return new Scores(
        Arrays.stream(scores.resemblance()).map(score -> 1 - (1 - score) / divisor).toArray(),
        scores.preference());
  }
}
