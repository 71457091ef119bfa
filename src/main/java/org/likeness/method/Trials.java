package org.likeness.method;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the held-out training sequences say about new ones.
 *
 * @param genuine the resemblance of each to its own label, where that label was still trained
 * @param rightlyNamed for each of those, whether its own label was preferred
 * @param impostor the greatest resemblance of each to another label: what a stranger would score
 */
public record Trials(double[] genuine, boolean[] rightlyNamed, double[] impostor) {
  /** Sorts the held-out scores of a fit. */
  public static Trials of(List<Scores> heldOut, int[] labels) {
    int[] known = known(heldOut, labels);
    boolean[] rightlyNamed = new boolean[known.length];
    for (int i = 0; i < known.length; i++) {
      rightlyNamed[i] = heldOut.get(known[i]).best() == labels[known[i]];
    }
    return new Trials(
        Arrays.stream(known).mapToDouble(i -> heldOut.get(i).resemblance()[labels[i]]).toArray(),
        rightlyNamed,
        IntStream.range(0, heldOut.size())
            .mapToDouble(i -> closestOther(heldOut.get(i), labels[i]))
            .filter(Double::isFinite)
            .toArray());
  }

  /** The index in the training set of each genuine trial. */
  public static int[] known(List<Scores> heldOut, int[] labels) {
    return IntStream.range(0, heldOut.size())
        .filter(i -> Double.isFinite(heldOut.get(i).resemblance()[labels[i]]))
        .toArray();
  }

  static double closestOther(Scores scores, int own) {
    double closest = Double.NEGATIVE_INFINITY;
    for (int label = 0; label < scores.resemblance().length; label++) {
      if (label != own) {
        closest = Math.max(closest, scores.resemblance()[label]);
      }
    }
    return closest;
  }
}
