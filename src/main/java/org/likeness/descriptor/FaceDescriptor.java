package org.likeness.descriptor;

import org.likeness.face.identify.FaceCalibration;

/** A network that was trained to tell people apart, so that its cosine has a known scale. */
public interface FaceDescriptor extends Descriptor {
  FaceCalibration calibration();

  @Override
  default boolean toleratesLighting() {
    return true;
  }
}
