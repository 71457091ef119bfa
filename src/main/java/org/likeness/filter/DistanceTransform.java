package org.likeness.filter;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.likeness.algebra.Spectrum;
import org.likeness.algebra.Vectors;
import org.likeness.task.Task;

/**
 * The filter that all classes share in the original DCCF: h = Sw⁻¹Ea, where E holds the class means
 * less their mean, Sw is the mean of the classes' variances and a the top eigenvector of E⁺Sw⁻¹E.
 * Power iteration finds it at a cost that is linear in the number of classes.
 */
final class DistanceTransform {
  private static final int MOST_STEPS = 500;
  private static final double TOLERANCE = 1e-12;

  private DistanceTransform() {}

  /** |h|² for each bin, scaled so that the transformed class means have a mean energy of 1. */
  static float[] power(List<Moments> classes, double floor, Task task) {
    List<Spectrum> means = classes.stream().map(Moments::mean).toList();
    Moments ofMeans = Moments.of(means);
    double[] weights = means.get(0).parsevalWeights();
    double[] within = new double[weights.length];
    Arrays.setAll(
        within,
        bin -> floor + classes.stream().mapToDouble(c -> c.variance(bin)).sum() / classes.size());
    double[] gains = new double[weights.length];
    Arrays.setAll(gains, bin -> Math.sqrt(weights[bin] / within[bin]));
    List<double[]> gaps = classes.stream().map(c -> c.meanLess(ofMeans).asVector(gains)).toList();
    // With one class, or equal ones, there is nothing to tell apart but the mean from nothing.
    boolean distinct =
        IntStream.range(0, weights.length).anyMatch(bin -> ofMeans.variance(bin) > TOLERANCE);
    double[] axis = distinct ? mainAxis(gaps, task) : means.get(0).asVector(gains);
    double[] power = new double[weights.length];
    double energy = 0;
    for (int bin = 0; bin < power.length; bin++) {
      double imaginary = axis[power.length + bin];
      power[bin] = (axis[bin] * axis[bin] + imaginary * imaginary) / (weights[bin] * within[bin]);
      energy += weights[bin] * power[bin] * ofMeans.power(bin);
    }
    float[] scaled = new float[power.length];
    for (int bin = 0; bin < power.length && energy > 0; bin++) {
      scaled[bin] = (float) (power[bin] / energy);
    }
    return scaled;
  }

  private static double[] mainAxis(List<double[]> rows, Task task) {
    double[] shares = new Random(0).doubles(rows.size()).toArray();
    double change = 1;
    for (int step = 0; step < MOST_STEPS && change > TOLERANCE; step++) {
      task.checkCancelled();
      double[] next = Vectors.products(rows, Vectors.mixture(rows, shares));
      double length = Math.sqrt(Vectors.dot(next, next));
      Arrays.setAll(next, i -> next[i] / length);
      change = Math.abs(1 - Vectors.dot(next, shares));
      shares = next;
    }
    return Vectors.mixture(rows, shares);
  }
}
