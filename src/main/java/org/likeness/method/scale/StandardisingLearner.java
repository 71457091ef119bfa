package org.likeness.method.scale;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.MeasuringDescriptor;
import org.likeness.method.Fit;
import org.likeness.method.Learner;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/** Lets any method learn from measurements, by handing them over standardised. */
public record StandardisingLearner(Learner method, String descriptor) implements Learner {
  /** The method itself, unless the descriptor's entries have unlike units. */
  public static Learner around(Learner method, Descriptor descriptor) {
    return descriptor instanceof MeasuringDescriptor
        ? new StandardisingLearner(method, descriptor.key())
        : method;
  }

  @Override
  public List<String> descriptors() {
    return method.descriptors();
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    Standardiser scale = Standardiser.fit(LabelledFrames.of(training, descriptor));
    Fit fit = method.fit(training.with(scaled(training.sequences(), descriptor, scale)), task);
    return new Fit(
        new Scaled(fit.scorer(), descriptor, scale), fit.choices(), fit.heldOut(), fit.findings());
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    Standardiser scale = Standardiser.restore(training, descriptor, store);
    Scorer scorer =
        method.restore(training.with(scaled(training.sequences(), descriptor, scale)), store);
    return new Scaled(scorer, descriptor, scale);
  }

  private static List<Description> scaled(
      List<Description> sequences, String descriptor, Scaling scaling) {
    return sequences.stream()
        .map(one -> new Description(Map.of(descriptor, scaling.apply(one.view(descriptor)))))
        .toList();
  }

  private record Scaled(Scorer scorer, String descriptor, Standardiser scale) implements Scorer {
    @Override
    public List<Scores> score(List<Description> probes, Task task) {
      return scorer.score(scaled(probes, descriptor, scale), task);
    }

    @Override
    public Optional<float[][]> similarities(List<Description> probes, Task task) {
      return scorer.similarities(scaled(probes, descriptor, scale), task);
    }

    @Override
    public List<String> cautions(Description probe) {
      return scale.cautions(probe.view(descriptor));
    }

    @Override
    public void save(ArrayStore store) {
      scale.save(store);
      scorer.save(store);
    }
  }
}
