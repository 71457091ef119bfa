package org.likeness.method.scale;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A soft threshold on one standardised measurement: −1 well below it, and 1 well above.
 *
 * @param centre its mean over the examples
 */
record Cut(int measurement, double level, double centre, double weight) {
  /** The distance from the level, in deviations, within which an object is on neither side. */
  private static final double SOFTNESS = 0.3;

  /** Added to the share of variance within labels, so that no lucky cut takes all the weight. */
  private static final double LUCK = 0.3;

  /** The frames of one cell are alike in many ways that its label is not. */
  private static final double LUCK_WITHIN_SESSIONS = 3;

  /**
   * The cuts of one measurement that best part each label from the rest. A cut's weight is its
   * Fisher ratio between all labels, over its deviation.
   */
  static List<Cut> of(int measurement, double[] scores, LabelledFrames examples) {
    int[] labels = examples.labels();
    int labelCount = examples.labelCount();
    double luck = examples.acrossSessions() ? LUCK : LUCK_WITHIN_SESSIONS;
    int[] rising =
        IntStream.range(0, scores.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> scores[i]))
            .mapToInt(Integer::intValue)
            .toArray();
    int[] counts = new int[labelCount];
    Arrays.stream(labels).forEach(label -> counts[label]++);
    int[] votes = new int[scores.length];
    for (int label = 0; label < labelCount; label++) {
      votes[bestPlace(scores, rising, labels, label, counts[label])]++;
    }
    List<Cut> cuts = new ArrayList<>();
    for (int place = 1; place < votes.length; place++) {
      if (votes[place] > 0) {
        double level = (scores[rising[place - 1]] + scores[rising[place]]) / 2;
        cuts.add(
            weighed(luck, measurement, level, scores, labels, counts)
                .times(Math.sqrt(votes[place])));
      }
    }
    return cuts;
  }

  /** How many of the lowest scores go below the cut with the least Gini impurity; 0 for no cut. */
  private static int bestPlace(double[] scores, int[] rising, int[] labels, int label, int count) {
    int best = 0;
    double most = 0;
    double surplus = 0;
    for (int place = 1; place < rising.length; place++) {
      surplus += (labels[rising[place - 1]] == label ? 1 : 0) - (double) count / rising.length;
      double gain = surplus * surplus / place / (rising.length - place);
      if (gain > most && scores[rising[place]] > scores[rising[place - 1]]) {
        most = gain;
        best = place;
      }
    }
    return best;
  }

  private static Cut weighed(
      double luck, int measurement, double level, double[] scores, int[] labels, int[] counts) {
    double[] sums = new double[counts.length];
    double energy = 0;
    for (int i = 0; i < scores.length; i++) {
      double side = side(scores[i], level);
      sums[labels[i]] += side;
      energy += side * side;
    }
    double centre = Arrays.stream(sums).sum() / scores.length;
    double between = 0;
    for (int label = 0; label < counts.length; label++) {
      between +=
          counts[label] == 0
              ? 0
              : Math.pow(sums[label] - counts[label] * centre, 2) / counts[label];
    }
    double total = energy - scores.length * centre * centre;
    double ratio = between / (total - between + luck * total);
    // A measurement that hardly varies is not stretched to look like one that does.
    return new Cut(
        measurement,
        level,
        centre,
        total > 0 ? ratio / Math.max(SOFTNESS, Math.sqrt(total / scores.length)) : 0);
  }

  Cut times(double factor) {
    return new Cut(measurement, level, centre, weight * factor);
  }

  double apply(double[] scores) {
    return weight * (side(scores[measurement], level) - centre);
  }

  private static double side(double score, double level) {
    double distance = (score - level) / SOFTNESS;
    return distance / Math.sqrt(1 + distance * distance);
  }
}
