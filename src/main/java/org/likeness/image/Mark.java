package org.likeness.image;

import java.util.Optional;
import org.likeness.task.PublicApi;

/**
 * A place that the user marked: a ROI, a row of a CSV or an object of a label image.
 *
 * @param track marks with the same number follow one thing through the frames
 * @param frame the frame's index, or {@link #EVERY_FRAME}
 * @param box the bounds; a point has no width or height
 * @param mask the object's pixels; a point or a plain box has none
 */
@PublicApi
public record Mark(int track, int frame, Box box, Optional<Mask> mask) {
  /** The frame of a mark that holds throughout its sequence. */
  public static final int EVERY_FRAME = -1;

  public Mark(int track, int frame, Box box) {
    this(track, frame, box, Optional.empty());
  }

  /** The same place on another frame. */
  public Mark onFrame(int other) {
    return new Mark(track, other, box, mask);
  }
}
