package org.likeness.measure;

/** The centre and the second central moments of a region, in pixels that are taken as squares. */
record Ellipse(double x, double y, double xx, double yy, double xy) {
  /** The variance of a position within one pixel. */
  private static final double OF_A_PIXEL = 1.0 / 12;

  static Ellipse of(Region region) {
    double[] sums = new double[5];
    for (int pixel : region.pixels()) {
      double x = pixel % region.width();
      double y = Math.floorDiv(pixel, region.width());
      sums[0] += x;
      sums[1] += y;
      sums[2] += x * x;
      sums[3] += y * y;
      sums[4] += x * y;
    }
    int count = region.area();
    double x = sums[0] / count;
    double y = sums[1] / count;
    return new Ellipse(
        x,
        y,
        sums[2] / count - x * x + OF_A_PIXEL,
        sums[3] / count - y * y + OF_A_PIXEL,
        sums[4] / count - x * y);
  }

  /** The major axis over the minor, for pixels of the given sides. */
  double aspectRatio(double across, double down) {
    double sum = xx * across * across + yy * down * down;
    double gap = Math.hypot(xx * across * across - yy * down * down, 2 * xy * across * down);
    return Math.sqrt((sum + gap) / (sum - gap));
  }

  /** Each pixel's squared Mahalanobis distance from the centre, which is 4 on the ellipse. */
  float[] squaredRadii(Region region) {
    float[] radii = new float[region.area()];
    double determinant = xx * yy - xy * xy;
    for (int i = 0; i < radii.length; i++) {
      double dx = region.pixels()[i] % region.width() - x;
      double dy = Math.floorDiv(region.pixels()[i], region.width()) - y;
      radii[i] = (float) ((yy * dx * dx - 2 * xy * dx * dy + xx * dy * dy) / determinant);
    }
    return radii;
  }
}
