package org.likeness.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.likeness.descriptor.Description;
import org.likeness.image.Cropper;
import org.likeness.sequence.MeanDirection;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/** Each person's sequences pooled into one direction, and scoring by the cosine with it. */
public final class LabelMeans implements Scorer {
  private final TrainingSet training;
  private final List<List<Integer>> sequencesOfLabel = new ArrayList<>();
  private final List<MeanDirection> directions;

  public LabelMeans(TrainingSet training) {
    this.training = training;
    for (int label = 0; label < training.labelCount(); label++) {
      sequencesOfLabel.add(new ArrayList<>());
    }
    for (int i = 0; i < training.count(); i++) {
      sequencesOfLabel.get(training.labels()[i]).add(i);
    }
    directions = sequencesOfLabel.stream().map(this::pool).toList();
  }

  @Override
  public List<Scores> score(List<Description> probes, Task task) {
    return task.map("Scoring", probes, probe -> Scores.of(cosines(probe)));
  }

  /** The means follow from the training set. */
  @Override
  public void save(ArrayStore store) {}

  private double[] cosines(Description probe) {
    return directions.stream().mapToDouble(probe.direction()::cosine).toArray();
  }

  /** The cosines of a training sequence, with its own fold left out of its own person. */
  Scores heldOut(int sequence) {
    double[] cosines = cosines(training.sequences().get(sequence));
    int label = training.labels()[sequence];
    List<Integer> rest =
        sequencesOfLabel.get(label).stream()
            .filter(i -> training.folds()[i] != training.folds()[sequence])
            .toList();
    // A person of thousands of pictures is told as well by a few hundred.
    List<Integer> sample =
        Arrays.stream(Cropper.evenlySpaced(rest.size(), 256)).mapToObj(rest::get).toList();
    cosines[label] =
        sample.isEmpty() ? Double.NEGATIVE_INFINITY : pool(sample).cosine(pool(List.of(sequence)));
    return Scores.of(cosines);
  }

  /** The cosine between two people. */
  public double between(int label, int other) {
    return directions.get(label).cosine(directions.get(other));
  }

  private MeanDirection pool(List<Integer> sequences) {
    return MeanDirection.of(
        sequences.stream().map(i -> training.sequences().get(i).firstView()).toList());
  }
}
