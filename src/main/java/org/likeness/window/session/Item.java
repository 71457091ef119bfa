package org.likeness.window.session;

import java.util.List;
import java.util.stream.Stream;
import org.likeness.image.Mark;
import org.likeness.image.Traversal;

/** What gets one label and one answer: an object's whole track, or one frame of it. */
public final class Item {
  private final ObjectId id;
  private final int page;
  private final Traversal line;
  private final List<ItemOutline> outlines;

  Item(ObjectId id, int page, Traversal line, List<ItemOutline> outlines) {
    this.id = id;
    this.page = page;
    this.line = line;
    this.outlines = outlines;
  }

  public ObjectId id() {
    return id;
  }

  /** The index of its picture. */
  public int page() {
    return page;
  }

  /** In order of frame; never empty. */
  public List<ItemOutline> outlines() {
    return outlines;
  }

  /** The outline that stands for it in a gallery. */
  public ItemOutline middle() {
    return outlines.get(outlines.size() / 2);
  }

  /** The sequence of its picture that it is in. */
  Traversal line() {
    return line;
  }

  /** Its frames, each on its own. */
  List<Item> frames() {
    return outlines.stream()
        .map(
            outline ->
                new Item(
                    new ObjectId(id.picture(), id.number(), outline.mark().frame()),
                    page,
                    line,
                    List.of(outline)))
        .toList();
  }

  /** Its marks, under another track's number. */
  Stream<Mark> marks(int track) {
    return outlines.stream()
        .map(ItemOutline::mark)
        .map(mark -> new Mark(track, mark.frame(), mark.box(), mark.mask()));
  }
}
