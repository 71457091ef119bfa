package org.likeness.locate.marked;

import java.util.List;
import java.util.function.Predicate;
import org.likeness.image.Frame;
import org.likeness.image.Point;

/**
 * A piece of a marked picture, with all that is known of it in its own pixels.
 *
 * @param complete whether every object round a place is marked
 */
public record MarkedPiece(
    Frame pixels, List<Point> marks, List<Point> negatives, Predicate<Point> complete) {
  /** A picture that holds no object. */
  public static MarkedPiece empty(Frame pixels) {
    return new MarkedPiece(pixels, List.of(), List.of(), place -> true);
  }
}
