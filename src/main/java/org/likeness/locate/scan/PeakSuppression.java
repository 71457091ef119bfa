package org.likeness.locate.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.likeness.image.Point;
import org.likeness.task.Task;

/**
 * Drops each peak that overlaps a better one, or is an echo of it.
 *
 * @param width that of an upright object
 * @param spacing the least distance between centres, as a share of the object's size in that
 *     direction and in the better peak's pose
 * @param isEcho takes a peak and a better one
 */
public record PeakSuppression(
    double width, double height, double spacing, BiPredicate<Peak, Peak> isEcho) {
  /** The usual spacing. */
  public static final double SPACING = 0.6;

  /** The peaks that are kept, of some that are given the best first. */
  public List<Peak> apply(List<Peak> peaks, Task task) {
    double largest = peaks.stream().mapToDouble(peak -> peak.pose().scale()).max().orElse(1);
    PointGrid<Peak> grid =
        new PointGrid<>(Math.max(1, spacing) * largest * Math.max(width, height));
    List<Peak> kept = new ArrayList<>();
    for (Peak peak : peaks) {
      task.checkCancelled();
      if (isClear(peak, grid.near(peak.centre()))) {
        grid.add(peak.centre(), peak);
        kept.add(peak);
      }
    }
    return kept;
  }

  private boolean isClear(Peak peak, List<Peak> betters) {
    for (Peak better : betters) {
      if (covers(better, peak.centre()) || isEcho.test(peak, better)) {
        return false;
      }
    }
    return true;
  }

  private boolean covers(Peak peak, Point place) {
    double angle = Math.toRadians(peak.pose().angle());
    double right = place.x() - peak.centre().x();
    double down = place.y() - peak.centre().y();
    double along = (right * Math.cos(angle) - down * Math.sin(angle)) / width;
    double across = (right * Math.sin(angle) + down * Math.cos(angle)) / height;
    return Math.hypot(along, across) < spacing * peak.pose().scale();
  }
}
