package org.likeness.descriptor;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.likeness.image.Frame;

/** The gradient along one row of a picture, in whichever channel it is strongest at each pixel. */
final class GradientRow {
  private final float[][] planes;
  private final int width;
  private final int height;
  private final float[] unitX;
  private final float[] unitY;
  private final float[] lengths;

  GradientRow(Frame picture) {
    planes =
        ByteLevels.stretched(
            IntStream.range(0, picture.channels())
                .mapToObj(picture::plane)
                .toArray(float[][]::new));
    width = picture.width();
    height = picture.height();
    unitX = new float[width];
    unitY = new float[width];
    lengths = new float[width];
  }

  /** Takes central differences on a row, repeating the border. */
  void moveTo(int y) {
    int row = y * width;
    int above = Math.max(0, y - 1) * width;
    int below = Math.min(height - 1, y + 1) * width;
    Arrays.fill(lengths, -1);
    for (float[] plane : planes) {
      for (int x = 0; x < width; x++) {
        float dx = plane[row + Math.min(width - 1, x + 1)] - plane[row + Math.max(0, x - 1)];
        float dy = plane[below + x] - plane[above + x];
        float squared = dx * dx + dy * dy;
        // A later channel must lead clearly, or rounding would settle ties differently by bit
        // depth.
        if (squared > 1.001f * lengths[x]) {
          unitX[x] = dx;
          unitY[x] = dy;
          lengths[x] = squared;
        }
      }
    }
    for (int x = 0; x < width; x++) {
      lengths[x] = (float) Math.sqrt(lengths[x]);
      float inverse = 1 / (lengths[x] + 1e-20f);
      unitX[x] *= inverse;
      unitY[x] *= inverse;
    }
  }

  /** Each pixel's vote for an orientation. Opposite gradients vote alike. */
  void vote(Compass compass, int orientation, float[] votes) {
    for (int x = 0; x < votes.length; x++) {
      votes[x] =
          lengths[x] * compass.share(Math.abs(compass.cosine(orientation, unitX[x], unitY[x])));
    }
  }
}
