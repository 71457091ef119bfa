package org.likeness.face.detect;

/** How a face is brought to a common position before it is cut out. */
public enum Alignment {
  /** Centred and scaled, but not turned. */
  NONE,
  /** Shifted, scaled and turned, so that the eyes and the base of the nose meet a template. */
  EYES,
  /** Mapped onto a frontal template by a homography, which undoes some of a turn of the head. */
  PROJECTIVE
}
