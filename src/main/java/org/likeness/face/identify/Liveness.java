package org.likeness.face.identify;

import org.likeness.face.detect.FaceEstimate;
import org.likeness.image.Frame;
import org.likeness.image.Homography;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.image.Warper;
import org.likeness.network.Network;
import org.likeness.network.Preprocessing;
import org.likeness.network.ToneCurve;

/** Faceplugin's network that tells a person before the camera from a photo or a screen. */
public final class Liveness {
  /** The mean of {@link #chance} over its frames from which a face counts as live. */
  public static final double LEAST_CHANCE = 0.55;

  private static final int SIDE = 128;

  /** The box of a face, as shares of the side of its square. */
  private static final double WIDTH = 0.85;

  private static final double HEIGHT = 1;

  /** The network looks at the surroundings too, for the edges of a print or a hand. */
  private static final double WIDENING = 2.7;

  private static final Network NETWORK = Network.packaged("fr_liveness");
  private static final Preprocessing INPUT = Preprocessing.rgb(0, 1f / 255).asBgr();

  private Liveness() {}

  /** The probability that a face in a frame is live: the mean of its own and its mirror image's. */
  public static double chance(Frame frame, FaceEstimate face) {
    Homography m = surroundings(frame, face);
    Homography mirrored =
        new Homography(
            -m.a(), m.b(), m.c() + SIDE * m.a(), -m.d(), m.e(), m.f() + SIDE * m.d(), 0, 0);
    return (chance(frame, m) + chance(frame, mirrored)) / 2;
  }

  private static double chance(Frame frame, Homography toFrame) {
    // Smoothing would remove the grain that gives a print away.
    Frame view = Warper.interpolate(frame, toFrame, new Size(SIDE, SIDE));
    float[] logits = NETWORK.run(INPUT.apply(view, ToneCurve.of(view).nominal())).get(0).values();
    double odds = 0;
    for (float logit : logits) {
      odds += Math.exp(logit - logits[0]);
    }
    return 1 / odds;
  }

  /** The map from the view to a box within the frame, by the quarter turn that sets it upright. */
  private static Homography surroundings(Frame frame, FaceEstimate face) {
    long turns = Math.round(face.roll() / (Math.PI / 2));
    double across = face.side() * (turns % 2 == 0 ? WIDTH : HEIGHT);
    double down = face.side() * (turns % 2 == 0 ? HEIGHT : WIDTH);
    double scale = Math.min(WIDENING, Math.min(frame.width() / across, frame.height() / down));
    double width = scale * across;
    double height = scale * down;
    double x = Math.max(width / 2, Math.min(frame.width() - width / 2, face.centre().x()));
    double y = Math.max(height / 2, Math.min(frame.height() - height / 2, face.centre().y()));
    Homography turn =
        Homography.similarity(
            new Point(SIDE / 2.0, SIDE / 2.0), new Point(0, 0), 1.0 / SIDE, turns * Math.PI / 2);
    return new Homography(
        width * turn.a(),
        width * turn.b(),
        width * turn.c() + x,
        height * turn.d(),
        height * turn.e(),
        height * turn.f() + y,
        0,
        0);
  }
}
