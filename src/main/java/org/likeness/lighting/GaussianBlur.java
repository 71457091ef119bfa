package org.likeness.lighting;

import java.util.Arrays;
import org.likeness.task.Task;

/** A Gaussian blur that repeats the border and leaves flat areas exactly as they are. */
public final class GaussianBlur {
  private static final double REACH_IN_SIGMAS = 4;

  private GaussianBlur() {}

  /** Blurs a picture that is an array of rows. */
  public static float[][] of(float[][] picture, double sigma, Task task) {
    double[] taps = new double[(int) Math.round(REACH_IN_SIGMAS * sigma) + 1];
    Arrays.setAll(taps, distance -> Math.exp(-0.5 * distance * distance / (sigma * sigma)));
    double total = 2 * Arrays.stream(taps).sum() - taps[0];
    Arrays.setAll(taps, distance -> taps[distance] / total);
    return Rows.transposed(down(Rows.transposed(down(picture, taps, task)), taps, task));
  }

  private static float[][] down(float[][] rows, double[] taps, Task task) {
    float[][] blurred = new float[rows.length][rows[0].length];
    task.forEach(
        "Blurring",
        rows.length,
        y -> {
          for (int distance = 1; distance < taps.length; distance++) {
            float[] above = Rows.clamped(rows, y - distance);
            float[] below = Rows.clamped(rows, y + distance);
            addPair(blurred[y], rows[y], above, below, (float) taps[distance]);
          }
          add(blurred[y], rows[y]);
        });
    return blurred;
  }

  private static void addPair(
      float[] sum, float[] centre, float[] above, float[] below, float tap) {
    for (int x = 0; x < sum.length; x++) {
      sum[x] += tap * ((above[x] - centre[x]) + (below[x] - centre[x]));
    }
  }

  private static void add(float[] sum, float[] centre) {
    for (int x = 0; x < sum.length; x++) {
      sum[x] += centre[x];
    }
  }
}
