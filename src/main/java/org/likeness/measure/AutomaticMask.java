package org.likeness.measure;

import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.Size;

/**
 * Outlines an object that has only a box: the most central patch that stands out from the border of
 * the picture, with its holes filled.
 */
final class AutomaticMask {
  /** A pixel's say in which patch is central falls as a Gaussian of this share of the box. */
  private static final double CENTRE = 0.15;

  private AutomaticMask() {}

  /** The mask within {@code box}, which is all of the box where nothing stands out. */
  static Region of(Frame picture, Box box) {
    Size size = picture.size();
    Region border =
        Region.of(
            size, (x, y) -> x == 0 || y == 0 || x == size.width() - 1 || y == size.height() - 1);
    Region boxed =
        Region.of(
                size,
                (x, y) ->
                    x + 1 > box.x()
                        && x < box.x() + box.width()
                        && y + 1 > box.y()
                        && y < box.y() + box.height())
            .or(border);
    float[] contrast = Contrast.against(border, picture);
    // With one level, the pale cytoplasm round a dark nucleus would count as background.
    double level = new Otsu(boxed.valuesOf(contrast)).lowerOfTwoLevels();
    Region object = mostCentral(boxed.where(pixel -> contrast[pixel] > level), box);
    return withoutHoles(object, border).or(boxed);
  }

  private static Region mostCentral(Region region, Box box) {
    int[] patches = patches(region, true);
    double[] says = new double[patches.length + 1];
    int best = 0;
    for (int pixel : region.pixels()) {
      double x =
          (pixel % region.width() + 0.5 - box.centreX()) / (CENTRE * Math.max(1, box.width()));
      double y =
          (Math.floorDiv(pixel, region.width()) + 0.5 - box.centreY())
              / (CENTRE * Math.max(1, box.height()));
      says[patches[pixel]] += Math.exp(-(x * x + y * y) / 2);
      best = says[patches[pixel]] > says[best] ? patches[pixel] : best;
    }
    int chosen = best;
    return region.where(pixel -> patches[pixel] == chosen);
  }

  private static Region withoutHoles(Region object, Region border) {
    int[] patches = patches(Region.of(object.size(), (x, y) -> !object.contains(x, y)), false);
    boolean[] open = new boolean[patches.length + 1];
    for (int pixel : border.pixels()) {
      open[patches[pixel]] = !object.contains(pixel);
    }
    return Region.of(object.size(), (x, y) -> !open[patches[y * object.width() + x]]);
  }

  /** Numbers the connected patches from 1; pixels outside the region get 0. */
  private static int[] patches(Region region, boolean joinCorners) {
    int width = region.width();
    int[] patches = new int[region.size().pixels()];
    int[] waiting = new int[region.area()];
    for (int seed : region.pixels()) {
      int count = 0;
      if (patches[seed] == 0) {
        patches[seed] = seed + 1;
        waiting[count++] = seed;
      }
      while (count > 0) {
        int pixel = waiting[--count];
        int x = pixel % width;
        int y = pixel / width;
        // Of the nine pixels round one, every second lies beside it.
        for (int near = joinCorners ? 0 : 1; near < 9; near += joinCorners ? 1 : 2) {
          int next = pixel + (near / 3 - 1) * width + near % 3 - 1;
          if (region.contains(x + near % 3 - 1, y + near / 3 - 1) && patches[next] == 0) {
            patches[next] = seed + 1;
            waiting[count++] = next;
          }
        }
      }
    }
    return patches;
  }
}
