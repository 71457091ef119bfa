package org.likeness.image;

import java.util.List;
import org.likeness.task.LikenessException;

/** Frames that are already in memory. */
record MemorySource(String name, List<Frame> frames, Slicing slicing)
    implements FrameSource, FrameReader {
  MemorySource {
    if (frames.isEmpty()) {
      throw new LikenessException(name + " has no frames. Give at least one.");
    }
  }

  @Override
  public FrameReader open() {
    return this;
  }

  @Override
  public int count() {
    return frames.size();
  }

  @Override
  public Frame read(int index) {
    return frames.get(index);
  }
}
