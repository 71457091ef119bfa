package org.likeness.filter;

import java.util.Arrays;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.likeness.algebra.Spectrum;

/**
 * MDTC: h = Δ / (λSt − Sf), which maximises h⁺(Sf + ΔΔ⁺)h / h⁺St h. The largest ratio λ is the root
 * of Σ|Δ|² / (λSt − Sf) = 1 above every Sf / St.
 */
public final class MinimaxDesign {
  private static final double MARGIN = 1e-12;
  private static final int MOST_STEPS = 1000;

  private MinimaxDesign() {}

  public static Spectrum of(Moments trueClass, Moments falseClass, double floor) {
    Spectrum gap = trueClass.meanLess(falseClass);
    double[] spread = new double[gap.bins()];
    Arrays.setAll(spread, bin -> trueClass.variance(bin) + floor);
    double[] poles = new double[gap.bins()];
    Arrays.setAll(poles, bin -> falseClass.variance(bin) / spread[bin]);
    double[] residues = gap.parsevalWeights();
    double pixels = gap.width() * gap.height();
    Arrays.setAll(residues, bin -> residues[bin] * pixels * gap.power(bin) / spread[bin]);
    double ratio = root(poles, residues);
    return gap.times(bin -> 1 / (spread[bin] * (ratio - poles[bin])));
  }

  private static double root(double[] poles, double[] residues) {
    // The reciprocal of the sum is nearly a straight line, where the sum itself has a pole.
    UnivariateFunction shortfall =
        ratio -> {
          double sum = 0;
          for (int bin = 0; bin < poles.length; bin++) {
            sum += residues[bin] / (ratio - poles[bin]);
          }
          return 1 / sum - 1;
        };
    double low = Arrays.stream(poles).max().orElseThrow() * (1 + MARGIN) + MARGIN;
    double high = low + 2 * Arrays.stream(residues).sum();
    return shortfall.value(low) >= 0
        ? low
        : new BrentSolver(MARGIN / 1000, 0).solve(MOST_STEPS, shortfall, low, high);
  }
}
