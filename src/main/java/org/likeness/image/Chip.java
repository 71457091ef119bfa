package org.likeness.image;

import java.util.Optional;

/**
 * A face or object cut out of one frame, at the pipeline's size.
 *
 * @param quality how well it shows its subject, above 0 and at most 1
 * @param cutout the same at its own resolution, where that was asked for
 */
public record Chip(Sighting place, Frame picture, double quality, Optional<Cutout> cutout) {
  public Chip(Sighting place, Frame picture, double quality) {
    this(place, picture, quality, Optional.empty());
  }
}
