package org.likeness.face.detect;

/** How hard a frame is searched when the first look finds no face. */
public enum Effort {
  /** No further: for a frame of a video, whose neighbours are searched too. */
  QUICK,
  /** Also for very small faces, and for faces that lie on their side. */
  THOROUGH
}
