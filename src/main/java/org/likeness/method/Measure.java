package org.likeness.method;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.sequence.Distance;
import org.likeness.sequence.Distances;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.sequence.Subspace;
import org.likeness.task.Keys;
import org.likeness.task.Task;

/** What a matrix between sequences holds: a kernel as it is defined, or a distance. */
public enum Measure {
  MEAN_POLYNOMIAL(Kernel.MEAN_POLYNOMIAL, null),
  PROJECTION(Kernel.PROJECTION, null),
  BINET_CAUCHY(Kernel.BINET_CAUCHY, null),
  AVERAGE_DISTANCE(Distance.AVERAGE),
  BINET_CAUCHY_DISTANCE(Distance.BINET_CAUCHY),
  GEODESIC_DISTANCE(Distance.GEODESIC),
  MAX_CORRELATION_DISTANCE(Distance.MAX_CORRELATION),
  MIN_CORRELATION_DISTANCE(Distance.MIN_CORRELATION),
  PROCRUSTES_F_DISTANCE(Distance.PROCRUSTES_F),
  PROCRUSTES_2_DISTANCE(Distance.PROCRUSTES_2),
  PROJECTION_DISTANCE(Distance.PROJECTION);

  @SuppressWarnings("ImmutableEnumChecker") // A kernel has no state.
  private final Kernel kernel;

  private final @Nullable Distance distance;

  /** A distance takes the same options as a kernel on subspaces. */
  Measure(Distance distance) {
    this(Kernel.PROJECTION, distance);
  }

  Measure(Kernel kernel, @Nullable Distance distance) {
    this.kernel = kernel;
    this.distance = distance;
  }

  /**
   * A matrix with what it holds, such as "mean-polynomial, degree 3".
   *
   * @param values a row and a column for each sequence
   */
  public record Matrix(float[][] values, String description) {}

  /** The measure that a tuning's options belong to. */
  public static Measure impliedBy(KernelTuning tuning) {
    if (tuning.distance() != null) {
      return valueOf(tuning.distance().name() + "_DISTANCE");
    }
    return tuning.dimension() == null ? MEAN_POLYNOMIAL : PROJECTION;
  }

  /** Refuses a tuning that does not suit this measure. */
  public void check(KernelTuning tuning) {
    tuning.variantOf(kernel);
  }

  /** Loads the code that this measure needs, by measuring a sequence of one value. */
  public void warmUp(Task task) {
    among(List.of(FrameSet.of(List.of(new float[] {1}))), KernelTuning.AUTO, task);
  }

  /** The matrix at the tuning's degree or dimension, or at the default one. */
  public Matrix among(List<FrameSet> sequences, KernelTuning tuning, Task task) {
    int order = tuning.orders(kernel, sequences)[0];
    float[][] values =
        distance == null
            ? tuning.variantOf(kernel).gallery(sequences, order).kernels(task)[0]
            : Distances.among(
                    Subspace.ofEach(sequences, order, task),
                    List.of(distance),
                    new int[] {order},
                    task)
                .matrix(distance, order);
    return new Matrix(values, Keys.of(this) + ", " + tuning.describe(kernel, order));
  }
}
