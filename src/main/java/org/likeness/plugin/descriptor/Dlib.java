package org.likeness.plugin.descriptor;

import org.likeness.descriptor.FaceDescriptor;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.plugin.DescriptorPlugin;
import org.scijava.plugin.Plugin;

/** The face network whose vectors models of format 1 hold. */
@Plugin(
    type = DescriptorPlugin.class,
    name = "dlib",
    label = "older facial features",
    description = "What dlib's weaker face network sees. Models of format 1 use it.")
public final class Dlib extends DescriptorPlugin implements FaceDescriptor {
  @Override
  public FaceNetwork network() {
    return FaceNetwork.DLIB;
  }
}
