package org.likeness.plugin.descriptor;

import java.util.Optional;
import org.likeness.descriptor.FaceDescriptor;
import org.likeness.face.identify.FaceCalibration;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.plugin.DescriptorPlugin;
import org.scijava.plugin.Plugin;

/** The 128 numbers that {@link FaceNetwork} gives for an aligned face. */
@Plugin(
    type = DescriptorPlugin.class,
    name = "learned",
    label = "facial features",
    description = "What a network that tells people apart sees in a face.")
public final class Learned extends DescriptorPlugin implements FaceDescriptor {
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

  @Override
  public Optional<Size> chipSize() {
    return Optional.of(FaceNetwork.CHIP);
  }

  @Override
  public FaceCalibration calibration() {
    return FaceCalibration.DLIB;
  }
}
