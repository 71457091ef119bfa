package org.likeness.method.svm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Description;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.auto.Resemblance;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * An SVM with the kernel that it was trained on.
 *
 * @param rows gives each probe's kernel values with every training sequence
 * @param kernelSaver stores what was chosen of the kernel
 * @param resemblance null takes the resemblance from the SVM's kernel
 */
public record SvmScorer(
    Svm svm,
    BiFunction<List<Description>, Task, float[][]> rows,
    Consumer<ArrayStore> kernelSaver,
    @Nullable Resemblance resemblance)
    implements Scorer {
  /** Probes are scored in groups, so that memory does not grow with probes times sequences. */
  private static final int PROBES_AT_ONCE = 512;

  @Override
  public List<Scores> score(List<Description> probes, Task task) {
    List<Scores> scores = new ArrayList<>();
    for (int from = 0; from < probes.size(); from += PROBES_AT_ONCE) {
      List<Description> group =
          probes.subList(from, Math.min(probes.size(), from + PROBES_AT_ONCE));
      List<Scores> ranked = Arrays.stream(rows.apply(group, task)).map(svm::score).toList();
      scores.addAll(resemblance == null ? ranked : resemblance.applyTo(ranked, group, task));
    }
    return scores;
  }

  @Override
  public Optional<float[][]> similarities(List<Description> probes, Task task) {
    return Optional.of(
        resemblance == null ? rows.apply(probes, task) : resemblance.rows(probes, task));
  }

  @Override
  public void save(ArrayStore store) {
    kernelSaver.accept(store);
    svm.save(store);
    if (resemblance != null) {
      resemblance.save(store);
    }
  }
}
