package org.likeness.method.scale;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.descriptor.MeasuredFrame;
import org.likeness.image.Cropper;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.FrameSet;

/**
 * The frames from which a scaling is learned: all of a small set, or a few of each sequence.
 *
 * @param sequences how many they come from
 * @param acrossSessions whether no label's sequences are all of one session
 */
public record LabelledFrames(
    List<float[]> vectors, int[] labels, int labelCount, int sequences, boolean acrossSessions) {
  private static final int ENOUGH = 1500;

  /** Those of the sequences at some indices. */
  public static LabelledFrames of(TrainingSet training, int[] sequences, String descriptor) {
    List<float[]> vectors = new ArrayList<>();
    IntStream.Builder labels = IntStream.builder();
    for (int sequence : sequences) {
      FrameSet view = training.sequences().get(sequence).view(descriptor);
      for (int frame :
          Cropper.evenlySpaced(view.length(), Math.max(1, ENOUGH / sequences.length))) {
        vectors.add(view.rawFrame(frame));
        labels.add(training.labels()[sequence]);
      }
    }
    return new LabelledFrames(
        vectors,
        labels.build().toArray(),
        training.labelCount(),
        sequences.length,
        training.labelsOfOneSession().isEmpty());
  }

  /** Those of all sequences. */
  public static LabelledFrames of(TrainingSet training, String descriptor) {
    return of(training, IntStream.range(0, training.count()).toArray(), descriptor);
  }

  List<MeasuredFrame> measured() {
    return vectors.stream().map(MeasuredFrame::of).toList();
  }
}
