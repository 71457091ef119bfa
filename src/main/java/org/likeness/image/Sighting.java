package org.likeness.image;

import java.util.Optional;

/** Where a face or object is in the frame with the index {@code frame}; a mark may give a mask. */
public record Sighting(int frame, Box box, Optional<Mask> mask) {
  public Sighting(int frame, Box box) {
    this(frame, box, Optional.empty());
  }
}
