package org.likeness.show;

import ij.ImagePlus;
import ij.gui.EllipseRoi;
import ij.gui.OvalRoi;
import ij.gui.Roi;
import ij.measure.Calibration;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.locate.Hit;
import org.likeness.task.Text;

/** A hit on the frame with the index {@code frame}. */
public record Finding(int frame, Hit hit) {
  /** The columns of Locate with Filter's table. */
  public static final List<String> HEADER =
      List.of(
          "source",
          "slice",
          "x",
          "y",
          "score",
          "angle",
          "scale",
          "x_calibrated",
          "y_calibrated",
          "unit",
          "status");

  private static final Color OUTLINE = new Color(230, 159, 0);
  private static final double THOUSAND = 1000;

  /** The row of a file that has no finding, with the reason. */
  public static List<Object> emptyRow(String source, String status) {
    List<Object> row = new ArrayList<>(Collections.nCopies(HEADER.size(), ""));
    row.set(0, source);
    row.set(row.size() - 1, status);
    return row;
  }

  /** The row. As with ImageJ's point tool, the centre of the top left pixel is at (0, 0). */
  public List<Object> row(String source, ImagePlus image) {
    double x = rounded(hit.centre().x() - 0.5);
    double y = rounded(hit.centre().y() - 0.5);
    Calibration calibration = image.getCalibration();
    return List.of(
        source,
        frame + 1,
        x,
        y,
        RecognitionRows.rounded(hit.score()),
        rounded(hit.pose().angle()),
        rounded(hit.pose().scale()),
        shortened(calibration.getX(x)),
        shortened(calibration.getY(y, image.getHeight())),
        calibration.getUnit(),
        RecognitionRows.OK);
  }

  /** An ellipse of the object's size, in the hit's pose. */
  public Roi outline(Size object) {
    Point centre = hit.centre();
    double along = hit.pose().scale() * object.width();
    double across = hit.pose().scale() * object.height();
    Roi outline;
    if (hit.pose().angle() == 0 || along == across) {
      outline = new OvalRoi(centre.x() - along / 2, centre.y() - across / 2, along, across);
    } else {
      // ImageJ draws an ellipse from the ends of its long axis.
      double angle = Math.toRadians(hit.pose().angle() + (along < across ? 90 : 0));
      double right = Math.max(along, across) / 2 * Math.cos(angle);
      double up = Math.max(along, across) / 2 * Math.sin(angle);
      double ratio = Math.min(along, across) / Math.max(along, across);
      outline =
          new EllipseRoi(
              centre.x() - right, centre.y() + up, centre.x() + right, centre.y() - up, ratio);
    }
    outline.setStrokeColor(OUTLINE);
    outline.setName(Text.format("hit %.3f", hit.score()));
    return outline;
  }

  /** A unit may be of any size, so this keeps digits, not decimals. */
  private static double shortened(double value) {
    return Double.parseDouble(Text.format("%.9g", value));
  }

  private static double rounded(double value) {
    return Math.round(value * THOUSAND) / THOUSAND;
  }
}
