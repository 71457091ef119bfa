package org.likeness.threshold;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.likeness.algebra.Tail;
import org.likeness.method.Fit;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.Trials;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** The threshold that keeps nearly all true examples, and flags what is less alike than they. */
public final class ObjectThreshold {
  /** The share of true objects that may be flagged as unknown. */
  private static final double FLAGGED = 0.02;

  /** Pictures of one kind seldom lie farther apart than so many times the usual distance. */
  private static final double GUESS_FOR_ONE_FRAME = 2.3;

  /** Stacks of different kinds lie farther apart, which leaves more room. */
  private static final double GUESS_FOR_MANY_FRAMES = 3;

  private final TrainingSet training;
  private final Fit fit;
  private final Task task;

  private ObjectThreshold(TrainingSet training, Fit fit, Task task) {
    this.training = training;
    this.fit = fit;
    this.task = task;
  }

  /**
   * Sets the threshold, and reports the examples that seem wrong.
   *
   * @param names what the log calls each training sequence
   */
  public static Threshold of(TrainingSet training, Fit fit, IntFunction<String> names, Task task) {
    ObjectThreshold setter = new ObjectThreshold(training, fit, task);
    Trials trials = Trials.of(fit.heldOut(), training.labels());
    Threshold threshold =
        trials.genuine().length >= Thresholds.FEWEST_TRIALS
            ? setter.measured(trials, names)
            : setter.guessed(trials);
    double noise = fit.scorer().noiseLevel(task);
    return threshold.value() < noise
        ? Threshold.at(trials, noise, "set above what noise scores")
        : threshold;
  }

  /** A true example is more like its label than the most remote label is like its neighbour. */
  private Threshold guessed(Trials trials) {
    OptionalDouble usual = fit.scorer().usualDistance();
    if (usual.isPresent()) {
      double limit =
          GUESS_FOR_MANY_FRAMES
              + (GUESS_FOR_ONE_FRAME - GUESS_FOR_MANY_FRAMES) / training.medianLength();
      return Threshold.at(
          trials,
          1 - limit * usual.getAsDouble(),
          "a guess from how much objects usually vary, for want of examples to hold out");
    }
    return Threshold.at(
        trials,
        Arrays.stream(trials.impostor()).reduce(halfScrambled(), Math::min),
        "a lenient guess, for want of examples to hold out");
  }

  private Threshold measured(Trials trials, IntFunction<String> names) {
    int[] sound = sound(fit.heldOut(), training.labels());
    List<String> wrong =
        Arrays.stream(Trials.known(fit.heldOut(), training.labels()))
            .filter(i -> Arrays.binarySearch(sound, i) < 0)
            .mapToObj(names)
            .toList();
    if (!wrong.isEmpty()) {
      task.note(
          "Unlike the rest of their label, so left out of the threshold: "
              + Text.some(wrong)
              + ". They are still learned; remove any that is wrong.");
    }
    return allowingForShortProbes(
        Threshold.at(
            trials, keepingMost(fit.heldOut(), sound), "set to keep nearly all true examples"),
        sound);
  }

  private Threshold allowingForShortProbes(Threshold threshold, int[] sound) {
    int usualLength = training.medianLength();
    if (usualLength == 1) {
      return threshold;
    }
    return SingleFrames.of(training, sound, fit.scorer(), task)
        .map(frames -> keepingMost(frames.heldOut(), sound(frames.heldOut(), frames.labels())))
        .filter(single -> single < threshold.value() && threshold.value() < 1)
        .map(
            single ->
                threshold.with(
                    new ShortProbes(usualLength, (1 - single) / (1 - threshold.value()))))
        .orElse(threshold);
  }

  /**
   * The indices, in order, of the trials whose label was still trained and that are no outliers.
   */
  private int[] sound(List<Scores> heldOut, int[] labels) {
    Trials trials = Trials.of(heldOut, labels);
    int[] known = Trials.known(heldOut, labels);
    double[] impostor = Arrays.stream(trials.impostor()).sorted().toArray();
    List<Integer> outliers =
        Outliers.among(
            trials,
            Arrays.stream(known).map(i -> labels[i]).toArray(),
            impostor.length > 0 ? impostor[impostor.length / 2] : halfScrambled());
    return IntStream.range(0, known.length)
        .filter(i -> !outliers.contains(i))
        .map(i -> known[i])
        .toArray();
  }

  /** Reads each sequence's score for its nearest label, so that a mislabelled one looks as any. */
  private double keepingMost(List<Scores> heldOut, int[] chosen) {
    double[] scores =
        Arrays.stream(chosen)
            .mapToObj(heldOut::get)
            .mapToDouble(one -> Arrays.stream(one.resemblance()).max().orElseThrow())
            .toArray();
    double value =
        fit.scorer().usualDistance().isPresent()
            ? 1
                - DistanceLimit.widened(
                    DistanceLimit.of(Arrays.stream(scores).map(score -> 1 - score).toArray()),
                    gap(heldOut, chosen))
            : Tail.missedBy(FLAGGED, scores);
    return value - Thresholds.ROUNDING * Math.abs(value);
  }

  /** The least distance from any sequence to its second label; 0 where there is no second. */
  private static double gap(List<Scores> heldOut, int[] chosen) {
    return Arrays.stream(chosen)
        .mapToObj(
            i ->
                Arrays.stream(heldOut.get(i).resemblance())
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray())
        .filter(sorted -> sorted.length > 1)
        .mapToDouble(sorted -> 1 - sorted[sorted.length - 2])
        .min()
        .orElse(0);
  }

  private double halfScrambled() {
    return Thresholds.guess(training, fit, 0.5, task);
  }
}
