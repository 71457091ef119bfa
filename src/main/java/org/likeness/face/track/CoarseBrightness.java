package org.likeness.face.track;

import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.network.ToneCurve;

/** The coarse brightness of a frame, by which a sudden change anywhere in it is noticed. */
record CoarseBrightness(Size size, float[] cells) {
  private static final int CELLS = 16;
  private static final int SAMPLES = 4;

  /** A cell has changed if it moved by this share of the range of the cells. */
  private static final double CHANGE = 0.12;

  static CoarseBrightness of(Frame frame) {
    int points = CELLS * SAMPLES;
    float[] cells = new float[CELLS * CELLS];
    for (int row = 0; row < points; row++) {
      int y = (int) ((row + 0.5) * frame.height() / points);
      for (int column = 0; column < points; column++) {
        int x = (int) ((column + 0.5) * frame.width() / points);
        cells[row / SAMPLES * CELLS + column / SAMPLES] += frame.at(frame.channels() / 2, x, y);
      }
    }
    return new CoarseBrightness(frame.size(), cells);
  }

  /** The share of the picture that has changed, from 0 to 1. */
  double changeSince(CoarseBrightness before) {
    if (!size.equals(before.size)) {
      return 1;
    }
    ToneCurve levels = ToneCurve.of(new FloatFrame(CELLS, CELLS, cells));
    double least = CHANGE * (levels.white() - levels.black());
    int changed = 0;
    for (int i = 0; i < cells.length; i++) {
      changed += Math.abs(cells[i] - before.cells[i]) > least ? 1 : 0;
    }
    return (double) changed / cells.length;
  }
}
