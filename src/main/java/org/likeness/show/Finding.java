package org.likeness.show;

import ij.gui.EllipseRoi;
import ij.gui.OvalRoi;
import ij.gui.Roi;
import ij.measure.Calibration;
import java.awt.Color;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.likeness.image.Point;
import org.likeness.io.table.Columns;
import org.likeness.locate.FrameHits;
import org.likeness.locate.Hit;
import org.likeness.task.Text;

/** A hit on the frame with the index {@code frame}. */
public record Finding(int frame, Hit hit) {
  /** A finding with its place in calibrated units: a result of Locate with Filter. */
  public record Placed(Finding finding, double x, double y, String unit) {}

  public static final Columns<Placed> COLUMNS =
      new Columns<Placed>()
          .number("slice", placed -> placed.finding.frame + 1)
          .number("x", placed -> placed.finding.x())
          .number("y", placed -> placed.finding.y())
          .number("score", placed -> Columns.rounded(placed.finding.hit.score()))
          .number("angle", placed -> rounded(placed.finding.hit.pose().angle()))
          .number("scale", placed -> rounded(placed.finding.hit.pose().scale()))
          .number("x_calibrated", placed -> shortened(placed.x))
          .number("y_calibrated", placed -> shortened(placed.y))
          .text("unit", Placed::unit);

  private static final Color OUTLINE = new Color(230, 159, 0);
  private static final MathContext DIGITS = new MathContext(9);
  private static final double THOUSAND = 1000;

  /** As with ImageJ's point tool, the centre of the top left pixel is at (0, 0). */
  public double x() {
    return rounded(hit.centre().x() - 0.5);
  }

  public double y() {
    return rounded(hit.centre().y() - 0.5);
  }

  /** With the calibration and the height of the image that it is in. */
  public Placed in(Calibration scale, int height) {
    return new Placed(this, scale.getX(x()), scale.getY(y(), height), scale.getUnit());
  }

  public static List<Finding> of(FrameHits found) {
    return found.hits().stream().map(hit -> new Finding(found.frame(), hit)).toList();
  }

  /** An ellipse of the object's size, in the hit's pose. */
  public Roi outline() {
    Point centre = hit.centre();
    double along = hit.width();
    double across = hit.height();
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
  public static double shortened(double value) {
    return Double.isFinite(value) ? BigDecimal.valueOf(value).round(DIGITS).doubleValue() : value;
  }

  private static double rounded(double value) {
    return Math.round(value * THOUSAND) / THOUSAND;
  }
}
