package org.likeness.locate.round;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.likeness.algebra.Vectors;

/**
 * The weights h of least Σ pⱼhⱼ² + Σ w·max(0, 1 − y⟨h, x⟩)², by Newton's method: each step is the
 * least-squares fit to the samples that are inside the margin.
 */
final class MarginSolver {
  private static final int MOST_STEPS = 25;

  /**
   * One place.
   *
   * @param values x, ending in a 1 for the bias
   * @param sign y: 1 on an object, and −1 elsewhere
   * @param fold the fold of cross-validation that leaves it out, or −1
   */
  record Sample(double[] values, int sign, double weight, int fold) {}

  private final List<Sample> samples;
  private final boolean[] inside;
  private final double[][] products;
  private final double[] targets;

  /** Takes the samples, and the penalty p of each weight. */
  MarginSolver(List<Sample> samples, double[] penalties) {
    this.samples = samples;
    inside = new boolean[samples.size()];
    products = new double[penalties.length][penalties.length];
    targets = new double[penalties.length];
    for (int i = 0; i < penalties.length; i++) {
      products[i][i] = penalties[i];
    }
  }

  /** The weights from all samples. */
  double[] solve() {
    return solveWithout(Integer.MIN_VALUE);
  }

  /** The weights without one fold. It goes on from the last solution, which is near. */
  double[] solveWithout(int fold) {
    double[] weights = leastSquares();
    for (int step = 0; step < MOST_STEPS && admit(weights, fold); step++) {
      weights = leastSquares();
    }
    return weights;
  }

  /** Brings the sums up to date, and tells whether they changed. */
  private boolean admit(double[] weights, int fold) {
    boolean changed = false;
    for (int i = 0; i < inside.length; i++) {
      Sample sample = samples.get(i);
      boolean now =
          sample.fold() != fold && sample.sign() * Vectors.dot(weights, sample.values()) < 1;
      if (now != inside[i]) {
        inside[i] = now;
        add(sample, now ? sample.weight() : -sample.weight());
        changed = true;
      }
    }
    return changed;
  }

  private void add(Sample sample, double weight) {
    double[] values = sample.values();
    Vectors.addScaled(targets, values, weight * sample.sign());
    for (int row = 0; row < values.length; row++) {
      Vectors.addScaled(products[row], values, weight * values[row]);
    }
  }

  private double[] leastSquares() {
    DMatrixRMaj weights = new DMatrixRMaj(targets.length, 1);
    CommonOps_DDRM.solve(new DMatrixRMaj(products), new DMatrixRMaj(targets), weights);
    return weights.data;
  }
}
