package org.likeness.threshold;

import java.util.Arrays;
import java.util.List;
import org.likeness.image.Cropper;
import org.likeness.method.Fit;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.Trials;
import org.likeness.task.Task;

/**
 * Turns scores into chances: the softmax of the preferences, at the sharpness that best foretold
 * the held-out examples (temperature scaling, Guo et al. 2017).
 *
 * @param fading how far below the threshold a chance has fallen to 1/e of itself
 */
public record Probabilities(double sharpness, double fading) {
  /** The log odds of a usual answer against the runner-up, before any example is looked at. */
  private static final double USUAL_LOG_ODDS = 4;

  /** The deviation of their logarithm. A few examples that are all right prove no certainty. */
  private static final double DOUBT = 0.5;

  /** The share of examples that is allowed to be labelled at random. */
  private static final double MISLABELLED = 0.005;

  private static final int MOST_TRIALS = 1000;
  private static final int MOST_GUESSES = 16;
  private static final int STEPS = 30;
  private static final double STEP = 0.08;
  private static final double TINY = 1e-9;

  public Probabilities {
    if (!(sharpness > 0 && fading > 0)) {
      throw new IllegalArgumentException("the probabilities are out of range");
    }
  }

  /** Fits them to held-out scores. Where there are none, the examples' own give the scale. */
  public static Probabilities of(TrainingSet training, Fit fit, Threshold threshold, Task task) {
    int[] known = Trials.known(fit.heldOut(), training.labels());
    int[] tested =
        Arrays.stream(Cropper.evenlySpaced(known.length, MOST_TRIALS)).map(i -> known[i]).toArray();
    List<Scores> scores =
        tested.length > 0
            ? Arrays.stream(tested).mapToObj(fit.heldOut()::get).toList()
            : fit.scorer()
                .score(
                    Arrays.stream(Cropper.evenlySpaced(training.count(), MOST_GUESSES))
                        .mapToObj(training.sequences()::get)
                        .toList(),
                    task);
    double usual =
        USUAL_LOG_ODDS
            / Math.max(
                TINY,
                scores.stream()
                    .mapToDouble(Probabilities::lead)
                    .filter(Double::isFinite)
                    .average()
                    .orElse(1));
    double height =
        scores.stream().mapToDouble(one -> one.reported(one.best())).average().orElseThrow()
            - threshold.value();
    double best = usual;
    double leastLoss = Double.POSITIVE_INFINITY;
    for (int step = -STEPS; step <= STEPS; step++) {
      double sharpness = usual * Math.exp(step * STEP);
      double loss = Math.pow(step * STEP / DOUBT, 2) / 2;
      for (int i = 0; i < tested.length; i++) {
        double[] chances = softmax(scores.get(i).preference(), sharpness);
        loss -=
            Math.log(
                (1 - MISLABELLED) * chances[training.labels()[tested[i]]]
                    + MISLABELLED / chances.length);
      }
      if (loss < leastLoss) {
        leastLoss = loss;
        best = sharpness;
      }
    }
    return new Probabilities(best, Math.max(TINY, 2 * Math.abs(height)));
  }

  /** The chance of each label, given that the probe has one of them. */
  public double[] of(Scores scores) {
    return softmax(scores.preference(), sharpness);
  }

  /** The chance that a label is right. Below the threshold, the probe may well have none. */
  public double of(Scores scores, int label, Threshold threshold) {
    double shortfall = Math.max(0, threshold.value() - scores.reported(scores.best()));
    return of(scores)[label] * Math.exp(-Math.pow(shortfall / fading, 2));
  }

  private static double lead(Scores scores) {
    int second = scores.bestExcept(scores.best());
    return second < 0
        ? Double.NaN
        : scores.preference()[scores.best()] - scores.preference()[second];
  }

  private static double[] softmax(double[] preference, double sharpness) {
    double most = Double.NEGATIVE_INFINITY;
    for (double value : preference) {
      most = Math.max(most, value);
    }
    double[] chances = new double[preference.length];
    double sum = 0;
    for (int label = 0; label < chances.length; label++) {
      chances[label] = Math.exp(sharpness * (preference[label] - most));
      sum += chances[label];
    }
    for (int label = 0; label < chances.length; label++) {
      chances[label] /= sum;
    }
    return chances;
  }
}
