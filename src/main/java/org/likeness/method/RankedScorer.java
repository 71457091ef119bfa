package org.likeness.method;

import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * Ranks the labels by one scorer, and accepts them by the resemblance of another.
 *
 * @param join makes one probe's scores of the ranking ones and the resembling ones
 */
public record RankedScorer(Scorer ranking, Scorer resemblance, BinaryOperator<Scores> join)
    implements Scorer {
  public RankedScorer(Scorer ranking, Scorer resemblance) {
    this(ranking, resemblance, Scores::acceptingBy);
  }

  /** The fit that this scorer stands for, given those of its two parts. */
  public Fit fit(Fit ranked, Fit alike) {
    return new Fit(this, ranked.choices(), joined(ranked.heldOut(), alike.heldOut()));
  }

  @Override
  public List<Scores> score(List<Description> probes, Task task) {
    return joined(ranking.score(probes, task), resemblance.score(probes, task));
  }

  @Override
  public Optional<float[][]> similarities(List<Description> probes, Task task) {
    return resemblance.similarities(probes, task);
  }

  @Override
  public void save(ArrayStore store) {
    ranking.save(store);
    resemblance.save(store);
  }

  private List<Scores> joined(List<Scores> ranked, List<Scores> alike) {
    return IntStream.range(0, ranked.size())
        .mapToObj(i -> join.apply(ranked.get(i), alike.get(i)))
        .toList();
  }
}
