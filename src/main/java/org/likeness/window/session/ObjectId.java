package org.likeness.window.session;

import java.util.Comparator;
import org.likeness.image.Mark;
import org.likeness.task.Text;

/**
 * What a label is tied to, as a row of the option {@code classes} names it.
 *
 * @param picture the name of its picture
 * @param frame its frame's index, or {@link Mark#EVERY_FRAME} for the whole track
 */
public record ObjectId(String picture, String number, int frame) {
  static final Comparator<ObjectId> ORDER =
      Comparator.comparing(ObjectId::picture, Text.NATURAL_ORDER)
          .thenComparing(ObjectId::number, Text.NATURAL_ORDER)
          .thenComparingInt(ObjectId::frame);

  /** The whole track that it is part of. */
  public ObjectId track() {
    return new ObjectId(picture, number, Mark.EVERY_FRAME);
  }

  public Scope scope() {
    return frame == Mark.EVERY_FRAME ? Scope.TRACK : Scope.FRAME;
  }
}
