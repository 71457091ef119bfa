package org.likeness.method;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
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
  private static final int PROBES_AT_ONCE = 480;

  @Override
  public List<Scores> score(List<Description> probes, Task task) {
    List<List<Description>> groups =
        IntStream.iterate(0, from -> from < probes.size(), from -> from + PROBES_AT_ONCE)
            .mapToObj(from -> probes.subList(from, Math.min(probes.size(), from + PROBES_AT_ONCE)))
            .toList();
    return task
        .map("Scoring", groups, group -> Arrays.stream(rows.apply(group, task)).map(ofRow).toList())
        .stream()
        .flatMap(List::stream)
        .toList();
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
