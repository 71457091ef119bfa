package org.likeness.descriptor;

import java.util.Optional;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Frame;
import org.likeness.image.Size;

/** A network that was trained to tell people apart, so that its cosine has a known scale. */
public interface FaceDescriptor extends Descriptor {
  FaceNetwork network();

  @Override
  default float[] describe(Frame chip) {
    return network().describe(chip);
  }

  /** Known without loading the network. */
  @Override
  default int dimension(Size size) {
    return network().dimension();
  }

  @Override
  default Optional<Size> chipSize() {
    return Optional.of(network().framing().size());
  }

  @Override
  default boolean toleratesLighting() {
    return true;
  }
}
