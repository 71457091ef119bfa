package org.likeness.io.marks;

import ij.gui.OvalRoi;
import ij.gui.PointRoi;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.gui.ShapeRoi;
import ij.process.FloatPolygon;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.likeness.image.Homography;
import org.likeness.image.Point;

/** ROIs on a picture that has been mirrored, or turned by right angles. */
public final class TurnedRois {
  private TurnedRois() {}

  /** Areas and single points, each with its name, class and plane. */
  public static List<Roi> of(List<Roi> rois, Homography turn) {
    AffineTransform map =
        new AffineTransform(turn.a(), turn.d(), turn.b(), turn.e(), turn.c(), turn.f());
    return rois.stream().map(roi -> RoiMarks.describedAs(roi, outline(roi, turn, map))).toList();
  }

  /** Undoes a turn. Its matrix is orthogonal, so the inverse is the transpose. */
  static List<Roi> back(List<Roi> rois, Homography turn) {
    double x = -turn.a() * turn.c() - turn.d() * turn.f();
    double y = -turn.b() * turn.c() - turn.e() * turn.f();
    return of(rois, new Homography(turn.a(), turn.d(), x, turn.b(), turn.e(), y, 0, 0));
  }

  private static Roi outline(Roi roi, Homography turn, AffineTransform map) {
    FloatPolygon corners = roi.getFloatPolygon();
    if (roi instanceof PointRoi) {
      Point centre = turn.apply(corners.xpoints[0] + 0.5, corners.ypoints[0] + 0.5);
      return new PointRoi(centre.x() - 0.5, centre.y() - 0.5);
    }
    if (roi instanceof ShapeRoi shape) {
      AffineTransform fromCorner = new AffineTransform(map);
      fromCorner.translate(shape.getXBase(), shape.getYBase());
      return new ShapeRoi(fromCorner.createTransformedShape(shape.getShape()));
    }
    if (roi instanceof PolygonRoi) {
      FloatPolygon turned = new FloatPolygon();
      for (int i = 0; i < corners.npoints; i++) {
        Point corner = turn.apply(corners.xpoints[i], corners.ypoints[i]);
        turned.addPoint(corner.x(), corner.y());
      }
      return new PolygonRoi(turned, Roi.POLYGON);
    }
    Rectangle2D box = map.createTransformedShape(roi.getFloatBounds()).getBounds2D();
    return roi instanceof OvalRoi
        ? new OvalRoi(box.getX(), box.getY(), box.getWidth(), box.getHeight())
        : new Roi(box.getX(), box.getY(), box.getWidth(), box.getHeight(), roi.getCornerDiameter());
  }
}
