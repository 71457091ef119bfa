package org.likeness.io.positions;

import ij.measure.Calibration;
import java.nio.file.Path;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** Relates the unit of a file of positions to the pixels of its picture. */
final class LengthUnits {
  private LengthUnits() {}

  /** The size of a pixel in a unit; an empty unit is the picture's own. */
  static Calibration pixelIn(String unit, MarkedPicture picture, Path positions) {
    if (unit.matches("(?i)pixels?|px")) {
      return new Calibration();
    }
    Calibration pixel = picture.scale().copy();
    if (unit.isBlank() || unit.equals(pixel.getUnit())) {
      return pixel;
    }
    double factor = microns(pixel.getUnit()) / microns(unit);
    if (factor == 0 || !Double.isFinite(factor)) {
      throw new LikenessException(
          Text.format(
              "%s is in the unit %s, and %s in %s. Save the picture with the scale that it was tracked with.",
              positions, unit, picture.name(), pixel.getUnit()));
    }
    pixel.pixelWidth *= factor;
    pixel.pixelHeight *= factor;
    pixel.pixelDepth *= factor;
    return pixel;
  }

  /** 0 for a unit that is not known. A tracker may have been run on a picture in inches. */
  private static double microns(String unit) {
    return unit.strip().matches("(?i)inch(es)?")
        ? 25_400
        : org.likeness.image.Calibration.microns(unit);
  }
}
