package org.likeness.io.picture;


import java.util.List;
import org.likeness.image.Calibration;

/** Converts to and from ImageJ's calibrations. */
public final class Calibrations {
  /** Photos state so many dots an inch whatever they show. */
  private static final List<String> NO_UNITS = List.of("", "pixel", "pixels", "inch", "inches");

  private Calibrations() {}

  public static Calibration of(ij.measure.Calibration stated) {
    double interval = stated.frameInterval * seconds(stated.getTimeUnit());
    return NO_UNITS.contains(stated.getUnit().strip())
        ? new Calibration(1, 1, 1, Calibration.NONE.unit(), interval)
        : new Calibration(
            stated.pixelWidth, stated.pixelHeight, stated.pixelDepth, stated.getUnit(), interval);
  }

  public static ij.measure.Calibration toImageJ(Calibration calibration) {
    ij.measure.Calibration stated = new ij.measure.Calibration();
    stated.setUnit(calibration.unit());
    stated.pixelWidth = calibration.pixelWidth();
    stated.pixelHeight = calibration.pixelHeight();
    stated.pixelDepth = calibration.pixelDepth() > 0 ? calibration.pixelDepth() : 1;
    stated.frameInterval = calibration.frameInterval();
    return stated;
  }

  private static double seconds(String timeUnit) {
    return switch (timeUnit) {
      case "ms", "msec" -> 1e-3;
      case "min", "minute", "minutes" -> 60;
      case "h", "hr", "hour", "hours" -> 3600;
      default -> 1;
    };
  }
}
