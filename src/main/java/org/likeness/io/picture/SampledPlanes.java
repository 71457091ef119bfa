package org.likeness.io.picture;

import java.awt.Rectangle;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;
import org.likeness.image.Frame;
import org.likeness.image.Hyperstack;
import org.likeness.image.Planes;
import org.likeness.image.Size;

/** Planes of which any part can be decoded without the rest. */
public interface SampledPlanes extends Planes {
  /** A part of a plane, with one channel or with red, green and blue. */
  Samples samples(int index, Rectangle region);

  @Override
  Hyperstack shape();

  @Override
  Size size(int index);

  @Override
  default int count() {
    return shape().planes();
  }

  @Override
  default Frame read(int index) {
    return read(index, 0, 0, size(index));
  }

  @Override
  default Frame read(int index, int left, int top, Size size) {
    return samples(index, new Rectangle(left, top, size.width(), size.height())).toFrame();
  }

  @Override
  default RandomAccessibleInterval<? extends RealType<?>> stored(int index) {
    Size size = size(index);
    return samples(index, new Rectangle(size.width(), size.height())).view();
  }
}
