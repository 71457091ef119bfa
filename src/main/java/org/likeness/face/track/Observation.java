package org.likeness.face.track;

import org.jspecify.annotations.Nullable;
import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Face;
import org.likeness.face.detect.Framing;
import org.likeness.face.detect.Mesh;
import org.likeness.face.detect.Pyramid;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Box;
import org.likeness.image.Chip;
import org.likeness.image.Sighting;
import org.likeness.sequence.MeanDirection;

/** A face with the frame that shows it. One thread at a time may use it. */
final class Observation {
  private static final double LEAST_QUALITY = 0.01;

  /** The mesh's log-odds at which its confidence counts as 1 - 1/e. */
  private static final double PRESENCE_SCALE = 8;

  private static final Framing FOR_NETWORK = new Framing(FaceNetwork.CHIP, Alignment.EYES);

  private final int frame;
  private final Pyramid pyramid;
  private final Face face;
  private final Appearance appearance;
  private @Nullable MeanDirection identity;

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

  /** Who it is. Runs the network, the first time only. */
  MeanDirection identity() {
    if (identity == null) {
      identity = MeanDirection.of(FaceNetwork.describe(FOR_NETWORK.cut(pyramid.frame(), face)));
    }
    return identity;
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
