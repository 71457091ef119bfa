package org.likeness.io.positions;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.likeness.image.Box;
import org.likeness.image.Labels.Area;

/** Tells a stack of tracked labels from one whose planes were each numbered on their own. */
final class LabelTracks {
  /** The intersection over union from which boxes on neighbouring planes are round one object. */
  private static final double SAME_OBJECT = 0.5;

  /** A tracker swaps a few objects too, so it takes this many, and this share of all steps. */
  private static final int LEAST_SWAPS = 3;

  private static final double LEAST_SHARE = 0.1;

  private LabelTracks() {}

  /** False where values often jump to a place that another value held on the plane before. */
  static boolean followObjects(List<Area> areas) {
    Map<Integer, Map<OptionalLong, Box>> planes = new HashMap<>();
    for (Area area : areas) {
      planes
          .computeIfAbsent(area.plane(), plane -> new HashMap<>())
          .put(area.value(), area.mask().bounds());
    }
    int steps = 0;
    int swaps = 0;
    for (Area area : areas) {
      Map<OptionalLong, Box> before = planes.getOrDefault(area.plane() - 1, Map.of());
      Box earlier = before.get(area.value());
      if (earlier != null && area.value().isPresent()) {
        Box now = area.mask().bounds();
        steps++;
        if (now.sharedArea(earlier) == 0
            && before.values().stream().anyMatch(other -> other.overlap(now) >= SAME_OBJECT)) {
          swaps++;
        }
      }
    }
    return swaps < Math.max(LEAST_SWAPS, LEAST_SHARE * steps);
  }
}
