package org.likeness.locate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.task.Task;

/** Drops each hit that overlaps a better one, or is an echo of it. */
final class Suppression {
  private record Cell(int column, int row) {}

  private final Size object;
  private final double spacing;
  private final Echoes echoes;

  /** Kept hits by place, so that each new one meets only its neighbours. */
  private final Map<Cell, List<Hit>> grid = new HashMap<>();

  private Suppression(Template template, Size object, double spacing) {
    this.echoes = new Echoes(template);
    this.object = object;
    this.spacing = spacing;
  }

  /**
   * The hits that are kept.
   *
   * @param hits the best first
   * @param spacing the least distance between centres, as a share of the object's size in that
   *     direction and in the better hit's pose
   */
  static List<Hit> apply(
      List<Hit> hits, Template template, Size object, double spacing, Task task) {
    Suppression suppression = new Suppression(template, object, spacing);
    double largest = hits.stream().mapToDouble(hit -> hit.pose().scale()).max().orElse(1);
    double side =
        Math.max(1, Math.max(1, spacing) * largest * Math.max(object.width(), object.height()));
    List<Hit> kept = new ArrayList<>();
    for (Hit hit : hits) {
      task.checkCancelled();
      Cell cell = new Cell((int) (hit.centre().x() / side), (int) (hit.centre().y() / side));
      if (suppression.isClear(hit, cell)) {
        suppression.grid.computeIfAbsent(cell, empty -> new ArrayList<>()).add(hit);
        kept.add(hit);
      }
    }
    return kept;
  }

  private boolean isClear(Hit hit, Cell cell) {
    for (int i = 0; i < 9; i++) {
      Cell near = new Cell(cell.column() + i % 3 - 1, cell.row() + i / 3 - 1);
      for (Hit better : grid.getOrDefault(near, List.of())) {
        if (covers(better, hit.centre()) || echoes.isEcho(hit, better)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean covers(Hit hit, Point place) {
    double angle = Math.toRadians(hit.pose().angle());
    double right = place.x() - hit.centre().x();
    double down = place.y() - hit.centre().y();
    double along = (right * Math.cos(angle) - down * Math.sin(angle)) / object.width();
    double across = (right * Math.sin(angle) + down * Math.cos(angle)) / object.height();
    return Math.hypot(along, across) < spacing * hit.pose().scale();
  }
}
