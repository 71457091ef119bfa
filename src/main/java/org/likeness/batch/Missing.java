package org.likeness.batch;

import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.task.LikenessException;

/** A source on a cluster's list that has left the input since. It gets the row of a failure. */
record Missing(String name) implements FrameSource {
  @Override
  public FrameReader open() {
    throw refusal();
  }

  LikenessException refusal() {
    return new LikenessException(name + " has left the input since the job was submitted.");
  }
}
