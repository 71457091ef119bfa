package org.likeness.method;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * Lets a subspace method rank the labels, and takes the resemblance from the frames themselves.
 *
 * <p>The angles between subspaces depend on their ranks: a short stranger has few angles and looks
 * close, or a short member has few directions and looks far. No one threshold suits both. The
 * normalised mean polynomial kernel of degree 2 compares the same covariances without a rank.
 */
public record FrameResemblance(Learner ranking, NearestLearner nearest) implements Learner {
  private static final KernelTuning SECOND_DEGREE =
      new KernelTuning(2, null, null, null, null, null, null);

  public static Learner around(Learner ranking, DescriptorKind descriptor) {
    return new FrameResemblance(ranking, new NearestLearner(descriptor, SECOND_DEGREE));
  }

  @Override
  public Set<DescriptorKind> descriptors() {
    return ranking.descriptors();
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    Fit ranked = ranking.fit(training, task);
    if (isComparison(training)) {
      return ranked;
    }
    Fit alike = nearest.fit(training, task);
    return new Fit(
        new Both(ranked.scorer(), alike.scorer()),
        ranked.choices(),
        combine(ranked.heldOut(), alike.heldOut()));
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    Scorer ranked = ranking.restore(training, store);
    return isComparison(training) ? ranked : new Both(ranked, nearest.restore(training, store));
  }

  /** With one sequence there is nothing to rank, and the method's own similarity is the answer. */
  private static boolean isComparison(TrainingSet training) {
    return training.count() == 1;
  }

  private static List<Scores> combine(List<Scores> ranked, List<Scores> alike) {
    return IntStream.range(0, ranked.size())
        .mapToObj(i -> combine(ranked.get(i), alike.get(i)))
        .toList();
  }

  private static Scores combine(Scores ranked, Scores alike) {
    // Binet-Cauchy is 0 with everything for a probe of too low a rank, and so cannot rank.
    boolean blind = Arrays.stream(ranked.resemblance()).allMatch(value -> value <= 0);
    return blind ? alike : new Scores(alike.resemblance(), ranked.preference());
  }

  private record Both(Scorer ranked, Scorer alike) implements Scorer {
    @Override
    public List<Scores> score(List<Description> probes, Task task) {
      return combine(ranked.score(probes, task), alike.score(probes, task));
    }

    @Override
    public Optional<float[][]> similarities(List<Description> probes, Task task) {
      return alike.similarities(probes, task);
    }

    @Override
    public void save(ArrayStore store) {
      ranked.save(store);
      alike.save(store);
    }
  }
}
