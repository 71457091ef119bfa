package org.likeness.locate.template;

import org.likeness.image.Size;

/** The sums of a tile's values and of their squares over rectangles, each at one small cost. */
final class SummedArea {
  // For each corner between pixels, the sum of all that lies above and to the left.
  private final double[][] values;
  private final double[][] squares;

  // The same for the rows of one line of windows, and for those of their cores, with weights.
  private final double[] whole;
  private final double[] core;

  SummedArea(Size tile) {
    values = new double[tile.height() + 1][tile.width() + 1];
    squares = new double[tile.height() + 1][tile.width() + 1];
    whole = new double[tile.width() + 1];
    core = new double[tile.width() + 1];
  }

  /** Takes in a row of the tile, after all those above it. */
  void tabulate(int y, float[] row) {
    double[] valuesAbove = values[y];
    double[] squaresAbove = squares[y];
    double[] valuesHere = values[y + 1];
    double[] squaresHere = squares[y + 1];
    double sum = 0;
    double sumOfSquares = 0;
    for (int x = 0; x < row.length; x++) {
      double value = row[x];
      sum += value;
      sumOfSquares += value * value;
      valuesHere[x + 1] = valuesAbove[x + 1] + sum;
      squaresHere[x + 1] = squaresAbove[x + 1] + sumOfSquares;
    }
  }

  double totalOfSquares() {
    return squares[squares.length - 1][whole.length - 1];
  }

  /** The weighted sums in each window whose top row is {@code y}, from left to right. */
  void sumWindows(Emphasis emphasis, int y, double[] sums, double[] sumsOfSquares) {
    sumWindows(values, emphasis, y, sums);
    sumWindows(squares, emphasis, y, sumsOfSquares);
  }

  private void sumWindows(double[][] table, Emphasis emphasis, int y, double[] sums) {
    int bottom = y + emphasis.window().height();
    subtract(table[bottom], table[y], Emphasis.RIM, whole);
    subtract(
        table[bottom - emphasis.rimHeight()],
        table[y + emphasis.rimHeight()],
        1 - Emphasis.RIM,
        core);
    combine(whole, core, emphasis.window().width(), emphasis.rimWidth(), sums);
  }

  private static void subtract(double[] below, double[] above, double weight, double[] between) {
    for (int x = 0; x < between.length; x++) {
      between[x] = weight * (below[x] - above[x]);
    }
  }

  private static void combine(double[] whole, double[] core, int width, int rim, double[] sums) {
    for (int x = 0; x < whole.length - width; x++) {
      sums[x] = whole[x + width] - whole[x] + (core[x + width - rim] - core[x + rim]);
    }
  }
}
