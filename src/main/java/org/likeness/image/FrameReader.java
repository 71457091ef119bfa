package org.likeness.image;

import org.likeness.task.PublicApi;

/** An open sequence of frames, for one thread at a time. Reading in rising order is fastest. */
@PublicApi
public interface FrameReader extends AutoCloseable {
  /** The number of frames, at least 1. */
  int count();

  /** One frame. The frames of a sequence may differ in size. */
  Frame read(int index);

  /** The size of a frame. Large files tell it without being decoded. */
  default Size size(int index) {
    return read(index).size();
  }

  /** A part that lies inside a frame. Of a large file, only that part is decoded. */
  default Frame read(int index, int left, int top, Size size) {
    return Resampler.cut(read(index), new Box(left, top, size.width(), size.height()), size);
  }

  @Override
  default void close() {}
}
