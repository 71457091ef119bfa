package org.likeness.window.session;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Chooses the objects whose labels would teach the most. */
final class Suggestions {
  private Suggestions() {}

  /** Up to {@code most} of the unlabelled objects, the most useful first. */
  static List<Item> of(
      List<Item> unlabelled, List<Item> labelled, Answers answers, ObjectSpace space, int most) {
    float[][] places = unlabelled.stream().map(space::place).toArray(float[][]::new);
    double[] margins = unlabelled.stream().mapToDouble(answers::margin).toArray();
    double usual = Arrays.stream(margins).average().orElse(0);
    double[] doubt =
        Arrays.stream(margins).map(m -> usual > 0 ? Math.exp(-4 * m / usual) : 1).toArray();
    double[] gap = new double[places.length];
    Arrays.fill(gap, 4);
    labelled.stream().filter(space::knows).forEach(item -> narrow(gap, places, space.place(item)));
    List<Item> chosen = new ArrayList<>();
    while (chosen.size() < Math.min(most, places.length)) {
      int best = 0;
      for (int i = 0; i < places.length; i++) {
        best = doubt[i] * gap[i] > doubt[best] * gap[best] ? i : best;
      }
      chosen.add(unlabelled.get(best));
      narrow(gap, places, places[best]);
      doubt[best] = 1;
      gap[best] = -1;
    }
    return chosen;
  }

  private static void narrow(double[] gap, float[][] places, float[] taken) {
    for (int i = 0; i < gap.length; i++) {
      float sum = 0;
      for (int k = 0; k < taken.length; k++) {
        sum += (places[i][k] - taken[k]) * (places[i][k] - taken[k]);
      }
      gap[i] = Math.min(gap[i], Math.sqrt(sum));
    }
  }
}
