package org.likeness.face.detect;

import java.util.List;
import java.util.stream.Stream;
import org.likeness.image.Homography;
import org.likeness.image.Point;

/** Where a network expects some landmarks, in a chip of side 1 about its centre. */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
public enum Template {
  /** dlib's: the corners of the eyes and the base of the nose. */
  EYE_CORNERS(
      List.of(
          Landmark.LEFT_EYE_OUTER,
          Landmark.LEFT_EYE_INNER,
          Landmark.RIGHT_EYE_INNER,
          Landmark.RIGHT_EYE_OUTER,
          Landmark.NOSE_BASE),
      List.of(
          new Point(-0.2530, -0.1908),
          new Point(-0.1106, -0.1806),
          new Point(0.0974, -0.1807),
          new Point(0.2397, -0.1910),
          new Point(-0.0066, 0.0852))),

  /** ArcFace's, which most face networks share. It is published for the pixels of a 112 chip. */
  FIVE_POINTS(
      List.of(
          Landmark.LEFT_EYE,
          Landmark.RIGHT_EYE,
          Landmark.NOSE_TIP,
          Landmark.MOUTH_LEFT,
          Landmark.MOUTH_RIGHT),
      Stream.of(
              new Point(38.29, 51.70),
              new Point(73.53, 51.50),
              new Point(56.03, 71.74),
              new Point(41.55, 92.37),
              new Point(70.73, 92.20))
          .map(pixel -> new Point((pixel.x() - 55.5) / 112, (pixel.y() - 55.5) / 112))
          .toList());

  private final List<Landmark> landmarks;
  private final List<Point> places;
  private final Homography fromFrontal;

  Template(List<Landmark> landmarks, List<Point> places) {
    this.landmarks = landmarks;
    this.places = places;
    this.fromFrontal =
        Homography.fitSimilarity(landmarks.stream().map(Landmark::frontal).toList(), places);
  }

  List<Landmark> landmarks() {
    return landmarks;
  }

  List<Point> places() {
    return places;
  }

  /** Where any landmark of a frontal face comes to lie. */
  Point frontal(Landmark landmark) {
    return fromFrontal.apply(landmark.frontal().x(), landmark.frontal().y());
  }
}
