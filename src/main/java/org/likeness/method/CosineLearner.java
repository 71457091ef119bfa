package org.likeness.method;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.store.ArrayStore;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/**
 * Recognises faces by the face network. A probe's resemblance to a person is its normalised mean
 * polynomial kernel of degree 1 with all their sequences pooled: a cosine whose scale is known, so
 * that strangers can be told whatever the method and however few people there are.
 *
 * @param ranking the method that picks the closest person; null to pick by that cosine
 */
public record CosineLearner(@Nullable Learner ranking) implements Learner {
  @Override
  public Set<DescriptorKind> descriptors() {
    return Set.of(DescriptorKind.LEARNED);
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    Limits.checkMemory(
        "Comparing the people",
        (double) training.count() * training.labelCount() * Double.BYTES,
        "Use fewer pictures of each.");
    LabelMeans templates = new LabelMeans(training);
    List<double[]> cosines =
        task.map(
            "Cross-validating",
            IntStream.range(0, training.count()).boxed().toList(),
            templates::heldOutCosines);
    if (ranking == null) {
      return new Fit(
          new NetworkScorer(templates, null),
          "nearest person, degree 1",
          cosines.stream().map(Scores::of).toList());
    }
    Fit ranked = ranking.fit(training, task);
    return new Fit(
        new NetworkScorer(templates, ranked.scorer()),
        ranked.choices(),
        ranked.heldOut().isEmpty() ? List.of() : combine(cosines, ranked.heldOut()));
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    return new NetworkScorer(
        new LabelMeans(training), ranking == null ? null : ranking.restore(training, store));
  }

  private static List<Scores> combine(List<double[]> cosines, List<Scores> ranked) {
    return IntStream.range(0, cosines.size())
        .mapToObj(i -> new Scores(cosines.get(i), ranked.get(i).preference()))
        .toList();
  }

  private record NetworkScorer(LabelMeans templates, @Nullable Scorer ranking) implements Scorer {
    @Override
    public List<Scores> score(List<Description> probes, Task task) {
      List<double[]> cosines = task.map("Scoring", probes, templates::cosines);
      return ranking == null
          ? cosines.stream().map(Scores::of).toList()
          : combine(cosines, ranking.score(probes, task));
    }

    @Override
    public void save(ArrayStore store) {
      if (ranking != null) {
        ranking.save(store);
      }
    }
  }
}
