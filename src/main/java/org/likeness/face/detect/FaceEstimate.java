package org.likeness.face.detect;

import org.likeness.image.Box;
import org.likeness.image.Homography;
import org.likeness.image.Point;

/**
 * Roughly where a face is.
 *
 * @param side the side of the square that holds it, in pixels
 * @param roll its tilt in radians, clockwise
 */
public record FaceEstimate(Point centre, double side, double roll) {
  public Box box() {
    return Box.around(centre.x(), centre.y(), side, side);
  }

  /** The map from a square view of this place, turned upright, to the frame. */
  public Homography view(int pixels, double widening) {
    Point middle = new Point(pixels / 2.0, pixels / 2.0);
    return Homography.similarity(middle, centre, widening * side / pixels, roll);
  }

  /** Whether both are places of the same face, going by the area that they share. */
  public boolean coincides(FaceEstimate other) {
    return box().sharedArea(other.box()) > 0.5 * Math.min(box().area(), other.box().area());
  }
}
