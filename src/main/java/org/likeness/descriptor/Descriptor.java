package org.likeness.descriptor;

import java.util.List;
import java.util.Optional;
import org.likeness.image.ByteFrame;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.sequence.FrameSet;
import org.likeness.store.Extension;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;

/** Turns a cropped picture into a vector. Any thread may call it. */
@PublicApi
public interface Descriptor extends Extension {
  /** What it looks at, in a word or two for those who do not know its key. */
  String label();

  /**
   * The vector, of any length: it is scaled to 1 later. Its dimension depends on the chip's size
   * alone, not on whether the chip has colour. Whole numbers from 0 to 255 are stored and
   * multiplied as bytes, which is smaller and faster.
   *
   * @param chip a picture whose samples are all finite
   */
  float[] describe(Frame chip);

  /** The vectors of a sequence's chips. */
  default FrameSet describeAll(List<Frame> chips, Task task) {
    return FrameSet.of(task.map("Describing", chips, this::describe));
  }

  /** The dimension of the vectors for chips of this size. */
  default int dimension(Size size) {
    return describe(new ByteFrame(size.width(), size.height(), 1, new byte[size.pixels()])).length;
  }

  /** Whether stored vectors of this dimension can have come from chips of this size. */
  default boolean allows(int dimension, Size size) {
    return dimension == dimension(size);
  }

  /**
   * 1 less the squared cosine between two pictures of one kind of object, roughly. It is assumed
   * where there are too few examples to measure it.
   */
  default double usualDistance() {
    return 0.15;
  }

  /** The size of chip that it was made for, if any. */
  default Optional<Size> chipSize() {
    return Optional.empty();
  }

  /** Whether it does better on pictures whose lighting is left as it is. */
  default boolean toleratesLighting() {
    return false;
  }
}
