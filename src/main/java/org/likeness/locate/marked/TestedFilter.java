package org.likeness.locate.marked;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.locate.scan.ObjectFilter;
import org.likeness.locate.scan.Peak;

/**
 * A filter, and how it does on the marked pictures.
 *
 * @param method the key of its design
 * @param heldOut each example's score from a filter that was designed without it, in rising order
 * @param peaks those of each piece, best first
 */
public record TestedFilter(
    String method,
    ObjectFilter detector,
    Size object,
    double threshold,
    double[] heldOut,
    List<List<Peak>> peaks,
    PeakScores scores) {
  /** The share of the examples that are found when they are held out. */
  public double recall() {
    return (double) Arrays.stream(heldOut).filter(score -> score >= threshold).count()
        / heldOut.length;
  }

  public int hits() {
    return scores.hits(threshold);
  }

  public List<Point> hitsIn(int piece) {
    return peaks.get(piece).stream()
        .filter(peak -> peak.score() >= threshold)
        .map(Peak::centre)
        .toList();
  }

  public Optional<HitTally> estimate() {
    return scores.inCompleteRegions(threshold, recall());
  }
}
