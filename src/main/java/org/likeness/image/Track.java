package org.likeness.image;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One face or object, followed through a sequence.
 *
 * @param path where it is in each of its frames, in order; never empty
 * @param chips the frames that were cut out, in order; never empty
 * @param mark the {@link Mark#track} that it was cut from; null where it was not marked
 */
public record Track(List<Sighting> path, List<Chip> chips, @Nullable Integer mark) {
  /** A track that nobody marked. */
  public Track(List<Sighting> path, List<Chip> chips) {
    this(path, chips, null);
  }
}
