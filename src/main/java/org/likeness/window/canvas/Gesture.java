package org.likeness.window.canvas;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A click or a drag, in the pixels of the image.
 *
 * @param points where the pointer was, close enough together to miss no object
 * @param reach how far off a click may be
 * @param removes whether it was made with the right button or the Alt key
 */
public record Gesture(List<Point2D> points, double reach, boolean removes) {
  /** A drag is a loop if it ends within this share of its extent from where it began. */
  private static final double LOOP_GAP = 0.4;

  public boolean isClick() {
    return points.size() == 1;
  }

  /**
   * Of a click, the smallest thing under it or near it; of a drag, all that it crosses or rings.
   */
  public <T> List<T> pick(List<T> things, Function<T, Stream<Shape>> shapes) {
    if (!isClick()) {
      Path2D path = path();
      Rectangle2D near = path.getBounds2D();
      near.add(near.getMaxX() + reach, near.getMaxY() + reach);
      boolean loop =
          points.get(0).distance(points.get(points.size() - 1))
              < LOOP_GAP * Math.max(near.getWidth(), near.getHeight());
      Predicate<Shape> taken =
          shape ->
              shape.getBounds2D().intersects(near)
                  && (points.stream().anyMatch(shape::contains)
                      || (loop && path.contains(centre(shape))));
      return things.stream().filter(thing -> shapes.apply(thing).anyMatch(taken)).toList();
    }
    Point2D at = points.get(0);
    record Near<T>(T thing, Shape shape) {}
    return things.stream()
        .flatMap(thing -> shapes.apply(thing).map(shape -> new Near<>(thing, shape)))
        .filter(
            near ->
                near.shape.intersects(at.getX() - reach, at.getY() - reach, 2 * reach, 2 * reach))
        .min(
            Comparator.<Near<T>, Boolean>comparing(near -> !near.shape.contains(at))
                .thenComparingDouble(near -> centre(near.shape).distance(at)))
        .map(near -> List.of(near.thing))
        .orElse(List.of());
  }

  Path2D path() {
    Path2D path = new Path2D.Double();
    path.moveTo(points.get(0).getX(), points.get(0).getY());
    points.forEach(point -> path.lineTo(point.getX(), point.getY()));
    return path;
  }

  private static Point2D centre(Shape shape) {
    Rectangle2D box = shape.getBounds2D();
    return new Point2D.Double(box.getCenterX(), box.getCenterY());
  }
}
