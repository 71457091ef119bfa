package org.likeness.threshold;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.likeness.method.Fit;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.Trials;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * How the training sequences were named while they were held out. Sequences are counted in the
 * order of the roster, and labels in their natural order.
 *
 * @param labels each sequence's own label
 * @param answers the label that it was given, or {@link #UNTESTED}
 * @param suspects the sequences that are probably mislabelled or spoilt, the likeliest first
 */
public record Assessment(int[] labels, int[] answers, int[] suspects, Probabilities probabilities) {
  /** The answer of a sequence whose label has no other session to learn from. */
  public static final int UNTESTED = -1;

  private static final String NAME = "assessment";

  /** The normal quantile of a 95% interval. */
  private static final double Z = 1.96;

  /** A wrong answer as sure as this is more often the label's fault. */
  private static final double SURE = 0.85;

  /** A range of shares. */
  public record Interval(double low, double high) {}

  /** How many sequences of one label were given another. */
  public record Confusion(int label, int answer, int count) {}

  /** Assesses a fit, at the threshold that was set for it. */
  public static Assessment of(TrainingSet training, Fit fit, Threshold threshold, Task task) {
    Probabilities probabilities = Probabilities.of(training, fit, threshold, task);
    int[] labels = training.labels();
    int[] answers = new int[labels.length];
    Arrays.fill(answers, UNTESTED);
    double[] suspicion = new double[labels.length];
    for (int i : Trials.known(fit.heldOut(), labels)) {
      Scores scores = fit.heldOut().get(i);
      answers[i] = scores.best();
      boolean likerAnother = scores.resemblance()[answers[i]] > scores.resemblance()[labels[i]];
      suspicion[i] = likerAnother ? 1 - probabilities.of(scores)[labels[i]] : 0;
    }
    int[] suspects =
        IntStream.range(0, labels.length)
            .filter(
                i -> suspicion[i] > 0 && probabilities.of(fit.heldOut().get(i))[answers[i]] >= SURE)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -suspicion[i]))
            .mapToInt(Integer::intValue)
            .toArray();
    return new Assessment(labels, answers, suspects, probabilities);
  }

  /** The one that was saved with a training set. */
  public static Assessment restore(TrainingSet training, ArrayStore store) {
    int count = training.count();
    double[] numbers = store.doubles(NAME + "-probabilities", 2);
    return new Assessment(
        training.labels(),
        store.ints(NAME + "-answers", count, UNTESTED, training.labelCount() - 1),
        store.ints(
            NAME + "-suspects", store.ints(NAME + "-suspect-count", 1, 0, count)[0], 0, count - 1),
        new Probabilities(numbers[0], numbers[1]));
  }

  public void save(ArrayStore store) {
    store.put(NAME + "-answers", answers);
    store.put(NAME + "-suspect-count", new int[] {suspects.length});
    store.put(NAME + "-suspects", suspects);
    store.put(
        NAME + "-probabilities", new double[] {probabilities.sharpness(), probabilities.fading()});
  }

  /** The number of sequences that could be held out. */
  public int tested() {
    return (int) Arrays.stream(answers).filter(answer -> answer != UNTESTED).count();
  }

  /** The number of those that have this label. */
  public int tested(int label) {
    return (int)
        IntStream.range(0, labels.length)
            .filter(i -> labels[i] == label && answers[i] != UNTESTED)
            .count();
  }

  /** The number that were given their own label. */
  public int right() {
    return (int) IntStream.range(0, labels.length).filter(i -> answers[i] == labels[i]).count();
  }

  /** The share of the tested that were right; NaN where none was tested. */
  public double accuracy() {
    return (double) right() / tested();
  }

  /** Wilson's 95% interval of the accuracy; 0 to 1 where none was tested. */
  public Interval interval() {
    double count = tested();
    double centre = (right() + Z * Z / 2) / (count + Z * Z);
    double reach =
        Z
            * Math.sqrt(right() * (count - right()) / Math.max(1, count) + Z * Z / 4)
            / (count + Z * Z);
    return new Interval(Math.max(0, centre - reach), Math.min(1, centre + reach));
  }

  /** The mistakes, the commonest first. */
  public List<Confusion> confusions() {
    Map<List<Integer>, Integer> counts = new LinkedHashMap<>();
    for (int i = 0; i < labels.length; i++) {
      if (answers[i] != UNTESTED && answers[i] != labels[i]) {
        counts.merge(List.of(labels[i], answers[i]), 1, Integer::sum);
      }
    }
    return counts.entrySet().stream()
        .map(pair -> new Confusion(pair.getKey().get(0), pair.getKey().get(1), pair.getValue()))
        .sorted(Comparator.comparingInt(confusion -> -confusion.count()))
        .toList();
  }
}
