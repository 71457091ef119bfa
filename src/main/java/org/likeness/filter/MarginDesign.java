package org.likeness.filter;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.algebra.Spectrum;
import org.likeness.algebra.Vectors;

/**
 * The maximum-margin filter (Rodriguez et al. 2013): the least Σ T|h|² + cΣξ², where each example
 * has a peak of at least 1 − ξ and each false one of at most ξ. With g = √T·h this is a support
 * vector machine, which coordinate descent solves in its dual.
 */
public final class MarginDesign {
  /** 1 / c, as a share of the examples' mean squared length after the change of variable. */
  static final double SOFTNESS = 0.1;

  /** A high floor asks for tolerance, and a hard margin would fit the examples' noise. */
  private static final double SOFTNESS_PER_FLOOR = 4;

  /** Only the false examples that are most like the true ones can bear on the margin. */
  private static final int MOST_OTHERS = 200;

  private static final int MOST_ROUNDS = 200;
  private static final double TOLERANCE = 1e-5;

  private MarginDesign() {}

  /** The filter with T = αC + βD + γS. */
  public static Spectrum of(ClassSpectra x) {
    double[] weights = x.examples().get(0).parsevalWeights();
    double[] gains = new double[weights.length];
    Arrays.setAll(gains, bin -> Math.sqrt(weights[bin] / (x.tradedOff(bin) + x.design().floor())));
    List<double[]> rows =
        Stream.concat(x.examples().stream(), nearest(x, gains))
            .map(example -> example.asVector(gains))
            .toList();
    return ConstrainedDesign.filter(solve(rows, x), gains, x.examples().get(0));
  }

  private static Stream<Spectrum> nearest(ClassSpectra x, double[] gains) {
    List<Spectrum> others = x.falseExamples().get();
    Spectrum mean = x.own().mean().times(bin -> gains[bin] * gains[bin]);
    double[] likeness =
        others.stream()
            .mapToDouble(
                other ->
                    Vectors.dot(other.real(), mean.real())
                        + Vectors.dot(other.imaginary(), mean.imaginary()))
            .toArray();
    return IntStream.range(0, others.size())
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -likeness[i]))
        .limit(MOST_OTHERS)
        .map(others::get);
  }

  private static double[] solve(List<double[]> rows, ClassSpectra x) {
    int own = x.examples().size();
    double[] lengths = rows.stream().mapToDouble(row -> Vectors.dot(row, row)).toArray();
    double softness =
        Math.max(SOFTNESS, SOFTNESS_PER_FLOOR * x.design().floor())
            * Arrays.stream(lengths).limit(own).sum()
            / own;
    double[] multipliers = new double[rows.size()];
    double[] solution = new double[rows.get(0).length];
    double largest = softness > 0 ? 1 : 0;
    for (int round = 0; round < MOST_ROUNDS && largest > TOLERANCE; round++) {
      x.task().checkCancelled();
      largest = 0;
      for (int i = 0; i < multipliers.length; i++) {
        double peak = Vectors.dot(solution, rows.get(i));
        double shortfall = (i < own ? 1 - peak : peak) - softness * multipliers[i];
        double change = Math.max(-multipliers[i], shortfall / (lengths[i] + softness));
        if (change != 0) {
          multipliers[i] += change;
          Vectors.addScaled(solution, rows.get(i), i < own ? change : -change);
          largest = Math.max(largest, Math.abs(change) * (lengths[i] + softness));
        }
      }
    }
    return solution;
  }
}
