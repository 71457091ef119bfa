package org.likeness.enrol;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Description;
import org.likeness.image.Frame;
import org.likeness.image.Sighting;

/**
 * One face or object of a source, described.
 *
 * @param path where it is in each of its frames; never empty
 * @param thumbnail a small picture of it, for people to check
 * @param mark the number of the mark that it was cut from, if any
 */
public record Subject(
    List<Sighting> path, Description description, Frame thumbnail, @Nullable Integer mark) {
  /** The pixels that it covers over all its frames. */
  public double prominence() {
    return path.stream().mapToDouble(sighting -> sighting.box().area()).sum();
  }

  /** The index of its first frame. */
  public int start() {
    return path.get(0).frame();
  }

  /** Whether the two are in view at the same time, and so cannot be one person. */
  boolean appearsWith(Subject other) {
    return start() <= other.end() && other.start() <= end();
  }

  private int end() {
    return path.get(path.size() - 1).frame();
  }
}
