package org.likeness.method;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.task.Text;

/**
 * How well a candidate named the sequences that were held out from it.
 *
 * @param misfit 1 − r², where r is the correlation of its preferences with the truth: 0 for
 *     perfect, 1 for useless or untested. With few sequences, counts tie or differ by luck; this
 *     also tells a narrow win from a clear one.
 */
public record HeldOutAccuracy(int right, int tested, double misfit) {
  /** Judges held-out scores, of which there may be none. */
  public static HeldOutAccuracy of(List<Scores> heldOut, int[] labels) {
    int right = 0;
    int tested = 0;
    double agreement = 0;
    double energy = 0;
    double truthEnergy = 0;
    for (int i = 0; i < heldOut.size(); i++) {
      double own = heldOut.get(i).preference()[labels[i]];
      double[] trained =
          Arrays.stream(heldOut.get(i).preference()).filter(Double::isFinite).toArray();
      if (Double.isFinite(own) && trained.length > 1) {
        double mean = Arrays.stream(trained).average().orElseThrow();
        tested++;
        right += heldOut.get(i).best() == labels[i] ? 1 : 0;
        agreement += own - mean;
        energy += Arrays.stream(trained).map(value -> (value - mean) * (value - mean)).sum();
        truthEnergy += 1 - 1.0 / trained.length;
      }
    }
    double explained = agreement > 0 ? agreement * agreement / (energy * truthEnergy) : 0;
    return new HeldOutAccuracy(right, tested, Math.max(0, 1 - explained));
  }

  /**
   * What ranks candidates, lowest first. The misfit alone would favour tidy scores over right ones.
   * The two constants keep nearly perfect candidates from being told apart by luck.
   */
  public double loss() {
    return (misfit + 0.01) * Math.sqrt(tested - right + 2.0);
  }

  /** How some named candidates did, a line each; none where nothing could be tested. */
  public static List<String> comparison(List<String> names, List<HeldOutAccuracy> merits) {
    return IntStream.range(0, names.size())
        .filter(i -> merits.get(i).tested() > 0)
        .mapToObj(
            i ->
                Text.format(
                    "%s: %d of %d right",
                    names.get(i), merits.get(i).right(), merits.get(i).tested()))
        .toList();
  }
}
