package org.likeness.window.session;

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

  private final Map<Item, float[]> places = new HashMap<>();

  ObjectSpace(Map<Item, Subject> objects) {
    List<Description> all = objects.values().stream().map(Subject::description).toList();
    float[][] sketches = new float[all.size()][LENGTH];
    Random random = new Random(0);
    for (String view : all.isEmpty() ? Set.<String>of() : all.get(0).views().keySet()) {
      add(Description.viewOfEach(all, view), sketches, random);
    }
    objects.keySet().forEach(item -> places.put(item, sketches[places.size()]));
  }

  /** Whether these are the very objects that it knows. */
  boolean covers(Set<Item> items) {
    return places.keySet().equals(items);
  }

  boolean knows(Item item) {
    return places.containsKey(item);
  }

  /** A point whose distance from another's tells how unlike their objects are. */
  float[] place(Item item) {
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
      gain[i] = variance > 1e-9 * square[i] ? sign / Math.sqrt(variance * dimension) : 0;
    }
    for (int n = 0; n < view.size(); n++) {
      float[] values = middle(view.get(n));
      for (int i = 0; i < dimension; i++) {
        sketches[n][slot[i]] += (float) (gain[i] * (values[i] - mean[i]));
      }
    }
  }

  private static float[] middle(FrameSet frames) {
    return frames.rawFrame(frames.length() / 2);
  }
}
