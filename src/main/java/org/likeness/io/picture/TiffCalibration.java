package org.likeness.io.picture;

import ij.measure.Calibration;
import ij.util.Tools;
import java.io.IOException;
import java.util.Optional;

/** The size of a pixel in a TIFF that ImageJ's own opener does not read. */
public final class TiffCalibration {
  private static final int CENTIMETRE = 3;

  private TiffCalibration() {}

  public static Calibration of(TiffPlanes tiff) throws IOException {
    TiffDirectory tags = tiff.firstPage();
    TiffDescription description = tiff.description();
    Calibration calibration = new Calibration();
    Optional<String> omeWidth = description.value("", "PhysicalSizeX");
    Optional<String> unit = description.value("unit", "PhysicalSizeXUnit");
    // Inches are passed over: photos state 72 dots an inch whatever they show.
    if (omeWidth.isPresent()) {
      calibration.setUnit(unit.orElse("micron"));
      calibration.pixelWidth = positive(omeWidth, 1);
      calibration.pixelHeight =
          positive(description.value("", "PhysicalSizeY"), calibration.pixelWidth);
    } else if (unit.isPresent() || tags.number(TiffDirectory.RESOLUTION_UNIT, 0) == CENTIMETRE) {
      calibration.setUnit(unit.orElse("cm").replace("\\u00B5", "µ"));
      calibration.pixelWidth = pitch(tags.numbers(TiffDirectory.X_RESOLUTION));
      calibration.pixelHeight = pitch(tags.numbers(TiffDirectory.Y_RESOLUTION));
    }
    calibration.pixelDepth = positive(description.value("spacing", "PhysicalSizeZ"), 1);
    calibration.frameInterval = positive(description.value("finterval", "TimeIncrement"), 0);
    return calibration;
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
