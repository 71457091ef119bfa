package org.likeness.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.likeness.descriptor.Description;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * Scores a probe from its kernel values with the training sequences.
 *
 * @param rows gives those values for some probes
 * @param saver stores what was chosen and learned
 */
public record KernelScorer(
    BiFunction<List<Description>, Task, float[][]> rows,
    Function<float[], Scores> ofRow,
    Consumer<ArrayStore> saver)
    implements Scorer {
  /** Probes are scored in groups, so that memory does not grow with probes times sequences. */
  private static final int PROBES_AT_ONCE = 512;

  @Override
  public List<Scores> score(List<Description> probes, Task task) {
    List<Scores> scores = new ArrayList<>();
    for (int from = 0; from < probes.size(); from += PROBES_AT_ONCE) {
      int to = Math.min(probes.size(), from + PROBES_AT_ONCE);
      Arrays.stream(rows.apply(probes.subList(from, to), task)).map(ofRow).forEach(scores::add);
    }
    return scores;
  }

  @Override
  public Optional<float[][]> similarities(List<Description> probes, Task task) {
    return Optional.of(rows.apply(probes, task));
  }

  @Override
  public void save(ArrayStore store) {
    saver.accept(store);
  }
}
