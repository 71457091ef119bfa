package org.likeness.measure;

import java.util.Arrays;
import org.likeness.image.Frame;

/**
 * How far each pixel lies from the background, over all channels and whether brighter or darker.
 */
final class Contrast {
  private Contrast() {}

  /** The distances, after smoothing, from the median of the background's pixels in each channel. */
  static float[] against(Region background, Frame picture) {
    float[] distances = new float[picture.size().pixels()];
    for (int channel = 0; channel < picture.channels(); channel++) {
      float[] plane = picture.plane(channel);
      float[] around = background.valuesOf(plane);
      Arrays.sort(around);
      float level = around[around.length / 2];
      // The channels of a microscope each have a scale of their own; those of a photo share one.
      double spread = picture.isColour() ? 1 : CentralMoments.of(plane).deviation();
      float[] smooth = smoothed(smoothed(plane, picture.width()), picture.width());
      for (int i = 0; i < distances.length && spread > 0; i++) {
        distances[i] += (float) Math.pow((smooth[i] - level) / spread, 2);
      }
    }
    for (int i = 0; i < distances.length; i++) {
      distances[i] = (float) Math.sqrt(distances[i]);
    }
    return distances;
  }

  /** Blurs with 1 2 1 in both directions, repeating the border. */
  private static float[] smoothed(float[] plane, int width) {
    float[] rows = new float[plane.length];
    float[] both = new float[plane.length];
    for (int start = 0; start < plane.length; start += width) {
      for (int i = start; i < start + width; i++) {
        rows[i] =
            0.5f * plane[i]
                + 0.25f
                    * (plane[Math.max(start, i - 1)] + plane[Math.min(start + width - 1, i + 1)]);
      }
    }
    for (int i = 0; i < plane.length; i++) {
      both[i] =
          0.5f * rows[i]
              + 0.25f
                  * (rows[i < width ? i : i - width]
                      + rows[i + width < plane.length ? i + width : i]);
    }
    return both;
  }
}
