package org.likeness.locate.marked;

import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Box;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Size;

/** Marks as areas: the mask of each, or else its box. */
public final class Regions {
  private Regions() {}

  /** The regions that hold on a frame. */
  public static List<Mark> on(int frame, List<Mark> regions) {
    return regions.stream()
        .filter(region -> region.frame() == frame || region.frame() == Mark.EVERY_FRAME)
        .toList();
  }

  /** Whether the pixel at a place belongs to any of the regions. */
  public static boolean hold(List<Mark> regions, Point place) {
    return regions.stream().anyMatch(region -> holds(region, (int) place.x(), (int) place.y()));
  }

  /** How many pixels of a picture belong to a region. */
  public static long pixels(Mark region, Size picture) {
    Box box = region.box();
    int right = (int) Math.min(picture.width(), Math.ceil(box.x() + box.width()));
    return IntStream.range(
            (int) Math.max(0, box.y()),
            (int) Math.min(picture.height(), Math.ceil(box.y() + box.height())))
        .mapToLong(
            y ->
                IntStream.range((int) Math.max(0, box.x()), right)
                    .filter(x -> holds(region, x, y))
                    .count())
        .sum();
  }

  private static boolean holds(Mark region, int x, int y) {
    Box box = region.box();
    return x + 1 > box.x()
        && y + 1 > box.y()
        && x < box.x() + box.width()
        && y < box.y() + box.height()
        && (region.mask().isEmpty() || region.mask().get().contains(x, y));
  }
}
