package org.likeness.threshold;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.likeness.algebra.Tail;
import org.likeness.descriptor.Description;
import org.likeness.image.Cropper;
import org.likeness.method.Fit;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.Trials;
import org.likeness.sequence.FrameSet;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Sets a threshold from held-out scores, whatever the method and the scale of its scores. */
public final class Thresholds {
  /** Fewer scores than this say too little about a tail. */
  static final int FEWEST_TRIALS = 3;

  /** Keeps a copy of a training sequence on the right side, in spite of rounding. */
  static final double ROUNDING = 1e-5;

  private static final int MOST_GUESSES = 16;

  private Thresholds() {}

  /** The threshold at which a stranger is accepted with the chance {@code far}. */
  public static Threshold forFaces(TrainingSet training, Fit fit, double far, Task task) {
    Trials trials = Trials.of(fit.heldOut(), training.labels());
    if (trials.impostor().length >= FEWEST_TRIALS) {
      return Threshold.at(trials, Math.nextUp(Tail.exceededBy(far, trials.impostor())), aim(far));
    }
    double value = Arrays.stream(trials.genuine()).max().orElse(Double.NEGATIVE_INFINITY);
    return Threshold.at(
        trials,
        Math.max(value - ROUNDING * Math.abs(value), guess(training, fit, 0.99, task)),
        "a strict guess, for want of other people to measure false accepts on");
  }

  static String aim(double far) {
    return Text.format(
        "aimed at accepting %s%% of strangers",
        new BigDecimal(Double.toString(far))
            .movePointRight(2)
            .stripTrailingZeros()
            .toPlainString());
  }

  /** A score part of the way from that of a scrambled training sequence to that of the real one. */
  static double guess(TrainingSet training, Fit fit, double share, Task task) {
    double sum = 0;
    int[] picks = Cropper.evenlySpaced(training.count(), MOST_GUESSES);
    for (int pick : picks) {
      Description real = training.sequences().get(pick);
      List<Scores> scores =
          fit.scorer().score(List.of(real.map(Thresholds::scrambled), real), task);
      int label = training.labels()[pick];
      sum +=
          (1 - share) * scores.get(0).resemblance()[label]
              + share * scores.get(1).resemblance()[label];
    }
    return sum / picks.length;
  }

  private static FrameSet scrambled(FrameSet frames) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, frames.dimension()).boxed().toList());
    Collections.shuffle(order, new Random(0));
    List<float[]> vectors = new ArrayList<>();
    for (int frame = 0; frame < frames.length(); frame++) {
      float[] values = frames.rawFrame(frame);
      float[] moved = new float[values.length];
      for (int i = 0; i < moved.length; i++) {
        moved[i] = values[order.get(i)];
      }
      vectors.add(moved);
    }
    return FrameSet.of(vectors);
  }
}
