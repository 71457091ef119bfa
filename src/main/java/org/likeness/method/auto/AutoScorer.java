package org.likeness.method.auto;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.likeness.descriptor.Description;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/** A blend's scorer, which reads only the descriptors that it kept. */
record AutoScorer(Scorer scorer, Predicate<String> read, Scalings scalings) implements Scorer {
  @Override
  public List<Scores> score(List<Description> probes, Task task) {
    return scorer.score(probes, task);
  }

  @Override
  public Optional<float[][]> similarities(List<Description> probes, Task task) {
    return scorer.similarities(probes, task);
  }

  @Override
  public OptionalDouble usualDistance() {
    return OptionalDouble.of(Resemblance.USUAL_DISTANCE);
  }

  @Override
  public boolean reads(String descriptor) {
    return read.test(descriptor);
  }

  @Override
  public List<String> cautions(Description probe) {
    return scalings.cautions(probe);
  }

  @Override
  public void save(ArrayStore store) {
    scorer.save(store);
    scalings.save(store);
  }
}
