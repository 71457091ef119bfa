package org.likeness.method.scale;

import java.util.Arrays;
import java.util.List;
import org.likeness.algebra.Vectors;
import org.likeness.store.ArrayStore;

/**
 * Takes from a network's features what all examples share, which is nearly all of them, and evens
 * out how much each varies.
 */
public final class Centring implements Scaling {
  private static final String NAME = "centring";

  /** This share of the mean deviation is added to each, so that idle features stay faint. */
  private static final double FLOOR = 0.5;

  /** The least mean squared distance of unit vectors from their mean, as of copies of one. */
  private static final double LEAST_ENERGY = 1e-4;

  private final float[] means;
  private final float[] factors;

  private Centring(float[] means, float[] factors) {
    this.means = means;
    this.factors = factors;
  }

  /** The one for some vectors. */
  public static Centring fit(List<float[]> vectors) {
    int dimension = vectors.get(0).length;
    double[] sums = new double[dimension];
    double[] squares = new double[dimension];
    for (float[] vector : vectors) {
      double scale = unitScale(vector);
      for (int j = 0; j < dimension; j++) {
        sums[j] += scale * vector[j] / vectors.size();
        squares[j] += scale * vector[j] * scale * vector[j] / vectors.size();
      }
    }
    double[] deviations = new double[dimension];
    Arrays.setAll(
        deviations,
        j -> Math.sqrt(Math.max(0, squares[j] - sums[j] * sums[j]) + LEAST_ENERGY / dimension));
    double floor = FLOOR * Arrays.stream(deviations).average().orElseThrow();
    double length =
        Math.sqrt(Arrays.stream(deviations).map(each -> Math.pow(each / (each + floor), 2)).sum());
    float[] means = new float[dimension];
    float[] factors = new float[dimension];
    for (int j = 0; j < dimension; j++) {
      means[j] = (float) sums[j];
      factors[j] = (float) (1 / (length * (deviations[j] + floor)));
    }
    return new Centring(means, factors);
  }

  /** The one that was saved for vectors of this dimension. */
  public static Centring restore(int dimension, ArrayStore store) {
    return new Centring(
        store.floats(NAME + "-means", dimension), store.floats(NAME + "-factors", dimension));
  }

  public void save(ArrayStore store) {
    store.put(NAME + "-means", means);
    store.put(NAME + "-factors", factors);
  }

  @Override
  public float[] point(float[] vector) {
    float scale = (float) unitScale(vector);
    float[] point = new float[vector.length + 1];
    for (int j = 0; j < vector.length; j++) {
      point[j] = (scale * vector[j] - means[j]) * factors[j];
    }
    return point;
  }

  private static double unitScale(float[] vector) {
    double energy = Vectors.dot(vector, vector);
    return energy > 0 ? 1 / Math.sqrt(energy) : 0;
  }
}
