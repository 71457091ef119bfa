package org.likeness.face.detect;

import java.util.List;
import org.likeness.image.Point;

/**
 * One face in one frame.
 *
 * @param landmarks in the order of {@link Landmark}
 * @param presence the mesh network's log-odds that this is a face
 * @param frontality the cosine of the angle by which it looks past the camera
 */
public record Face(FaceEstimate pose, List<Point> landmarks, double presence, double frontality) {
  public Point at(Landmark landmark) {
    return landmarks.get(landmark.ordinal());
  }
}
