package org.likeness.descriptor;

import org.likeness.image.Cutout;
import org.likeness.image.Frame;
import org.likeness.task.PublicApi;

/** A descriptor that sees an object as it was recorded, and not only scaled to a chip. */
@PublicApi
public interface CutoutDescriptor extends Descriptor {
  /** The vector of an object, whose picture may have samples that are not finite. */
  float[] describe(Cutout object);

  @Override
  default float[] describe(Frame chip) {
    return describe(Cutout.of(chip));
  }
}
