package org.likeness.io;

import java.util.function.Supplier;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Planes;
import org.likeness.image.Slicing;
import org.likeness.image.Traversal;

/** One sequence through the hyperstack of a file. */
record FileLine(String name, Supplier<Planes> file, Traversal traversal) implements FrameSource {
  @Override
  public int channels() {
    return traversal.channelCount();
  }

  @Override
  public FrameReader open() {
    return traversal.over(file.get());
  }

  @Override
  public Slicing slicing() {
    return traversal.slicing();
  }
}
