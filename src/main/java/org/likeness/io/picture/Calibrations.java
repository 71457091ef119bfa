package org.likeness.io.picture;

import java.util.List;
import java.util.Locale;
import org.likeness.image.Calibration;

/** Calibrations as files and ImageJ state them. */
public final class Calibrations {
  /** Photos state so many dots an inch whatever they show. */
  private static final List<String> NO_UNITS = List.of("", "pixel", "pixels", "inch", "inches");

  private Calibrations() {}

  /** Of lengths in micrometres and a time in seconds, each of which is 0 where it is not stated. */
  public static Calibration ofMicrons(double width, double height, double depth, double interval) {
    double seconds = interval > 0 ? interval : 0;
    return width > 0
        ? new Calibration(width, height > 0 ? height : width, depth > 0 ? depth : 1, "µm", seconds)
        : new Calibration(1, 1, 1, Calibration.NONE.unit(), seconds);
  }

  public static Calibration of(ij.measure.Calibration stated) {
    double interval = stated.frameInterval * seconds(stated.getTimeUnit());
    return NO_UNITS.contains(stated.getUnit().strip())
        ? ofMicrons(0, 0, 0, interval)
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

  /** The seconds in a unit of time; 0 if it is none. */
  public static double seconds(String unit) {
    return switch (unit.toLowerCase(Locale.ROOT).replaceFirst("(?<=..)s$", "")) {
      case "µs", "microsecond" -> 1e-6;
      case "ms", "msec", "millisecond" -> 1e-3;
      case "s", "sec", "second" -> 1;
      case "min", "minute" -> 60;
      case "h", "hr", "hour" -> 3600;
      case "d", "day" -> 86_400;
      default -> 0;
    };
  }
}
