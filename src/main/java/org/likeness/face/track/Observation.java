package org.likeness.face.track;

import java.util.Optional;
import org.likeness.face.detect.Face;
import org.likeness.face.detect.Framing;
import org.likeness.face.detect.Mesh;
import org.likeness.face.detect.Pyramid;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.face.identify.FaceQuality;
import org.likeness.face.identify.Liveness;
import org.likeness.image.Box;
import org.likeness.image.Chip;
import org.likeness.image.Frame;
import org.likeness.image.Sighting;
import org.likeness.sequence.MeanDirection;

/** A face with the frame that shows it. */
final class Observation {
  private static final double LEAST_QUALITY = 0.01;

  /** The mesh's log-odds at which its confidence counts as 1 - 1/e. */
  private static final double PRESENCE_SCALE = 8;

  private final int frame;
  private final Pyramid pyramid;
  private final Face face;
  private final Appearance appearance;

  Observation(int frame, Pyramid pyramid, Face face) {
    this.frame = frame;
    this.pyramid = pyramid;
    this.face = face;
    this.appearance = Appearance.of(pyramid, face);
  }

  int frame() {
    return frame;
  }

  Face face() {
    return face;
  }

  Appearance appearance() {
    return appearance;
  }

  /** Who it is, unless it has a flaw that would make it resemble others. */
  Optional<MeanDirection> identity(FaceNetwork network) {
    Frame chip = network.framing().cut(pyramid.frame(), face);
    if (FaceQuality.flawOf(chip, network.framing(), face.pose().box()).isPresent()) {
      return Optional.empty();
    }
    return Optional.of(network.describe(chip))
        .filter(vector -> network.flawOf(vector).isEmpty())
        .map(MeanDirection::of);
  }

  /** Extends a track by this face, reported as lying at {@code place}. */
  void addTo(GrowingTrack track, Sighting place, FaceTracking tracking) {
    double live = tracking.live() ? Liveness.chance(pyramid.frame(), face.pose()) : 1;
    track.add(place, live, () -> chip(tracking.framing(), place));
  }

  /** What the mesh finds in this frame when it starts from this face. */
  Observation refitted() {
    return new Observation(frame, pyramid, Mesh.fit(pyramid, face.pose()));
  }

  /** The part of {@code box} that lies in this frame. */
  Sighting place(Box box) {
    double left = Math.max(0, box.x());
    double top = Math.max(0, box.y());
    double right = Math.min(pyramid.frame().width(), box.x() + box.width());
    double bottom = Math.min(pyramid.frame().height(), box.y() + box.height());
    return new Sighting(frame, new Box(left, top, right - left, bottom - top));
  }

  /** The face cut out, and reported as lying at {@code place}. */
  Chip chip(Framing framing, Sighting place) {
    double confidence = 1 - Math.exp(-face.presence() / PRESENCE_SCALE);
    double quality = confidence * face.frontality() * Math.sqrt(appearance.sharpness());
    return new Chip(place, framing.cut(pyramid.frame(), face), Math.max(LEAST_QUALITY, quality));
  }
}
