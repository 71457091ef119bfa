package org.likeness.image;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.likeness.task.PublicApi;

/** A picture, stack, video or folder of stills that is read only when asked. */
@PublicApi
public interface FrameSource {
  /** What tables and messages call it: a path relative to the input, with {@code /}, or a title. */
  String name();

  /** Opens the frames; a fault, now or on reading, is a {@code LikenessException}. */
  FrameReader open();

  /** The places that the user marked on these frames. */
  default List<Mark> marks() {
    return List.of();
  }

  /** All that is marked on these frames, also where {@link #marks} was narrowed to some of it. */
  default List<Mark> neighbours() {
    return marks();
  }

  /** How much a frame counts in its sequence, relative to the others; 0 or more. */
  default double weight(int frame) {
    return 1;
  }

  /** The planes of a hyperstack that were chosen to be these frames. */
  default Slicing slicing() {
    return Slicing.AUTO;
  }

  /** The number of channels of its frames, where a colour photo counts as one. */
  default int channels() {
    try (FrameReader frames = open()) {
      Frame first = frames.read(0);
      return first.isColour() ? 1 : first.channels();
    }
  }

  /** A source of frames that are in memory. */
  static FrameSource of(String name, List<? extends Frame> frames) {
    return new MemorySource(name, List.copyOf(frames), Slicing.AUTO);
  }

  /** Frames that were read from this source, as a source without marks. */
  default FrameSource holding(List<? extends Frame> frames) {
    return new MemorySource(name(), List.copyOf(frames), slicing());
  }

  /** The same frames with other marks. */
  default FrameSource withMarks(List<Mark> marks) {
    return new AnnotatedSource(this, List.copyOf(marks), this::weight);
  }

  /** The same frames with other weights, by frame index. */
  default FrameSource withWeights(IntToDoubleFunction weights) {
    return new AnnotatedSource(this, marks(), weights);
  }
}
