package org.likeness.window.session;

import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.gui.ShapeRoi;
import ij.process.FloatPolygon;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import org.likeness.image.Mark;
import org.likeness.image.StackPosition;

/**
 * An object on one plane.
 *
 * @param shape in the pixels of the picture; a point has a small circle
 * @param mark on that plane's frame
 */
public record ItemOutline(Shape shape, Mark mark, StackPosition plane) {
  private static final double POINT_RADIUS = 4;

  /** A ROI's border. */
  public static Shape shapeOf(Roi roi) {
    if (roi instanceof ShapeRoi parts) {
      return AffineTransform.getTranslateInstance(roi.getXBase(), roi.getYBase())
          .createTransformedShape(parts.getShape());
    }
    FloatPolygon corners = roi.getFloatPolygon();
    if (roi instanceof PointRoi) {
      return circle(corners.xpoints[0] + 0.5, corners.ypoints[0] + 0.5, POINT_RADIUS);
    }
    Path2D path = new Path2D.Float();
    path.moveTo(corners.xpoints[0], corners.ypoints[0]);
    for (int i = 1; i < corners.npoints; i++) {
      path.lineTo(corners.xpoints[i], corners.ypoints[i]);
    }
    path.closePath();
    return path;
  }

  public static Shape circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** Whether it is on a slice and time point, in whichever channel. */
  public boolean isOn(int z, int t) {
    return plane.z() == z && plane.t() == t;
  }
}
