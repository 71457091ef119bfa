package org.likeness.method;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.likeness.descriptor.Description;
import org.likeness.store.ArrayStore;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;

/** A trained method. Any thread may call it. */
@PublicApi
public interface Scorer {
  /** Scores each probe against every label. A probe scores the same alone and among others. */
  List<Scores> score(List<Description> probes, Task task);

  /**
   * Each probe's similarity to each training sequence, where a resemblance is the best of these.
   */
  default Optional<float[][]> similarities(List<Description> probes, Task task) {
    return Optional.empty();
  }

  /** Whether probes need their vectors under one of the learner's descriptors. */
  default boolean reads(String descriptor) {
    return true;
  }

  /** How a probe's picture differs from those of the examples, in sentences about "it". */
  default List<String> cautions(Description probe) {
    return List.of();
  }

  /** 1 less the resemblance of a usual example, where the scorer puts that on a fixed scale. */
  default OptionalDouble usualDistance() {
    return OptionalDouble.empty();
  }

  /** The resemblance that a picture of noise seldom reaches, where that is far above the least. */
  default double noiseLevel(Task task) {
    return Double.NEGATIVE_INFINITY;
  }

  /** Stores all that {@link Learner#restore} needs beyond the training set. */
  void save(ArrayStore store);
}
