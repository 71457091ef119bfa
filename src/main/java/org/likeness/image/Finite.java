package org.likeness.image;

import java.util.Arrays;

/** Replaces the samples that are not numbers, which ImageJ uses for "no data". */
public final class Finite {
  private Finite() {}

  /** The frame with each NaN or infinite sample set to the mean of the rest of its channel. */
  public static Frame of(Frame frame) {
    if (frame instanceof ByteFrame) {
      return frame;
    }
    float[][] planes = new float[frame.channels()][];
    Arrays.setAll(planes, channel -> mended(frame.plane(channel)));
    return frame.withPlanes(planes);
  }

  private static float[] mended(float[] plane) {
    double sum = 0;
    int finite = 0;
    for (float sample : plane) {
      if (Float.isFinite(sample)) {
        sum += sample;
        finite++;
      }
    }
    if (finite == plane.length) {
      return plane;
    }
    float mean = (float) (sum / Math.max(1, finite));
    float[] mended = new float[plane.length];
    for (int i = 0; i < plane.length; i++) {
      mended[i] = Float.isFinite(plane[i]) ? plane[i] : mean;
    }
    return mended;
  }
}
