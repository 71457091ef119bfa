package org.likeness.image;

import java.util.Locale;
import org.likeness.task.PublicApi;

/**
 * The size of a pixel, and the time from one time point to the next.
 *
 * @param pixelDepth the distance to the next frame; 0 unless the frames are slices of a volume
 * @param unit of the three lengths; in {@link #NONE} they count the pixels of the source
 * @param frameInterval in seconds; 0 where it is not known
 */
@PublicApi
public record Calibration(
    double pixelWidth, double pixelHeight, double pixelDepth, String unit, double frameInterval) {
  /** That of a picture which states none. */
  public static final Calibration NONE = new Calibration(1, 1, 0, "pixel", 0);

  /** The micrometres in a unit; 0 if it is no metric length. Inches tell how to print a picture. */
  public static double microns(String unit) {
    return switch (unit.strip().toLowerCase(Locale.ROOT).replaceFirst("meters?$|metres?$", "m")) {
      case "å", "angstrom" -> 1e-4;
      case "nm", "nanom" -> 1e-3;
      case "µm", "μm", "um", "micron", "microns", "microm" -> 1;
      case "mm", "millim" -> 1e3;
      case "cm", "centim" -> 1e4;
      case "m" -> 1e6;
      default -> 0;
    };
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
