package org.likeness.filter;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.likeness.algebra.Spectrum;
import org.likeness.algebra.Vectors;
import org.likeness.task.Task;

/**
 * h = T⁻¹X(X⁺T⁻¹X)⁻¹d·1: the filter of least Σ T|h|² whose correlation with every example is 1.
 *
 * <p>With g = √T·h this is the shortest solution of a linear system, which conjugate gradients on
 * the normal equations find without inverting anything. So duplicate examples do no harm, and where
 * the constraints contradict each other they are met in the least-squares sense.
 */
public final class ConstrainedDesign {
  /** The spectra are floats, so a smaller gradient would be following their rounding. */
  private static final double TOLERANCE = 1e-7;

  private static final int MOST_STEPS = 500;

  private ConstrainedDesign() {}

  public static Spectrum of(List<Spectrum> examples, IntToDoubleFunction penaltyOfBin, Task task) {
    double[] weights = examples.get(0).parsevalWeights();
    double[] gains = new double[weights.length];
    Arrays.setAll(gains, bin -> Math.sqrt(weights[bin] / penaltyOfBin.applyAsDouble(bin)));
    double[] solution =
        solveForOnes(examples.stream().map(example -> example.asVector(gains)).toList(), task);
    return filter(solution, gains, examples.get(0));
  }

  /** The filter whose product with a spectrum is that of the solution with the gained spectrum. */
  static Spectrum filter(double[] solution, double[] gains, Spectrum shape) {
    double[] weights = shape.parsevalWeights();
    Spectrum filter = shape.blank();
    for (int bin = 0; bin < gains.length; bin++) {
      double gain = gains[bin] / weights[bin];
      filter.real()[bin] = (float) (gain * solution[bin]);
      filter.imaginary()[bin] = (float) (gain * solution[gains.length + bin]);
    }
    return filter;
  }

  private static double[] solveForOnes(List<double[]> rows, Task task) {
    double[] residual = new double[rows.size()];
    Arrays.fill(residual, 1);
    double[] direction = Vectors.mixture(rows, residual);
    double[] solution = new double[direction.length];
    double slope = Vectors.dot(direction, direction);
    double goal =
        TOLERANCE * TOLERANCE * rows.stream().mapToDouble(row -> Vectors.dot(row, row)).sum();
    for (int step = 0; step < MOST_STEPS && slope > goal; step++) {
      task.checkCancelled();
      double[] change = Vectors.products(rows, direction);
      double stride = slope / Vectors.dot(change, change);
      Vectors.addScaled(solution, direction, stride);
      Vectors.addScaled(residual, change, -stride);
      double[] gradient = Vectors.mixture(rows, residual);
      double nextSlope = Vectors.dot(gradient, gradient);
      Vectors.addScaled(gradient, direction, nextSlope / slope);
      direction = gradient;
      slope = nextSlope;
    }
    return solution;
  }
}
