package org.likeness.measure;

/**
 * The perimeter as ImageJ measures a traced selection: the length of the pixels' edges, with the
 * corners cut. Along a staircase of single steps, every second corner is cut.
 */
final class Outline {
  /** East, south, west and north: clockwise, with the region on the right. */
  private static final int[] DX = {1, 0, -1, 0};

  private static final int[] DY = {0, 1, 0, -1};

  private Outline() {}

  /** The length round all parts and holes of a region, for pixels of the given sides. */
  static double length(Region region, double across, double down) {
    boolean[] topPassed = new boolean[region.size().pixels()];
    double length = 0;
    for (int pixel : region.pixels()) {
      if (!topPassed[pixel]
          && (pixel < region.width() || !region.contains(pixel - region.width()))) {
        length += trace(region, pixel, topPassed, across, down);
      }
    }
    return length;
  }

  /** Follows one loop, from the top edge of a pixel that has no such edge to its left. */
  private static double trace(
      Region region, int start, boolean[] topPassed, double across, double down) {
    double cut = across + down - Math.hypot(across, down);
    double length = 0;
    int x = start % region.width();
    int y = start / region.width();
    int heading = 0;
    int side = 0;
    boolean lastCut = false;
    do {
      topPassed[y * region.width() + x] |= heading == 0;
      length += heading % 2 == 0 ? across : down;
      side++;
      int left = (heading + 3) % 4;
      int next = heading;
      if (region.contains(x + DX[heading] + DX[left], y + DY[heading] + DY[left])) {
        x += DX[heading] + DX[left];
        y += DY[heading] + DY[left];
        next = left;
      } else if (region.contains(x + DX[heading], y + DY[heading])) {
        x += DX[heading];
        y += DY[heading];
      } else {
        next = (heading + 1) % 4;
      }
      if (next != heading) {
        lastCut = side > 1 || !lastCut;
        length -= lastCut ? cut : 0;
        side = 0;
        heading = next;
      }
    } while (heading != 0 || y * region.width() + x != start);
    return length;
  }
}
