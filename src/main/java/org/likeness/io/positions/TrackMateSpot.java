package org.likeness.io.positions;

import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.measure.Calibration;
import ij.process.FloatPolygon;
import java.util.Comparator;
import java.util.List;
import org.likeness.image.Box;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.RoiMarks;
import org.likeness.task.Text;

/**
 * One of TrackMate's spots. Its lengths are calibrated, and 0 is the centre of the first pixel.
 *
 * @param track empty where it is in none
 * @param frame from 0
 * @param contour x and y in turn, from the centre; empty for a round spot
 */
record TrackMateSpot(
    String id,
    String track,
    double x,
    double y,
    double z,
    int frame,
    double radius,
    List<Double> contour) {
  /** TrackMate lists spots in no order. */
  private static final Comparator<TrackMateSpot> ORDER =
      Comparator.comparing((TrackMateSpot spot) -> spot.track.isEmpty())
          .thenComparing(TrackMateSpot::track, Text.NATURAL_ORDER)
          .thenComparingInt(TrackMateSpot::frame)
          .thenComparing(TrackMateSpot::id, Text.NATURAL_ORDER);

  /** The ROIs of spots whose lengths are in the unit of {@code pixel}. */
  static List<Roi> rois(List<TrackMateSpot> spots, Calibration pixel, MarkedPicture picture) {
    return picture.fromImageJ(spots.stream().sorted(ORDER).map(spot -> spot.roi(pixel)).toList());
  }

  TrackMateSpot inTrack(String other) {
    return new TrackMateSpot(id, other, x, y, z, frame, radius, contour);
  }

  private Roi roi(Calibration pixel) {
    Roi roi = outline(pixel);
    roi.setPosition(0, (int) Math.max(0, Math.round(z / pixel.pixelDepth)) + 1, frame + 1);
    roi.setProperty(MarkedRoi.TRACK_PROPERTY, track.isEmpty() ? "ID" + id : track);
    roi.setProperty(MarkedRoi.OWN_TRACK_PROPERTY, track);
    return roi;
  }

  private Roi outline(Calibration pixel) {
    double column = x / pixel.pixelWidth;
    double row = y / pixel.pixelHeight;
    FloatPolygon corners = new FloatPolygon();
    for (int i = 0; i + 1 < contour.size(); i += 2) {
      corners.addPoint(
          column + 0.5 + contour.get(i) / pixel.pixelWidth,
          row + 0.5 + contour.get(i + 1) / pixel.pixelHeight);
    }
    if (corners.npoints > 2) {
      return new PolygonRoi(corners, Roi.POLYGON);
    }
    double across = radius / pixel.pixelWidth;
    double down = radius / pixel.pixelHeight;
    return radius > 0
        ? RoiMarks.onWholePixels(Box.around(column + 0.5, row + 0.5, 2 * across, 2 * down))
        : RoiMarks.onWholePixels(new Box(column + 0.5, row + 0.5, 0, 0));
  }
}
