package org.likeness.enrol;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Description;
import org.likeness.face.identify.Flaw;
import org.likeness.image.Frame;
import org.likeness.image.Sighting;

/**
 * One face or object of a source, described.
 *
 * @param path where it is in each of its frames; never empty
 * @param thumbnail a small picture of it, for people to check
 * @param mark the number of the mark that it was cut from, if any
 * @param flaw why it cannot be told from other people, if it is such a face
 * @param spoof whether it was checked for being live, and found to be a photo or a screen
 */
public record Subject(
    List<Sighting> path,
    Description description,
    Frame thumbnail,
    @Nullable Integer mark,
    @Nullable Flaw flaw,
    boolean spoof) {
  /** A subject with which nothing was found wrong. */
  public Subject(
      List<Sighting> path, Description description, Frame thumbnail, @Nullable Integer mark) {
    this(path, description, thumbnail, mark, null, false);
  }

  /** The same with only the frames at these indices, which keep their relative weights. */
  public Subject keeping(int... frames) {
    double[] weights = Arrays.stream(frames).mapToDouble(description.firstView()::weight).toArray();
    Description kept = description.keeping(frames).map(view -> view.weighted(weights));
    return new Subject(path, kept, thumbnail, mark, flaw, spoof);
  }

  public Subject judged(@Nullable Flaw found, boolean isSpoof) {
    return new Subject(path, description, thumbnail, mark, found, isSpoof);
  }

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
