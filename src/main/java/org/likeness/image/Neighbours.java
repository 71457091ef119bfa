package org.likeness.image;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The outlined objects of one frame, indexed by row, so that those near a place are found fast. */
public final class Neighbours {
  /** Those of a frame in which nothing is outlined. */
  public static final Neighbours NONE = on(0, List.of());

  private final List<Mask> masks;
  private final int[] tops;
  private final double tallest;

  private Neighbours(List<Mask> masks) {
    this.masks = masks;
    tops = masks.stream().mapToInt(mask -> (int) mask.bounds().y()).toArray();
    tallest = masks.stream().mapToDouble(mask -> mask.bounds().height()).max().orElse(0);
  }

  /** The masks among some marks that lie on the frame with this index. */
  public static Neighbours on(int frame, List<Mark> marks) {
    return new Neighbours(
        marks.stream()
            .filter(mark -> mark.frame() == frame || mark.frame() == Mark.EVERY_FRAME)
            .flatMap(mark -> mark.mask().stream())
            .sorted(Comparator.comparingDouble(mask -> mask.bounds().y()))
            .toList());
  }

  /** The masks whose bounds reach into a box. */
  List<Mask> within(Box box) {
    int first = 0;
    for (int last = tops.length; first < last; ) {
      int middle = (first + last) >>> 1;
      if (tops[middle] + tallest <= box.y()) {
        first = middle + 1;
      } else {
        last = middle;
      }
    }
    List<Mask> near = new ArrayList<>();
    for (int i = first; i < tops.length && tops[i] < box.y() + box.height(); i++) {
      if (masks.get(i).bounds().sharedArea(box) > 0) {
        near.add(masks.get(i));
      }
    }
    return near;
  }
}
