package org.likeness.descriptor;

import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Frame;
import org.likeness.image.Size;

/** The 128 numbers that a network trained to tell people apart gives for an aligned face. */
public final class LearnedDescriptor implements Descriptor {
  private static final int OUTPUTS = 128;

  @Override
  public float[] describe(Frame chip) {
    return FaceNetwork.describe(chip);
  }

  /** Known without loading the network. */
  @Override
  public int dimension(Size size) {
    return OUTPUTS;
  }
}
