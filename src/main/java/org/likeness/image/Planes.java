package org.likeness.image;

import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;

/** The pictures of one file or image, before a sequence is chosen from them. */
public interface Planes extends FrameReader {
  default Hyperstack shape() {
    return Hyperstack.plain(count());
  }

  default Calibration calibration() {
    return Calibration.NONE;
  }

  /**
   * The numbers that a plane stores, whichever colours show them, with the axes X, Y and channel.
   * Unlike a frame's, they are exact above 2²⁴, as the values of a label image must be.
   */
  default RandomAccessibleInterval<? extends RealType<?>> stored(int index) {
    return read(index).view();
  }

  /** A single picture, and the indices of its palette or else the picture again. */
  record Still(Frame picture, Frame numbers) implements Planes {
    public Still(Frame picture) {
      this(picture, picture);
    }

    @Override
    public int count() {
      return 1;
    }

    @Override
    public Frame read(int index) {
      return picture;
    }

    @Override
    public RandomAccessibleInterval<? extends RealType<?>> stored(int index) {
      return numbers.view();
    }
  }
}
