package org.likeness.face.track;

import org.jspecify.annotations.Nullable;
import org.likeness.face.detect.Face;
import org.likeness.face.detect.Pyramid;
import org.likeness.image.Box;
import org.likeness.sequence.MeanDirection;

/** One face through consecutive frames in which nothing suggests that it became another's. */
final class Tracklet {
  /** The least correlation of a face with itself one frame later; two people's stay below it. */
  private static final double CONTINUOUS = 0.85;

  /** Below this correlation, as in a blink, the descriptor has to confirm the face. */
  private static final double UNCHANGED = 0.92;

  /** From this correlation a face has moved by less than the mesh's own jitter. */
  private static final double UNMOVED = 0.97;

  /** Frames from one look at the identity to the next. */
  private static final int IDENTITY_INTERVAL = 20;

  /** A move of this share of the box is followed at once; smaller ones are damped as jitter. */
  private static final double REAL_MOVE = 0.08;

  private static final double LEAST_RESPONSE = 0.2;

  private final FaceTracking tracking;
  private final GrowingTrack track;
  private Observation latest;
  private Box box;

  /** Null while every look at the face has found a flaw. */
  private @Nullable MeanDirection identity;

  /** How the face looked when its landmarks were last fitted. */
  private Appearance fitted;

  Tracklet(Observation first, FaceTracking tracking, int mostChips) {
    this.tracking = tracking;
    this.track = new GrowingTrack(mostChips);
    this.latest = first;
    this.identity = first.identity(tracking.network()).orElse(null);
    this.fitted = first.appearance();
    this.box = first.face().pose().box();
    record();
  }

  Face face() {
    return latest.face();
  }

  /** The face in the next frame, by its old landmarks if it has not moved and else by new ones. */
  Observation follow(int frame, Pyramid pyramid) {
    Observation unmoved = new Observation(frame, pyramid, face());
    return unmoved.appearance().resemblance(fitted) >= UNMOVED ? unmoved : unmoved.refitted();
  }

  /** Whether a face lies where the last one lay, and looks much the same. */
  boolean resembles(Observation next) {
    return face().pose().coincides(next.face().pose())
        && latest.appearance().resemblance(next.appearance()) >= CONTINUOUS;
  }

  /** Adds the next frame's face if it continues this tracklet, and says whether it did. */
  boolean extend(Observation next) {
    if (!resembles(next)) {
      return false;
    }
    boolean due =
        track.frames() % IDENTITY_INTERVAL == 0
            || latest.appearance().resemblance(next.appearance()) < UNCHANGED;
    if (due && !next.identity(tracking.network()).map(this::confirm).orElse(true)) {
      return false;
    }
    if (!next.face().equals(face())) {
      fitted = next.appearance();
    }
    latest = next;
    box = steady(box, face().pose().box());
    record();
    return true;
  }

  void end(TrackJoiner joiner) {
    joiner.add(track, identity);
  }

  /** Pools a new look at the face, unless it has become another's. */
  private boolean confirm(MeanDirection now) {
    if (identity != null
        && identity.cosine(now) < tracking.network().calibration(identity).tracking().drifted()) {
      return false;
    }
    identity = identity == null ? now : identity.plus(now);
    return true;
  }

  private void record() {
    latest.addTo(track, latest.place(box), tracking);
  }

  private static Box steady(Box before, Box now) {
    double move = 1 - before.overlap(now);
    return GrowingTrack.between(
        before, now, Math.max(LEAST_RESPONSE, Math.min(1, move / (2 * REAL_MOVE))));
  }
}
