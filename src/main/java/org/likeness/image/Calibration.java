package org.likeness.image;

/**
 * The size of a pixel, and the time from one time point to the next.
 *
 * @param pixelDepth the distance to the next frame; 0 unless the frames are slices of a volume
 * @param unit of the three lengths; in {@link #NONE} they count the pixels of the source
 * @param frameInterval in seconds; 0 where it is not known
 */
public record Calibration(
    double pixelWidth, double pixelHeight, double pixelDepth, String unit, double frameInterval) {
  /** That of a picture which states none. */
  public static final Calibration NONE = new Calibration(1, 1, 0, "pixel", 0);

  /** Whether lengths have a physical unit. */
  public boolean hasUnit() {
    return !unit.equals(NONE.unit);
  }

  /** That of a picture which is no slice of a volume. */
  public Calibration flat() {
    return new Calibration(pixelWidth, pixelHeight, 0, unit, frameInterval);
  }

  /** That of a view whose positions {@code toFrame} takes to those of this picture. */
  Calibration seenThrough(Homography toFrame) {
    return new Calibration(
        Math.hypot(toFrame.a() * pixelWidth, toFrame.d() * pixelHeight),
        Math.hypot(toFrame.b() * pixelWidth, toFrame.e() * pixelHeight),
        pixelDepth,
        unit,
        frameInterval);
  }
}
