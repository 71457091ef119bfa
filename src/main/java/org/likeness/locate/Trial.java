package org.likeness.locate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.likeness.image.Point;

/**
 * A filter, and how it does on the marked pictures.
 *
 * @param method the key of its design
 * @param heldOut each example's score from a filter that was designed without it, in rising order
 * @param peaks those of each scene, best first
 */
record Trial(
    String method, Locator locator, double[] heldOut, List<List<Peak>> peaks, Evidence evidence) {
  /** The share of the examples that are found when they are held out. */
  double recall() {
    return (double) Arrays.stream(heldOut).filter(score -> score >= locator.threshold()).count()
        / heldOut.length;
  }

  int hits() {
    return evidence.hits(locator.threshold());
  }

  List<Point> hitsIn(int scene) {
    return peaks.get(scene).stream()
        .filter(peak -> peak.score() >= locator.threshold())
        .map(Peak::centre)
        .toList();
  }

  Optional<Tally> estimate() {
    return evidence.inCompleteRegions(locator.threshold(), recall());
  }
}
