package org.likeness.descriptor;

import java.util.Arrays;
import org.likeness.algebra.Vectors;
import org.likeness.image.Size;

/** The differences between each pixel of a plane and eight points on a circle round it. */
final class Neighbourhood {
  static final int POINTS = 8;

  private final int margin;
  private final int stride;
  private final float[] padded;
  private final float[] centres;
  private final float[] shifted;
  private final float[][] differences;

  /** Repeats the border as far as the largest radius needs. */
  Neighbourhood(float[] plane, Size size, int largestRadius) {
    margin = largestRadius + 1;
    int width = size.width();
    stride = width + 2 * margin;
    padded = new float[stride * (size.height() + 2 * margin)];
    for (int y = -margin; y < size.height() + margin; y++) {
      int from = Math.max(0, Math.min(size.height() - 1, y)) * width;
      int to = (y + margin) * stride + margin;
      Arrays.fill(padded, to - margin, to, plane[from]);
      System.arraycopy(plane, from, padded, to, width);
      Arrays.fill(padded, to + width, to + width + margin, plane[from + width - 1]);
    }
    centres = new float[index(width - 1, size.height() - 1) + 1];
    shifted = new float[centres.length];
    differences = new float[POINTS][centres.length];
  }

  /** Where a pixel is in the arrays that this class returns. */
  int index(int x, int y) {
    return y * stride + x;
  }

  /** The pixels as of the last {@link #sample}. */
  float[] centres() {
    return centres;
  }

  /** Blurs with 1 2 1 in both directions, so that a wide circle's points stand for their gaps. */
  void smooth() {
    for (int step : new int[] {1, stride}) {
      float[] sharp = padded.clone();
      for (int i = step; i < padded.length - step; i++) {
        padded[i] = 0.5f * sharp[i] + 0.25f * (sharp[i - step] + sharp[i + step]);
      }
    }
  }

  /** Each point's value less the centre's, indexed [point][pixel]; the next call reuses them. */
  float[][] sample(int radius) {
    copyShifted(0, 0, centres);
    for (int point = 0; point < POINTS; point++) {
      double x = radius * Math.cos(2 * Math.PI * point / POINTS);
      double y = radius * Math.sin(2 * Math.PI * point / POINTS);
      Arrays.fill(differences[point], 0);
      for (int corner = 0; corner < 4; corner++) {
        int dx = (int) Math.floor(x) + corner % 2;
        int dy = (int) Math.floor(y) + corner / 2;
        double weight = (1 - Math.abs(x - dx)) * (1 - Math.abs(y - dy));
        if (weight > 1e-9) {
          copyShifted(dx, dy, shifted);
          Vectors.addScaledDifference(differences[point], shifted, centres, (float) weight);
        }
      }
    }
    return differences;
  }

  private void copyShifted(int dx, int dy, float[] target) {
    System.arraycopy(padded, index(margin + dx, margin + dy), target, 0, target.length);
  }
}
