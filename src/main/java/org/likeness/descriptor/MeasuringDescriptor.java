package org.likeness.descriptor;

import org.likeness.image.Cutout;
import org.likeness.image.Size;

/**
 * A descriptor whose vectors are those of {@link MeasuredFrame}. Their entries have unlike units,
 * so a method brings them to one scale before it compares them.
 */
public interface MeasuringDescriptor extends CutoutDescriptor {
  @Override
  default float[] describe(Cutout object) {
    return MeasuredFrame.of(object).vector();
  }

  @Override
  default boolean allows(int dimension, Size size) {
    return MeasuredFrame.channelsFor(dimension) > 0;
  }
}
