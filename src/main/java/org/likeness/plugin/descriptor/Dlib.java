package org.likeness.plugin.descriptor;

import java.util.List;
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

  @Override
  public List<String> references() {
    return List.of("King 2009. Dlib-ml: a machine learning toolkit. JMLR 10.");
  }
}
