package org.likeness.locate;

import java.util.List;
import java.util.function.Predicate;
import org.likeness.image.Frame;
import org.likeness.image.Point;

/**
 * A piece of a marked picture, with all that is known of it in its own pixels.
 *
 * @param complete whether every object round a place is marked
 */
record Scene(Frame pixels, List<Point> marks, List<Point> negatives, Predicate<Point> complete) {
  /** A picture that holds no object. */
  static Scene empty(Frame pixels) {
    return new Scene(pixels, List.of(), List.of(), place -> true);
  }
}
