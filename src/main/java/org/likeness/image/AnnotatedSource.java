package org.likeness.image;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Another source's frames, with marks and weights of its own. */
record AnnotatedSource(FrameSource frames, List<Mark> marks, IntToDoubleFunction weights)
    implements FrameSource {
  @Override
  public String name() {
    return frames.name();
  }

  @Override
  public Slicing slicing() {
    return frames.slicing();
  }

  @Override
  public int channels() {
    return frames.channels();
  }

  @Override
  public FrameReader open() {
    return frames.open();
  }

  @Override
  public List<Mark> neighbours() {
    List<Mark> earlier = frames.neighbours();
    return earlier.size() > marks.size() ? earlier : marks;
  }

  @Override
  public double weight(int frame) {
    return weights.applyAsDouble(frame);
  }
}
