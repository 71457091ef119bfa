package org.likeness.method;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/** A method without a kernel to blend, on whichever descriptor does best on held-out sequences. */
final class DescriptorChoice implements Learner {
  private static final String CHOICE = "descriptor-choice";
  private final List<Descriptor> candidates;
  private final List<Learner> learners;

  /** Takes the method as a function of its descriptor. */
  DescriptorChoice(List<Descriptor> candidates, Function<Descriptor, Learner> method) {
    this.candidates = candidates;
    learners = candidates.stream().map(method).toList();
  }

  @Override
  public List<String> descriptors() {
    return candidates.stream().map(Descriptor::key).toList();
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    List<Fit> fits = learners.stream().map(learner -> learner.fit(training, task)).toList();
    List<HeldOutAccuracy> merits =
        fits.stream().map(fit -> HeldOutAccuracy.of(fit.heldOut(), training.labels())).toList();
    int best =
        merits.indexOf(Collections.min(merits, Comparator.comparingDouble(HeldOutAccuracy::loss)));
    Fit fit = fits.get(best);
    return new Fit(
        new Chosen(best, candidates.get(best).key(), fit.scorer()),
        fit.choices() + ", on " + name(candidates.get(best)),
        fit.heldOut(),
        new Findings(
            List.of(),
            HeldOutAccuracy.comparison(
                candidates.stream().map(DescriptorChoice::name).toList(), merits)));
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    int index = store.ints(CHOICE, 1, 0, learners.size() - 1)[0];
    return new Chosen(
        index, candidates.get(index).key(), learners.get(index).restore(training, store));
  }

  private static String name(Descriptor descriptor) {
    return descriptor.label() + " (" + descriptor.key() + ")";
  }

  private record Chosen(int index, String descriptor, Scorer scorer) implements Scorer {
    @Override
    public boolean reads(String other) {
      return other.equals(descriptor);
    }

    @Override
    public List<String> cautions(Description probe) {
      return scorer.cautions(probe);
    }

    @Override
    public List<Scores> score(List<Description> probes, Task task) {
      return scorer.score(probes, task);
    }

    @Override
    public Optional<float[][]> similarities(List<Description> probes, Task task) {
      return scorer.similarities(probes, task);
    }

    @Override
    public void save(ArrayStore store) {
      store.put(CHOICE, new int[] {index});
      scorer.save(store);
    }
  }
}
