package org.likeness.window.session;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Cropper;

/**
 * Chooses the objects whose labels would teach the most. Each next one has the greatest product of
 * doubt (margin sampling, Scheffer et al. 2001) and of the likeness that it would add between the
 * objects at large and their nearest example (a greedy facility location).
 */
final class Suggestions {
  /** The doubt about an object of the mean margin is e to the minus this. */
  private static final double DOUBT = 3;

  /** Candidates and witnesses are sampled, so that the time hardly grows with the objects. */
  private static final int CANDIDATES = 400;

  private static final int WITNESSES = 500;

  private Suggestions() {}

  /** Up to {@code most} of the unlabelled objects, the most useful first. */
  static List<Item> of(
      List<Item> unlabelled,
      List<Item> labelled,
      ItemAnswers answers,
      ObjectSpace space,
      int most) {
    double usual = unlabelled.stream().mapToDouble(answers::margin).average().orElse(0);
    List<Item> candidates =
        usual > 0
            ? unlabelled.stream()
                .sorted(Comparator.comparingDouble(answers::margin))
                .limit(CANDIDATES)
                .toList()
            : spaced(unlabelled, CANDIDATES);
    List<Item> witnesses = spaced(unlabelled, WITNESSES);
    double[] doubt =
        candidates.stream()
            .mapToDouble(item -> usual > 0 ? Math.exp(-DOUBT * answers.margin(item) / usual) : 1)
            .toArray();
    List<double[]> likeness =
        candidates.stream().map(item -> space.likeness(item, witnesses)).toList();
    double[] covered = new double[witnesses.size()];
    spaced(labelled, WITNESSES).forEach(item -> cover(covered, space.likeness(item, witnesses)));
    List<Integer> open = new ArrayList<>(IntStream.range(0, candidates.size()).boxed().toList());
    List<Item> chosen = new ArrayList<>();
    while (chosen.size() < most && !open.isEmpty()) {
      double[] worth = new double[candidates.size()];
      open.forEach(i -> worth[i] = doubt[i] * gain(covered, likeness.get(i)));
      Integer best = Collections.max(open, Comparator.comparingDouble(i -> worth[i]));
      open.remove(best);
      chosen.add(candidates.get(best));
      cover(covered, likeness.get(best));
    }
    return chosen;
  }

  private static List<Item> spaced(List<Item> items, int most) {
    return Arrays.stream(Cropper.evenlySpaced(items.size(), most)).mapToObj(items::get).toList();
  }

  private static double gain(double[] covered, double[] likeness) {
    double gain = 0;
    for (int i = 0; i < covered.length; i++) {
      gain += Math.max(0, likeness[i] - covered[i]);
    }
    return gain;
  }

  private static void cover(double[] covered, double[] likeness) {
    Arrays.setAll(covered, i -> Math.max(covered[i], likeness[i]));
  }
}
