package org.likeness.face.detect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.Homography;
import org.likeness.image.Point;
import org.likeness.network.Network;
import org.likeness.network.Preprocessing;
import org.likeness.network.Tensor;
import org.likeness.network.ToneCurve;

/** MediaPipe's two BlazeFace networks, which propose faces. */
public final class Detector {
  /** For faces that take up a fifth of the view or more. */
  static final Detector NEAR =
      new Detector("face_detection_short_range", 128, new Grid(16, 2), new Grid(8, 6));

  /** For faces down to a twentieth of the view; it misses some close-ups. */
  public static final Detector FAR =
      new Detector("face_detection_full_range", 192, new Grid(48, 1));

  private static final Preprocessing INPUT = Preprocessing.rgb(0.5f, 0.5f);
  private static final double LEAST_CONFIDENCE = 0.35;

  /** A face that is too small for the view still raises the probability to about this. */
  private static final double LEAST_HINT = 0.06;

  private static final double SAME_FACE_OVERLAP = 0.3;

  /**
   * For each anchor: the centre, width and height, then six points, of which the eyes are first.
   */
  private static final int VALUES = 16;

  private final Network network;
  private final int side;
  private final List<Point> anchors = new ArrayList<>();

  /** A proposed face, with the network's probability for it. */
  record Detection(FaceEstimate pose, double confidence) {
    /** Whether it is too faint to be a face, but worth a closer look. */
    boolean isHint() {
      return confidence <= LEAST_CONFIDENCE;
    }
  }

  private record Grid(int cells, int anchorsPerCell) {}

  /** What one anchor sees, in the pixels of the view. */
  private record Vote(Box box, Point leftEye, Point rightEye, double confidence) {}

  private Detector(String name, int side, Grid... grids) {
    this.network = Network.packaged(name);
    this.side = side;
    for (Grid grid : grids) {
      double pitch = (double) side / grid.cells();
      for (int cell = 0; cell < grid.cells() * grid.cells(); cell++) {
        int row = cell / grid.cells();
        Point centre = new Point((cell % grid.cells() + 0.5) * pitch, (row + 0.5) * pitch);
        anchors.addAll(Collections.nCopies(grid.anchorsPerCell(), centre));
      }
    }
  }

  public void load() {
    network.load();
  }

  /** The faces and hints in one square of the frame, the surest first. */
  List<Detection> detect(Pyramid pyramid, FaceEstimate square) {
    return detect(pyramid, square, ToneCurve::of);
  }

  /** As {@link #detect}, with the middle of the square brightened if it is dark. */
  List<Detection> detectInShade(Pyramid pyramid, FaceEstimate square) {
    return detect(pyramid, square, view -> ToneCurve.of(view).lifted(view));
  }

  private List<Detection> detect(
      Pyramid pyramid, FaceEstimate square, Function<Frame, ToneCurve> exposure) {
    Homography toFrame = square.view(side, 1);
    Frame view = pyramid.view(toFrame, side);
    ToneCurve levels = exposure.apply(view);
    pyramid.blankOutside(view, toFrame, levels.black());
    List<Tensor> outputs = network.run(INPUT.apply(view, levels));
    List<Vote> votes = votes(outputs.get(0).values(), outputs.get(1).values());
    List<Detection> found = new ArrayList<>();
    while (!votes.isEmpty()) {
      Vote best = Collections.max(votes, Comparator.comparingDouble(Vote::confidence));
      List<Vote> agreeing =
          votes.stream().filter(v -> v.box().overlap(best.box()) > SAME_FACE_OVERLAP).toList();
      votes.removeAll(agreeing);
      List<Vote> strong = agreeing.stream().filter(v -> v.confidence() > LEAST_CONFIDENCE).toList();
      found.add(
          new Detection(blend(strong.isEmpty() ? agreeing : strong, toFrame), best.confidence()));
    }
    return found;
  }

  private List<Vote> votes(float[] values, float[] logits) {
    double leastLogit = Math.log(LEAST_HINT / (1 - LEAST_HINT));
    List<Vote> votes = new ArrayList<>();
    for (int i = 0; i < logits.length; i++) {
      int at = i * VALUES;
      if (logits[i] > leastLogit && values[at + 2] > 1 && values[at + 3] > 1) {
        double x = anchors.get(i).x();
        double y = anchors.get(i).y();
        votes.add(
            new Vote(
                Box.around(x + values[at], y + values[at + 1], values[at + 2], values[at + 3]),
                new Point(x + values[at + 4], y + values[at + 5]),
                new Point(x + values[at + 6], y + values[at + 7]),
                1 / (1 + Math.exp(-logits[i]))));
      }
    }
    return votes;
  }

  /** The mean of overlapping votes is steadier than the best of them. */
  private static FaceEstimate blend(List<Vote> votes, Homography toFrame) {
    Point centre = mean(votes, v -> new Point(v.box().centreX(), v.box().centreY()), toFrame);
    Point corner = mean(votes, v -> new Point(v.box().x(), v.box().y()), toFrame);
    double roll = mean(votes, Vote::leftEye, toFrame).angleTo(mean(votes, Vote::rightEye, toFrame));
    return new FaceEstimate(centre, Math.sqrt(2) * centre.distance(corner), roll);
  }

  private static Point mean(List<Vote> votes, Function<Vote, Point> part, Homography toFrame) {
    Point mean = Point.centroid(votes.stream().map(part).toList());
    return toFrame.apply(mean.x(), mean.y());
  }
}
