package org.likeness.face.detect;

import java.util.ArrayList;
import java.util.List;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.Homography;
import org.likeness.image.Point;
import org.likeness.network.Network;
import org.likeness.network.Preprocessing;
import org.likeness.network.Tensor;
import org.likeness.network.ToneCurve;

/** MediaPipe's face mesh, which places landmarks on a proposed face. */
public final class Mesh {
  private static final int SIDE = 192;
  private static final double WIDENING = 1.5;

  private static final Network NETWORK = Network.packaged("face_mesh");
  private static final Preprocessing INPUT = Preprocessing.rgb(0, 1);

  private Mesh() {}

  public static void load() {
    NETWORK.load();
  }

  /** The face near {@code guess}; its presence says whether there is one. */
  public static Face fit(Pyramid scene, FaceEstimate guess) {
    Homography toFrame = guess.view(SIDE, WIDENING);
    Frame view = scene.view(toFrame, SIDE);
    List<Tensor> outputs = NETWORK.run(INPUT.apply(view, ToneCurve.of(view).lifted(view)));
    float[] xyz = outputs.get(0).values();
    List<Point> vertices = vertices(xyz);
    List<Point> landmarks = new ArrayList<>();
    for (Landmark landmark : Landmark.values()) {
      Point vertex = Point.centroid(landmark.vertices().stream().map(vertices::get).toList());
      landmarks.add(toFrame.apply(vertex.x(), vertex.y()));
    }
    Box bounds = Point.bounds(vertices);
    FaceEstimate pose =
        new FaceEstimate(
            toFrame.apply(bounds.centreX(), bounds.centreY()),
            Math.max(bounds.width(), bounds.height()) * toFrame.scaleAt(0, 0),
            landmarks
                .get(Landmark.LEFT_EYE_OUTER.ordinal())
                .angleTo(landmarks.get(Landmark.RIGHT_EYE_OUTER.ordinal())));
    double frontality =
        foreshortening(xyz, Landmark.LEFT_EYE_OUTER, Landmark.RIGHT_EYE_OUTER)
            * foreshortening(xyz, Landmark.FOREHEAD, Landmark.CHIN);
    return new Face(pose, landmarks, outputs.get(1).values()[0], frontality);
  }

  private static List<Point> vertices(float[] xyz) {
    List<Point> vertices = new ArrayList<>(xyz.length / 3);
    for (int i = 0; i < xyz.length; i += 3) {
      vertices.add(new Point(xyz[i], xyz[i + 1]));
    }
    return vertices;
  }

  /** The share of a line's length that shows in the picture. */
  private static double foreshortening(float[] xyz, Landmark from, Landmark to) {
    int i = 3 * from.vertices().get(0);
    int j = 3 * to.vertices().get(0);
    double shown = Math.hypot(xyz[j] - xyz[i], xyz[j + 1] - xyz[i + 1]);
    return Math.cos(Math.atan2(xyz[j + 2] - xyz[i + 2], shown));
  }
}
