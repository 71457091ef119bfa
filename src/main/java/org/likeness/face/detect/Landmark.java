package org.likeness.face.detect;

import java.util.Arrays;
import java.util.List;
import org.likeness.image.Point;

/**
 * The points of the face mesh that Likeness uses. Left and right are as seen in the picture.
 *
 * <p>Their frontal positions are those of MediaPipe's canonical face, in centimetres, with y up.
 */
@SuppressWarnings("ImmutableEnumChecker") // The arrays never leave the constants.
public enum Landmark {
  LEFT_EYE_OUTER(-4.446, 2.664, 33),
  LEFT_EYE_INNER(-1.856, 2.585, 133),
  RIGHT_EYE_INNER(1.856, 2.585, 362),
  RIGHT_EYE_OUTER(4.446, 2.664, 263),
  NOSE_BASE(0, -2.089, 2),
  LEFT_EYE(-3.190, 2.637, 158, 159, 160, 144, 145, 153),
  RIGHT_EYE(3.190, 2.637, 385, 386, 387, 373, 374, 380),
  LEFT_BROW(-3.987, 5.109, 105),
  RIGHT_BROW(3.987, 5.109, 334),
  LEFT_CHEEK(-4.766, -0.702, 50),
  RIGHT_CHEEK(4.766, -0.702, 280),
  MOUTH_LEFT(-2.456, -4.343, 61),
  MOUTH_RIGHT(2.456, -4.343, 291),
  FOREHEAD(0, 8.262, 10),
  CHIN(0, -9.403, 152),
  NOSE_TIP(0, -1.127, 1);

  private final int[] vertices;
  private final double x;
  private final double y;

  Landmark(double x, double y, int... vertices) {
    this.vertices = vertices;
    this.x = x;
    this.y = y;
  }

  /** The numbers, among the mesh's 468, of the vertices whose mean it is. */
  List<Integer> vertices() {
    return Arrays.stream(vertices).boxed().toList();
  }

  /** Its position on a frontal face, in centimetres, with y down. */
  Point frontal() {
    return new Point(x, -y);
  }
}
