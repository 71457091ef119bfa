package org.likeness.image;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One face or object, followed through a sequence.
 *
 * @param path where it is in each of its frames, in order; never empty
 * @param chips the frames that were cut out, in order; never empty
 * @param mark the {@link Mark#track} that it was cut from; null where it was not marked
 * @param spoof whether it was checked for being live, and found to be a photo or a screen
 */
public record Track(List<Sighting> path, List<Chip> chips, @Nullable Integer mark, boolean spoof) {
  /** A track that was not checked for being live. */
  public Track(List<Sighting> path, List<Chip> chips, @Nullable Integer mark) {
    this(path, chips, mark, false);
  }

  /** A track that nobody marked. */
  public Track(List<Sighting> path, List<Chip> chips) {
    this(path, chips, null);
  }
}
