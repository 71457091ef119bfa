package org.likeness.plugin.descriptor;

import java.util.List;
import org.likeness.descriptor.FaceDescriptor;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.plugin.DescriptorPlugin;
import org.scijava.plugin.Plugin;

/** The default face network. */
@Plugin(
    type = DescriptorPlugin.class,
    name = "learned",
    label = "facial features",
    description = "What a network that tells people apart sees in a face.")
public final class Learned extends DescriptorPlugin implements FaceDescriptor {
  @Override
  public FaceNetwork network() {
    return FaceNetwork.DEFAULT;
  }

  @Override
  public List<String> references() {
    return List.of("FacePlugin. The network fr_feature of faceplugin-face-recognition-js 0.0.1.");
  }
}
