package org.likeness.locate;

import java.util.List;
import org.likeness.image.Box;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;

/**
 * A source to learn from. Its own marks are on objects.
 *
 * @param negatives marks on things that are not the object
 * @param complete regions in which every object is marked. They count on the frames that have marks
 */
public record ExampleSource(FrameSource source, List<Mark> negatives, List<Mark> complete) {
  /** The region that covers every frame. */
  public static final Mark EVERYWHERE =
      new Mark(0, Mark.EVERY_FRAME, new Box(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE));

  /** A source with some of its objects marked, and nothing else known. */
  public static ExampleSource of(FrameSource source) {
    return new ExampleSource(source, List.of(), List.of());
  }

  /** A source with every object marked. */
  public static ExampleSource complete(FrameSource source) {
    return new ExampleSource(source, List.of(), List.of(EVERYWHERE));
  }
}
