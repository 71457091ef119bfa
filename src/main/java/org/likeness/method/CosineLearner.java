package org.likeness.method;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.store.ArrayStore;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/**
 * Recognises by a network's cosine. A probe's resemblance to a person is its normalised mean
 * polynomial kernel of degree 1 with all their sequences pooled: a cosine whose scale is known, so
 * that strangers can be told whatever the method and however few people there are.
 *
 * @param ranking the method that picks the closest person; null to pick by that cosine
 */
public record CosineLearner(String descriptor, @Nullable Learner ranking) implements Learner {
  @Override
  public List<String> descriptors() {
    return List.of(descriptor);
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    Limits.checkMemory(
        "Comparing the people",
        (double) training.count() * training.labelCount() * Double.BYTES,
        "Use fewer pictures of each.");
    LabelMeans means = new LabelMeans(training);
    List<Integer> all = IntStream.range(0, training.count()).boxed().toList();
    Fit alike =
        new Fit(
            means, "nearest person, degree 1", task.map("Cross-validating", all, means::heldOut));
    if (ranking == null) {
      return alike;
    }
    Fit ranked = ranking.fit(training, task);
    return new RankedScorer(ranked.scorer(), means).fit(ranked, alike);
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    LabelMeans means = new LabelMeans(training);
    return ranking == null ? means : new RankedScorer(ranking.restore(training, store), means);
  }
}
