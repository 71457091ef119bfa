package org.likeness.show;

import ij.ImagePlus;
import ij.measure.Calibration;
import java.awt.Point;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.image.Box;
import org.likeness.io.marks.MarkedRoi;

/**
 * The table of marked objects: Recognize Stack's columns, then where each is in calibrated units.
 */
public final class ObjectRows {
  /** The columns, in order. */
  public static final List<String> HEADER =
      Stream.concat(
              RecognitionRows.HEADER.stream(),
              Stream.of("object", "centroid_x", "centroid_y", "area", "unit"))
          .toList();

  private static final MathContext DIGITS = new MathContext(7);

  private ObjectRows() {}

  /** A row for each object where it starts, or for each of its frames. */
  public static List<List<Object>> of(
      String source, List<ClassifiedObject> objects, boolean everyFrame) {
    List<List<Object>> rows = new ArrayList<>();
    for (ClassifiedObject object : objects) {
      List<List<Object>> answers =
          RecognitionRows.of(source, List.of(object.recognition()), everyFrame);
      for (int step = 0; step < answers.size(); step++) {
        List<Object> row = new ArrayList<>(answers.get(step));
        row.add(
            object.number().matches("[1-9]\\d{0,14}")
                ? Long.valueOf(object.number())
                : object.number());
        row.addAll(measure(object.rois().get(step), object.source().image()));
        rows.add(row);
      }
    }
    return rows;
  }

  /** As Analyze &gt; Measure gives them. A point has no area. */
  private static List<Object> measure(MarkedRoi roi, ImagePlus image) {
    Box box = roi.mark().box();
    Point[] pixels = box.area() > 0 ? roi.roi().getContainedPoints() : new Point[0];
    double x =
        Arrays.stream(pixels).mapToDouble(pixel -> pixel.x + 0.5).average().orElse(box.centreX());
    double y =
        Arrays.stream(pixels).mapToDouble(pixel -> pixel.y + 0.5).average().orElse(box.centreY());
    Calibration scale = image.getCalibration();
    return List.of(
        rounded(scale.getX(x)),
        rounded(scale.getY(y, image.getHeight())),
        box.area() > 0 ? rounded(pixels.length * scale.pixelWidth * scale.pixelHeight) : "",
        scale.getUnit());
  }

  private static double rounded(double value) {
    return Double.isFinite(value) ? new BigDecimal(value, DIGITS).doubleValue() : value;
  }
}
