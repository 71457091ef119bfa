package org.likeness.method.auto;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.likeness.descriptor.Description;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.scale.Cuts;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * A blend's scorer, which reads only the descriptors that it kept.
 *
 * @param measuring the key of the measurements, which have {@code cuts}; both or neither are empty
 */
record AutoScorer(
    Scorer scorer, Predicate<String> read, Optional<String> measuring, Optional<Cuts> cuts)
    implements Scorer {
  @Override
  public List<Scores> score(List<Description> probes, Task task) {
    return scorer.score(probes, task);
  }

  @Override
  public Optional<float[][]> similarities(List<Description> probes, Task task) {
    return scorer.similarities(probes, task);
  }

  @Override
  public boolean reads(String descriptor) {
    return read.test(descriptor);
  }

  @Override
  public List<String> cautions(Description probe) {
    return measuring
        .map(key -> cuts.orElseThrow().standardiser().cautions(probe.view(key)))
        .orElse(List.of());
  }

  @Override
  public void save(ArrayStore store) {
    scorer.save(store);
    cuts.ifPresent(learned -> learned.save(store));
  }
}
