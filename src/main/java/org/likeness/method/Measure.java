package org.likeness.method;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.sequence.Distance;
import org.likeness.sequence.Distances;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.sequence.Subspace;
import org.likeness.task.Keys;
import org.likeness.task.Task;

/** What a matrix between sequences holds: a kernel as it is defined, or else a distance. */
public record Measure(Kernel kernel, @Nullable Distance distance) {
  /** Every kernel, then every distance. */
  public static final List<Measure> ALL =
      Stream.concat(
              Stream.of(Kernel.MEAN_POLYNOMIAL, Kernel.PROJECTION, Kernel.BINET_CAUCHY)
                  .map(kernel -> new Measure(kernel, null)),
              Stream.of(Distance.values())
                  .map(distance -> new Measure(Kernel.PROJECTION, distance)))
          .toList();

  /** A row and a column for each sequence, and words such as "mean-polynomial, degree 3". */
  public record Matrix(float[][] values, String description) {}

  /** The measure that a tuning's options belong to. */
  public static Measure impliedBy(KernelTuning tuning) {
    boolean onSubspaces = tuning.distance() != null || tuning.dimension() != null;
    return new Measure(onSubspaces ? Kernel.PROJECTION : Kernel.MEAN_POLYNOMIAL, tuning.distance());
  }

  public String key() {
    return distance == null ? kernel.key() : Keys.of(distance) + "-distance";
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
    return new Matrix(values, key() + ", " + tuning.describe(kernel, order));
  }
}
