package org.likeness.method;

import java.util.Arrays;
import java.util.List;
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

  public static Learner around(Learner ranking, String descriptor) {
    return new FrameResemblance(ranking, new NearestLearner(descriptor, SECOND_DEGREE));
  }

  @Override
  public List<String> descriptors() {
    return ranking.descriptors();
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    Fit ranked = ranking.fit(training, task);
    if (isComparison(training)) {
      return ranked;
    }
    Fit alike = nearest.fit(training, task);
    return new RankedScorer(ranked.scorer(), alike.scorer(), FrameResemblance::join)
        .fit(ranked, alike);
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    Scorer ranked = ranking.restore(training, store);
    return isComparison(training)
        ? ranked
        : new RankedScorer(ranked, nearest.restore(training, store), FrameResemblance::join);
  }

  /** With one sequence there is nothing to rank, and the method's own similarity is the answer. */
  private static boolean isComparison(TrainingSet training) {
    return training.count() == 1;
  }

  private static Scores join(Scores ranked, Scores alike) {
    // Binet-Cauchy is 0 with everything for a probe of too low a rank, and so cannot rank.
    boolean blind = Arrays.stream(ranked.resemblance()).allMatch(value -> value <= 0);
    return blind ? alike : ranked.acceptingBy(alike);
  }
}
