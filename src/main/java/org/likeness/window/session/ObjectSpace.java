package org.likeness.window.session;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.likeness.descriptor.Description;
import org.likeness.enrol.Subject;
import org.likeness.sequence.FrameSet;

/**
 * Where objects lie among each other, for choosing varied ones. Each value of each descriptor is
 * standardised, the descriptors count equally, and a count sketch (Charikar et al. 2002) shortens
 * the result while it keeps distances.
 */
final class ObjectSpace {
  private static final int LENGTH = 128;

  /** Two objects at the mean squared distance have a likeness of e to the minus this. */
  private static final double FALL = 3;

  /** In deviations: one wild value must not set an object apart from all. */
  private static final double FARTHEST = 4;

  private final Map<Item, float[]> places = new HashMap<>();
  private final double meanSquare;

  ObjectSpace(Map<Item, Subject> objects) {
    List<Description> all = objects.values().stream().map(Subject::description).toList();
    float[][] sketches = new float[all.size()][LENGTH];
    Random random = new Random(0);
    for (String view : all.isEmpty() ? Set.<String>of() : all.get(0).views().keySet()) {
      add(Description.viewOfEach(all, view), sketches, random);
    }
    objects.keySet().forEach(item -> places.put(item, sketches[places.size()]));
    float[] centre = new float[LENGTH];
    meanSquare =
        Math.max(
            Double.MIN_NORMAL,
            2
                * Arrays.stream(sketches)
                    .mapToDouble(place -> squaredDistance(place, centre))
                    .average()
                    .orElse(0));
  }

  /** Whether these are the very objects that it knows. */
  boolean covers(Set<Item> items) {
    return places.keySet().equals(items);
  }

  /** How like one object some others are: 1 for a copy, and falling as a Gaussian of distance. */
  double[] likeness(Item item, List<Item> others) {
    float[] from = place(item);
    return others.stream()
        .map(this::place)
        .mapToDouble(to -> Math.exp(-FALL * squaredDistance(from, to) / meanSquare))
        .toArray();
  }

  private static double squaredDistance(float[] one, float[] other) {
    float sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += (one[i] - other[i]) * (one[i] - other[i]);
    }
    return sum;
  }

  private float[] place(Item item) {
    return Objects.requireNonNull(places.get(item));
  }

  private static void add(List<FrameSet> view, float[][] sketches, Random random) {
    int dimension = view.get(0).dimension();
    double[] mean = new double[dimension];
    double[] square = new double[dimension];
    for (FrameSet frames : view) {
      float[] values = middle(frames);
      for (int i = 0; i < dimension; i++) {
        mean[i] += (double) values[i] / view.size();
        square[i] += (double) values[i] * values[i] / view.size();
      }
    }
    int[] slot = random.ints(dimension, 0, LENGTH).toArray();
    double[] gain = new double[dimension];
    for (int i = 0; i < dimension; i++) {
      double variance = square[i] - mean[i] * mean[i];
      double sign = random.nextBoolean() ? 1 : -1;
      gain[i] = variance > 1e-9 * square[i] ? sign / Math.sqrt(variance) : 0;
    }
    for (int n = 0; n < view.size(); n++) {
      float[] values = middle(view.get(n));
      for (int i = 0; i < dimension; i++) {
        double standard = gain[i] == 0 ? 0 : gain[i] * (values[i] - mean[i]);
        sketches[n][slot[i]] +=
            (float) (Math.max(-FARTHEST, Math.min(FARTHEST, standard)) / Math.sqrt(dimension));
      }
    }
  }

  private static float[] middle(FrameSet frames) {
    return frames.rawFrame(frames.length() / 2);
  }
}
