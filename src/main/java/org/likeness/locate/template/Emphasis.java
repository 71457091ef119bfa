package org.likeness.locate.template;

import org.likeness.image.Size;

/**
 * How much each pixel of a window counts in its mean and variance: fully in the core, and less in
 * the rim, so that a bright neighbour there does not drown a dim object.
 */
record Emphasis(Size window) {
  /** The weight of a pixel in the rim. */
  static final double RIM = 0.2;

  /** The rim's width, as a share of the window's side. */
  private static final double RIM_SHARE = 0.15;

  int rimWidth() {
    return (int) (RIM_SHARE * window.width());
  }

  int rimHeight() {
    return (int) (RIM_SHARE * window.height());
  }

  /** The weight of a pixel, by its index in the window. */
  public double at(int index) {
    int x = index % window.width();
    int y = index / window.width();
    boolean inRim =
        Math.min(x, window.width() - 1 - x) < rimWidth()
            || Math.min(y, window.height() - 1 - y) < rimHeight();
    return inRim ? RIM : 1;
  }

  /** The sum of the weights. */
  public double total() {
    int core = (window.width() - 2 * rimWidth()) * (window.height() - 2 * rimHeight());
    return RIM * window.pixels() + (1 - RIM) * core;
  }
}
