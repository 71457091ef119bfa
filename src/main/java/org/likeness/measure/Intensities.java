package org.likeness.measure;

import java.util.Arrays;

/**
 * The brightness and texture of an object in one channel.
 *
 * @param values those of the object's pixels
 * @param differences the mean absolute differences between pixels 1, 2 and 4 apart
 */
record Intensities(
    float[] values,
    float[] sorted,
    CentralMoments inside,
    CentralMoments ring,
    double coreMean,
    double restMean,
    double[] differences) {
  static Intensities of(float[] plane, Parts parts) {
    Region object = parts.object();
    float[] values = object.valuesOf(plane);
    float[] sorted = values.clone();
    Arrays.sort(sorted);
    return new Intensities(
        values,
        sorted,
        CentralMoments.of(values),
        CentralMoments.of(parts.ring().valuesOf(plane)),
        parts.core().meanOf(plane),
        parts.rest().meanOf(plane),
        new double[] {
          difference(plane, object, 1), difference(plane, object, 2), difference(plane, object, 4)
        });
  }

  double mean() {
    return inside.mean();
  }

  double median() {
    return ((double) sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /** One of the differences over the deviation; 0 where all is flat. */
  double roughness(int scale) {
    return differences[scale] == 0 ? 0 : differences[scale] / inside.deviation();
  }

  private static double difference(float[] plane, Region region, int distance) {
    int width = region.width();
    double sum = 0;
    int count = 0;
    for (int pixel : region.pixels()) {
      if (pixel % width >= distance && region.contains(pixel - distance)) {
        sum += Math.abs(plane[pixel] - plane[pixel - distance]);
        count++;
      }
      if (pixel >= distance * width && region.contains(pixel - distance * width)) {
        sum += Math.abs(plane[pixel] - plane[pixel - distance * width]);
        count++;
      }
    }
    return sum / Math.max(1, count);
  }
}
