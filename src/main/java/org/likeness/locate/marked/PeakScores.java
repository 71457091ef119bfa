package org.likeness.locate.marked;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.likeness.image.Point;
import org.likeness.locate.scan.Peak;

/** The scores of a filter's peaks in the marked pictures, sorted by what is known of them. */
public final class PeakScores {
  /** Lower peaks are never hits. */
  public static final double LEAST_SCORE = 0.1;

  /** The score of a mark that has no peak. */
  public static final double MISSED = -1;

  private static final int STEPS = 1000;

  /** Each mistake makes a threshold less likely by this exponent. */
  private static final double MISTAKE = 0.5;

  /** A negative says outright that a hit is wrong. */
  private static final double NEGATIVE_MISTAKES = 3;

  /** Outside complete regions only misses show, so many marks count no more than this many. */
  private static final double MOST_LOOSE_MARKS = 6;

  private final List<Double> all = new ArrayList<>();
  private final List<Double> marks = new ArrayList<>();
  private final List<Double> negatives = new ArrayList<>();
  private final List<Double> completeMarks = new ArrayList<>();
  private final List<Double> completeOthers = new ArrayList<>();

  /**
   * Compares the peaks of each piece, best first, with its marks.
   *
   * @param radius how far a peak may be from its mark
   */
  public PeakScores(List<MarkedPiece> pieces, List<List<Peak>> peaks, double radius) {
    for (int i = 0; i < pieces.size(); i++) {
      add(pieces.get(i), peaks.get(i), radius);
    }
  }

  private void add(MarkedPiece piece, List<Peak> peaks, double radius) {
    List<Point> clicks = new ArrayList<>(piece.marks());
    clicks.addAll(piece.negatives());
    int[] pairs = HitTally.pair(peaks.stream().map(Peak::centre).toList(), clicks, radius);
    double[] scores = new double[clicks.size()];
    Arrays.fill(scores, MISSED);
    for (int i = 0; i < pairs.length; i++) {
      Peak peak = peaks.get(i);
      all.add(peak.score());
      if (pairs[i] >= 0) {
        scores[pairs[i]] = peak.score();
      }
      if ((pairs[i] < 0 || pairs[i] >= piece.marks().size())
          && piece.complete().test(peak.centre())) {
        completeOthers.add(peak.score());
      }
    }
    for (int i = 0; i < scores.length; i++) {
      (i < piece.marks().size() ? marks : negatives).add(scores[i]);
      if (i < piece.marks().size() && piece.complete().test(clicks.get(i))) {
        completeMarks.add(scores[i]);
      }
    }
  }

  /** The scores of all the peaks. */
  public List<Double> all() {
    return all;
  }

  /** Whether anything is known not to be an object. */
  public boolean knowsOthers() {
    return !negatives.isEmpty() || !completeMarks.isEmpty();
  }

  public int hits(double threshold) {
    return reaching(all, threshold);
  }

  public int negativesHit(double threshold) {
    return reaching(negatives, threshold);
  }

  /**
   * The mean of the thresholds, each weighed by how likely it was beforehand and by how few
   * mistakes it makes. A few marks move it little, and a complete picture decides it.
   *
   * @param prior the logarithm of the first of those weights
   */
  public double threshold(DoubleUnaryOperator prior) {
    double[] logs =
        IntStream.range(0, STEPS)
            .mapToDouble(i -> prior.applyAsDouble(step(i)) - MISTAKE * mistakes(step(i)))
            .toArray();
    double best = Arrays.stream(logs).max().orElseThrow();
    double sum = 0;
    double weights = 0;
    for (int i = 0; i < STEPS; i++) {
      double weight = Math.exp(logs[i] - best);
      sum += weight * step(i);
      weights += weight;
    }
    return sum / weights;
  }

  /**
   * How the filter does in the complete regions, if they hold any object.
   *
   * @param heldOut the share of the marks that are found by filters which did not learn from them
   */
  Optional<HitTally> inCompleteRegions(double threshold, double heldOut) {
    double flattery = Math.max(0, (double) reaching(marks, threshold) / marks.size() - heldOut);
    int matched =
        (int)
            Math.max(
                0,
                Math.round(reaching(completeMarks, threshold) - flattery * completeMarks.size()));
    return Optional.of(
            new HitTally(
                completeMarks.size(), matched + reaching(completeOthers, threshold), matched))
        .filter(tally -> tally.marks() > 0);
  }

  private double mistakes(double threshold) {
    int missedInside = completeMarks.size() - reaching(completeMarks, threshold);
    int missedOutside = marks.size() - reaching(marks, threshold) - missedInside;
    int outside = marks.size() - completeMarks.size();
    return missedInside
        + reaching(completeOthers, threshold)
        + missedOutside * Math.min(1, (MOST_LOOSE_MARKS + negatives.size()) / Math.max(1, outside))
        + NEGATIVE_MISTAKES * reaching(negatives, threshold);
  }

  private static double step(int i) {
    return LEAST_SCORE + (1 - LEAST_SCORE) * i / STEPS;
  }

  private static int reaching(List<Double> scores, double threshold) {
    int count = 0;
    for (double score : scores) {
      count += score >= threshold ? 1 : 0;
    }
    return count;
  }
}
