package org.likeness.locate.template;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.locate.scan.Pose;

/** Learns the least score of a hit. */
public final class TemplateThreshold {
  // Shares of the examples' median score, between which the threshold is sought.
  private static final double LOWEST = 0.3;
  private static final double HIGHEST = 0.8;

  /** A gap above that range is taken if it is this many times as wide, as in smooth noise. */
  private static final double CLEARER = 2;

  /** The weakest examples in a hundred may be wrong marks. */
  private static final double OUTLIERS = 0.01;

  /** Noise scores this many standard deviations once in 10⁸ windows. */
  private static final double NOISE_DEVIATIONS = 5.6;

  private static final double ABOVE_BACKGROUND = 1.1;

  /**
   * Neither noise nor background raises the threshold past this share of the median, unless every
   * example beats the background.
   */
  private static final double CEILING = 0.9;

  private TemplateThreshold() {}

  /**
   * The middle of the widest gap among the scores below the weakest example's. A gap, and not the
   * best score of anything unmarked, because users seldom mark every object.
   *
   * @param heldOut the examples' scores, in rising order
   * @param met the scores of all peaks in the marked pictures
   * @param background the best score in pictures that hold no object, or 0
   */
  static double of(double[] heldOut, double[] met, double background, TemplateWeights template) {
    double median = heldOut[heldOut.length / 2];
    double low = LOWEST * median;
    double weakest =
        Arrays.stream(heldOut)
            .skip((long) (OUTLIERS * heldOut.length))
            .filter(score -> score > low)
            .findFirst()
            .orElse(median);
    Gap lenient = Gap.widest(met, low, Math.min(HIGHEST * median, weakest));
    Gap any = Gap.widest(met, low, weakest);
    Gap gap = any.width() > CLEARER * lenient.width() ? any : lenient;
    double floor = Math.max(noiseLevel(template), ABOVE_BACKGROUND * background);
    double ceiling =
        Math.max(CEILING * median, background < weakest ? (background + weakest) / 2 : 0);
    return Math.max(gap.middle(), Math.min(floor, ceiling));
  }

  /**
   * A threshold that keeps noise out in a pose as well as it does upright. A smaller window has
   * fewer pixels, so noise scores more in it.
   */
  static double inPose(double threshold, TemplateWeights template, Pose pose) {
    if (pose.scale() >= 1) {
      return threshold;
    }
    double fisher = Math.log((1 + threshold) / (1 - threshold)) / 2;
    double deviations = Math.min(NOISE_DEVIATIONS, fisher / template.noiseDeviation());
    return Math.max(threshold, Math.tanh(deviations * template.posed(pose).noiseDeviation()));
  }

  /** The score that white noise all but never reaches. */
  public static double noiseLevel(TemplateWeights template) {
    // Fisher's transformation, which keeps the level below 1 in small windows.
    return Math.tanh(NOISE_DEVIATIONS * template.noiseDeviation());
  }

  /** A range that holds no score. */
  private record Gap(double from, double to) {
    static Gap widest(double[] met, double low, double high) {
      double[] scores =
          DoubleStream.concat(
                  DoubleStream.of(low, high),
                  Arrays.stream(met).filter(score -> score > low && score < high))
              .sorted()
              .toArray();
      return IntStream.range(1, scores.length)
          .mapToObj(i -> new Gap(scores[i - 1], scores[i]))
          .max(Comparator.comparingDouble(Gap::width))
          .orElseThrow();
    }

    double width() {
      return to - from;
    }

    double middle() {
      return (from + to) / 2;
    }
  }
}
