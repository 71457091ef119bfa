package org.likeness.locate.round;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.likeness.algebra.Vectors;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.locate.marked.HitTally;
import org.likeness.locate.marked.MarkedPiece;
import org.likeness.locate.marked.PeakScores;
import org.likeness.locate.marked.TestedFilter;
import org.likeness.locate.scan.Peak;
import org.likeness.task.Task;

/** Designs a round filter by maximum margin, jointly over all its planes, with its threshold. */
final class RoundDesign {

  // The penalty on the energy of each plane's output, for objects that are alike and varied.
  private static final double PENALTY_ALIKE = 0.15;
  private static final double PENALTY_VARIED = 0.6;

  private static final double LEAST_PENALTY = 1e-9;

  // With no evidence, a hit has about this share of a typical object's output.
  private static final double THRESHOLD_ALIKE = 0.58;
  private static final double THRESHOLD_VARIED = 0.7;
  private static final double THRESHOLD_DEVIATION = 0.1;

  /** The width over which peaks are counted, in looking for a threshold that few are near. */
  private static final double BANDWIDTH = 0.08;

  private static final double VALLEY = 3;
  private static final double FEW_PEAKS = 0.1;

  /** Whatever the marks say, a blank picture stays this far below the threshold. */
  private static final double ABOVE_BLANK = 0.1;

  private final List<MarkedPiece> pieces;
  private final PlanesOfPieces view;
  private final double radius;
  private final double share;
  private final Size object;
  private final double penalty;
  private final Task task;

  RoundDesign(List<MarkedPiece> pieces, PlanesOfPieces view, EdgeCircle outline, Task task) {
    this.pieces = pieces;
    this.view = view;
    this.task = task;
    penalty = PENALTY_ALIKE + outline.variety() * (PENALTY_VARIED - PENALTY_ALIKE);
    int side = (int) Math.round(outline.diameter());
    object = new Size(side, side);
    share = THRESHOLD_ALIKE + outline.variety() * (THRESHOLD_VARIED - THRESHOLD_ALIKE);
    radius = HitTally.TOLERANCE * outline.diameter();
  }

  /** The filter, unless the marks do not stand out from their pictures. */
  Optional<TestedFilter> tested() {
    RoundSamples samples = new RoundSamples(view.unit());
    for (int i = 0; i < pieces.size(); i++) {
      samples.add(
          view.planes(i),
          view.toSeen(i, pieces.get(i).marks()),
          view.toSeen(i, pieces.get(i).negatives()));
    }
    MarginSolver margin = new MarginSolver(samples.samples(), penalties(samples.variances()));
    double[] weights = margin.solve();
    List<double[]> atMarks = atMarks(peaks(filter(weights, 1)));
    double[] outputs =
        atMarks.stream()
            .filter(values -> values.length > 0)
            .mapToDouble(values -> Vectors.dot(weights, values) + 1)
            .sorted()
            .toArray();
    if (outputs.length == 0) {
      return Optional.empty();
    }
    double typical =
        (outputs[outputs.length / 2] + Arrays.stream(outputs).average().orElseThrow()) / 2;
    RoundFilter filter = filter(weights, typical);
    double blank = filter.weights()[weights.length - 1];
    if (!(blank + ABOVE_BLANK < 1)) {
      return Optional.empty();
    }
    List<List<Peak>> peaks = peaks(filter);
    PeakScores evidence = new PeakScores(pieces, peaks, radius);
    double threshold =
        Math.max(evidence.threshold(prior(evidence.all())), RoundFilter.score(blank + ABOVE_BLANK));
    return Optional.of(
        new TestedFilter(
            RoundFilter.METHOD,
            filter,
            object,
            threshold,
            heldOut(margin, weights, atMarks, typical),
            peaks,
            evidence));
  }

  /** The channels share their penalties, so that one which holds only noise gains no weight. */
  private double[] penalties(double[] variances) {
    int channels = view.channels().count();
    double[] penalties = new double[variances.length + 1];
    for (int plane = 0; plane < variances.length; plane++) {
      int scale = plane % RoundPlanes.PER_CHANNEL;
      penalties[plane] =
          penalty
              * (plane < channels * RoundPlanes.PER_CHANNEL
                  ? IntStream.range(0, channels)
                      .mapToDouble(c -> variances[c * RoundPlanes.PER_CHANNEL + scale])
                      .max()
                      .orElseThrow()
                  : variances[plane]);
    }
    return Arrays.stream(penalties).map(penalty -> penalty + LEAST_PENALTY).toArray();
  }

  /** The filter whose output is 0 on the margin of the background, and 1 at {@code typical}. */
  private RoundFilter filter(double[] weights, double typical) {
    double[] scaled = Arrays.stream(weights).map(weight -> weight / typical).toArray();
    scaled[scaled.length - 1] += 1 / typical;
    return new RoundFilter(view.reduction(), view.unit(), view.channels(), scaled);
  }

  private List<List<Peak>> peaks(RoundFilter filter) {
    return task.map(
        "Searching the pictures",
        IntStream.range(0, pieces.size()).boxed().toList(),
        i -> view.peaks(i, filter, task));
  }

  /** The values of the planes at each mark's peak; none where it has no peak. */
  private List<double[]> atMarks(List<List<Peak>> peaks) {
    List<double[]> values = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      List<Point> centres = peaks.get(i).stream().map(Peak::centre).toList();
      int[] pairs = HitTally.pair(centres, pieces.get(i).marks(), radius);
      int first = values.size();
      pieces.get(i).marks().forEach(mark -> values.add(new double[0]));
      List<Point> seen = view.toSeen(i, centres);
      for (int peak = 0; peak < pairs.length; peak++) {
        if (pairs[peak] >= 0) {
          Point place = seen.get(peak);
          values.set(
              first + pairs[peak],
              RoundSamples.values(view.planes(i), (int) place.x(), (int) place.y()));
        }
      }
    }
    return values;
  }

  private static double[] heldOut(
      MarginSolver margin, double[] whole, List<double[]> atMarks, double typical) {
    double[] scores = new double[atMarks.size()];
    for (int fold = 0; fold < Math.min(RoundSamples.FOLDS, scores.length); fold++) {
      double[] weights = scores.length == 1 ? whole : margin.solveWithout(fold);
      for (int i = fold; i < scores.length; i += RoundSamples.FOLDS) {
        double[] values = atMarks.get(i);
        scores[i] =
            values.length == 0
                ? PeakScores.MISSED
                : RoundFilter.score((Vectors.dot(weights, values) + 1) / typical);
      }
    }
    Arrays.sort(scores);
    return scores;
  }

  /** Prefers a threshold near the usual one, and one that few peaks are near. */
  private DoubleUnaryOperator prior(List<Double> scores) {
    double[] outputs = scores.stream().mapToDouble(RoundFilter::output).toArray();
    double[] found = Arrays.stream(outputs).filter(output -> output > share).sorted().toArray();
    // The many hits tell a typical output better than a dozen marks do.
    double usual = share * (found.length == 0 ? 1 : found[found.length / 2]);
    long clear = 1 + Arrays.stream(outputs).filter(output -> output > 1).count();
    return threshold -> {
      double output = RoundFilter.output(threshold);
      double near = 0;
      for (double other : outputs) {
        double distance = (other - output) / BANDWIDTH;
        near += Math.max(0, 1 - Math.abs(distance) / 2);
      }
      return -Math.pow((output - usual) / THRESHOLD_DEVIATION, 2) / 2
          - VALLEY * Math.log(near / clear + FEW_PEAKS);
    };
  }
}
