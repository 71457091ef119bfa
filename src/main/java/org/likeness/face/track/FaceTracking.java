package org.likeness.face.track;

import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Framing;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Size;

/**
 * How faces are followed and cut out.
 *
 * @param network tells whether two sightings show one person
 * @param live whether each frame of a face is checked for being a photo or a screen
 */
public record FaceTracking(Framing framing, FaceNetwork network, boolean live) {
  /** For chips that are not cut for a particular network. */
  public FaceTracking(Size size, Alignment alignment) {
    this(new Framing(size, alignment), FaceNetwork.DEFAULT, false);
  }
}
