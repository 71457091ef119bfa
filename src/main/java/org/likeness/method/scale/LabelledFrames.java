package org.likeness.method.scale;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.descriptor.MeasuredFrame;
import org.likeness.image.Cropper;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.FrameSet;

/**
 * The measured frames from which a scaling is learned: all of a small training set, or a few of
 * each sequence.
 */
public record LabelledFrames(List<MeasuredFrame> frames, int[] labels, int labelCount) {
  private static final int ENOUGH = 1500;

  /** Those of the sequences at some indices. */
  public static LabelledFrames of(TrainingSet training, int[] sequences, String descriptor) {
    List<MeasuredFrame> frames = new ArrayList<>();
    IntStream.Builder labels = IntStream.builder();
    for (int sequence : sequences) {
      FrameSet view = training.sequences().get(sequence).view(descriptor);
      for (int frame :
          Cropper.evenlySpaced(view.length(), Math.max(1, ENOUGH / sequences.length))) {
        frames.add(MeasuredFrame.of(view.rawFrame(frame)));
        labels.add(training.labels()[sequence]);
      }
    }
    return new LabelledFrames(frames, labels.build().toArray(), training.labelCount());
  }
}
