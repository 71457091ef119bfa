package org.likeness.threshold;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.image.Cropper;
import org.likeness.method.NearestLearner;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.task.Task;

/**
 * A sample of training frames, each scored alone against the sequences of the other folds.
 *
 * @param labels the label of each
 */
record SingleFrames(List<Scores> heldOut, int[] labels) {
  private static final int MOST_SEQUENCES = 100;
  private static final int FRAMES_EACH = 4;

  /** Draws on some training sequences; empty where the scorer does not compare sequences. */
  static Optional<SingleFrames> of(
      TrainingSet training, int[] sequences, Scorer scorer, Task task) {
    List<Description> frames = new ArrayList<>();
    List<Integer> origins = new ArrayList<>();
    for (int pick : Cropper.evenlySpaced(sequences.length, MOST_SEQUENCES)) {
      Description sequence = training.sequences().get(sequences[pick]);
      for (int frame : Cropper.evenlySpaced(sequence.length(), FRAMES_EACH)) {
        frames.add(sequence.keeping(frame));
        origins.add(sequences[pick]);
      }
    }
    return scorer
        .similarities(frames, task)
        .map(
            rows ->
                new SingleFrames(
                    IntStream.range(0, rows.length)
                        .mapToObj(
                            i ->
                                NearestLearner.nearest(
                                    training, rows[i], training.folds()[origins.get(i)]))
                        .toList(),
                    origins.stream().mapToInt(origin -> training.labels()[origin]).toArray()));
  }
}
