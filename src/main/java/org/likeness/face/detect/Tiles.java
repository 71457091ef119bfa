package org.likeness.face.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Point;
import org.likeness.image.Size;

/** Overlapping squares that cover a frame. */
final class Tiles {
  private static final double OVERLAP = 0.25;

  /** Tiles grow by up to this factor where that saves a second row. */
  private static final double STRETCH = 1.2;

  private Tiles() {}

  static List<FaceEstimate> covering(Size frame, double wanted) {
    int shorter = Math.min(frame.width(), frame.height());
    double side = shorter > wanted && shorter < STRETCH * wanted ? shorter : wanted;
    List<FaceEstimate> tiles = new ArrayList<>();
    for (double y : centres(frame.height(), side)) {
      for (double x : centres(frame.width(), side)) {
        tiles.add(new FaceEstimate(new Point(x, y), side, 0));
      }
    }
    return tiles;
  }

  private static double[] centres(int extent, double side) {
    int steps = (int) Math.ceil((extent - side) / ((1 - OVERLAP) * side) - 1e-9);
    return steps <= 0
        ? new double[] {extent / 2.0}
        : IntStream.rangeClosed(0, steps)
            .mapToDouble(i -> side / 2 + i * (extent - side) / steps)
            .toArray();
  }
}
