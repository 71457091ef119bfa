package org.likeness.locate;

import org.likeness.image.Size;

/** The sums of a tile's values over rectangles, each at the same small cost. */
final class SummedArea {
  /** For each corner between pixels, the sum of all that lies above and to the left. */
  private final double[][] table;

  SummedArea(Size tile) {
    table = new double[tile.height() + 1][tile.width() + 1];
  }

  /** Takes in the values of a tile, row by row, or their squares. */
  void tabulate(float[] values, boolean squared) {
    for (int y = 0; y < table.length - 1; y++) {
      accumulate(values, y * (table[0].length - 1), squared, table[y], table[y + 1]);
    }
  }

  double total() {
    return table[table.length - 1][table[0].length - 1];
  }

  /** The weighted sum in each window whose top row is {@code y}, from left to right. */
  void sumWindows(Emphasis emphasis, int y, double[] sums) {
    int width = emphasis.window().width();
    int bottom = y + emphasis.window().height();
    int rim = emphasis.rimWidth();
    double[] above = table[y];
    double[] below = table[bottom];
    double[] aboveCore = table[y + emphasis.rimHeight()];
    double[] belowCore = table[bottom - emphasis.rimHeight()];
    for (int x = 0; x < sums.length; x++) {
      int right = x + width;
      double whole = below[right] - below[x] - (above[right] - above[x]);
      double core =
          belowCore[right - rim]
              - belowCore[x + rim]
              - (aboveCore[right - rim] - aboveCore[x + rim]);
      sums[x] = Emphasis.RIM * whole + (1 - Emphasis.RIM) * core;
    }
  }

  private static void accumulate(
      float[] values, int first, boolean squared, double[] above, double[] sums) {
    double sum = 0;
    for (int x = 1; x < sums.length; x++) {
      double value = values[first + x - 1];
      sum += squared ? value * value : value;
      sums[x] = above[x] + sum;
    }
  }
}
