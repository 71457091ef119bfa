package org.likeness.batch;

import ij.ImagePlus;
import ij.measure.Calibration;
import java.awt.Point;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Box;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.table.Columns;

/**
 * A marked object's centroid and area in calibrated units, as Analyze &gt; Measure gives them.
 *
 * @param number what the user calls the object
 * @param area null for a point
 */
public record ObjectPlace(String number, double x, double y, @Nullable Double area, String unit) {
  static final Columns<ObjectPlace> COLUMNS =
      new Columns<ObjectPlace>()
          .identifier("object", ObjectPlace::number)
          .number("centroid_x", ObjectPlace::x)
          .number("centroid_y", ObjectPlace::y)
          .number("area", ObjectPlace::area)
          .text("unit", ObjectPlace::unit);

  private static final MathContext DIGITS = new MathContext(7);

  static ObjectPlace of(MarkedRoi roi, ImagePlus image) {
    Box box = roi.mark().box();
    Point[] pixels = box.area() > 0 ? roi.roi().getContainedPoints() : new Point[0];
    double x =
        Arrays.stream(pixels).mapToDouble(pixel -> pixel.x + 0.5).average().orElse(box.centreX());
    double y =
        Arrays.stream(pixels).mapToDouble(pixel -> pixel.y + 0.5).average().orElse(box.centreY());
    Calibration scale = image.getCalibration();
    return new ObjectPlace(
        roi.number(),
        rounded(scale.getX(x)),
        rounded(scale.getY(y, image.getHeight())),
        box.area() > 0 ? rounded(pixels.length * scale.pixelWidth * scale.pixelHeight) : null,
        scale.getUnit());
  }

  private static double rounded(double value) {
    return Double.isFinite(value) ? new BigDecimal(value, DIGITS).doubleValue() : value;
  }
}
