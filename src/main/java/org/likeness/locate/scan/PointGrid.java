package org.likeness.locate.scan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.likeness.image.Point;

/** Things by their place, so that finding neighbours does not take longer as they grow many. */
public final class PointGrid<T> {
  private final double side;
  private final Map<Long, List<T>> cells = new HashMap<>();

  /** A grid for neighbours that are at most {@code reach} away. */
  public PointGrid(double reach) {
    side = Math.max(1, reach);
  }

  public void add(Point place, T thing) {
    cells.computeIfAbsent(cell(place, 0, 0), empty -> new ArrayList<>()).add(thing);
  }

  /** All that are within reach of a place, and some that are a little farther. */
  public List<T> near(Point place) {
    List<T> near = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      near.addAll(cells.getOrDefault(cell(place, i % 3 - 1, i / 3 - 1), List.of()));
    }
    return near;
  }

  /** The factor is above any count of columns, and odd so that the hashes differ. */
  private long cell(Point place, int right, int down) {
    return ((long) (place.y() / side) + down) * 1_000_000_007 + (long) (place.x() / side) + right;
  }
}
