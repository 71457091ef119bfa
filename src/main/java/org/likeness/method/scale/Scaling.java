package org.likeness.method.scale;

import java.util.ArrayList;
import java.util.List;
import org.likeness.sequence.FrameSet;

/**
 * Turns the vector of a frame into a point, around 0 and with a usual length of 1. Any thread may
 * call it.
 */
public interface Scaling {
  /**
   * A last entry of this length makes the cosine between two points 1 − d²/20 for a small distance
   * d, so that a polynomial kernel on them is nearly a Gaussian one.
   */
  float LIFT = 3;

  /** The point, with room for one more entry. */
  float[] point(float[] vector);

  /** A sequence's frames, as the sequence kernels take them. */
  default FrameSet apply(FrameSet frames) {
    List<float[]> points = new ArrayList<>();
    double[] weights = new double[frames.length()];
    for (int frame = 0; frame < weights.length; frame++) {
      float[] point = point(frames.rawFrame(frame));
      point[point.length - 1] = LIFT;
      points.add(point);
      weights[frame] = frames.weight(frame);
    }
    return weights.length == 1 ? FrameSet.of(points) : FrameSet.of(points).weighted(weights);
  }
}
