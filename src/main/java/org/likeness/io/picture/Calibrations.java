package org.likeness.io.picture;

import ij.util.Tools;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.likeness.image.Calibration;

/** Calibrations as ImageJ and TIFF files state them. */
public final class Calibrations {
  private static final int CENTIMETRE = 3;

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

  static Calibration of(TiffDirectory tags, TiffDescription description) throws IOException {
    ij.measure.Calibration stated = new ij.measure.Calibration();
    Optional<String> omeWidth = description.value("", "PhysicalSizeX");
    Optional<String> unit = description.value("unit", "PhysicalSizeXUnit");
    if (omeWidth.isPresent()) {
      stated.setUnit(unit.orElse("micron"));
      stated.pixelWidth = positive(omeWidth, 1);
      stated.pixelHeight = positive(description.value("", "PhysicalSizeY"), stated.pixelWidth);
    } else if (unit.isPresent() || tags.number(TiffDirectory.RESOLUTION_UNIT, 0) == CENTIMETRE) {
      stated.setUnit(unit.orElse("cm").replace("\\u00B5", "µ"));
      stated.pixelWidth = pitch(tags.numbers(TiffDirectory.X_RESOLUTION));
      stated.pixelHeight = pitch(tags.numbers(TiffDirectory.Y_RESOLUTION));
    }
    stated.pixelDepth = positive(description.value("spacing", "PhysicalSizeZ"), 1);
    stated.frameInterval = positive(description.value("finterval", "TimeIncrement"), 0);
    description.value("tunit", "TimeIncrementUnit").ifPresent(stated::setTimeUnit);
    return of(stated);
  }

  private static double seconds(String timeUnit) {
    return switch (timeUnit) {
      case "ms", "msec" -> 1e-3;
      case "min", "minute", "minutes" -> 60;
      case "h", "hr", "hour", "hours" -> 3600;
      default -> 1;
    };
  }

  private static double pitch(long[] resolution) {
    return resolution.length == 2 && resolution[0] > 0 && resolution[1] > 0
        ? (double) resolution[1] / resolution[0]
        : 1;
  }

  private static double positive(Optional<String> text, double otherwise) {
    return text.map(Tools::parseDouble).filter(value -> value > 0).orElse(otherwise);
  }
}
