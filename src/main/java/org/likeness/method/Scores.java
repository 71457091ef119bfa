package org.likeness.method;

import java.util.stream.IntStream;
import org.likeness.task.PublicApi;

/**
 * How one probe compares with every label. Higher always means more alike, and a label that was not
 * trained has negative infinity. No value is NaN.
 *
 * @param resemblance how like each label the probe is, whichever other labels there are: the
 *     measure that can tell a stranger, and that thresholds apply to
 * @param preference what ranks the labels, such as an SVM's decision values
 */
@PublicApi
public record Scores(double[] resemblance, double[] preference) {
  /** Scores of a method that ranks by resemblance. */
  public static Scores of(double[] resemblance) {
    return new Scores(resemblance, resemblance);
  }

  /** These scores' ranking, with the resemblance of others. */
  public Scores acceptingBy(Scores alike) {
    return new Scores(alike.resemblance, preference);
  }

  /** The preferred label; the first of equals. */
  public int best() {
    return bestExcept(-1);
  }

  /** The preferred label among the others, or -1 where there is no other. */
  public int bestExcept(int excluded) {
    int best = -1;
    for (int label = 0; label < preference.length; label++) {
      if (label != excluded && (best < 0 || preference[label] > preference[best])) {
        best = label;
      }
    }
    return best;
  }

  /** The score that users see: the best label's resemblance, less this label's lag behind it. */
  public double reported(int label) {
    return reported(label, best());
  }

  /** The reported score of every label. */
  public double[] reported() {
    int best = best();
    return IntStream.range(0, preference.length)
        .mapToDouble(label -> reported(label, best))
        .toArray();
  }

  private double reported(int label, int best) {
    return label == best
        ? resemblance[best]
        : resemblance[best] - (preference[best] - preference[label]);
  }
}
