package org.likeness.window.stage.find;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.image.Point;
import org.likeness.show.Classes;
import org.likeness.window.canvas.DrawnOutline;
import org.likeness.window.canvas.Gesture;
import org.likeness.window.canvas.PlaneId;
import org.likeness.window.find.Click;
import org.likeness.window.session.ItemOutline;

/**
 * The user's clicks, as seen on one plane of one picture.
 *
 * @param all those of every plane
 * @param radius that of an object; 0 until it is known
 */
record PlaneClicks(List<Click> all, String picture, PlaneId place, double radius) {
  private static final Color MARKED = Classes.colourAt(2);
  private static final Color REFUSED = Classes.colourAt(5);

  /** All clicks after a gesture, which touched the hits with these centres. */
  List<Click> after(Gesture gesture, List<Point> hits) {
    Point pointer = new Point(gesture.points().get(0).getX(), gesture.points().get(0).getY());
    List<Click> next = new ArrayList<>(all);
    for (Point at : gesture.removes() ? hits : List.of(pointer)) {
      List<Click> there =
          here().filter(click -> click.distance(at) < Math.max(radius, gesture.reach())).toList();
      next.removeAll(there);
      // A right-click on the user's own mark only takes that back.
      if (!gesture.removes() || there.isEmpty()) {
        next.add(new Click(picture, place.z(), place.t(), at, !gesture.removes()));
      }
    }
    return List.copyOf(next);
  }

  /** A dot on each marked object, and a cross on each false hit. */
  Stream<DrawnOutline> drawn() {
    double dot = Math.max(1.5, radius / 3);
    return here()
        .map(
            click ->
                new DrawnOutline(
                    click.isObject()
                        ? ItemOutline.circle(click.at().x(), click.at().y(), dot)
                        : cross(click.at(), 2 * dot),
                    click.isObject() ? MARKED : REFUSED,
                    DrawnOutline.Kind.LABELLED,
                    ""));
  }

  private Stream<Click> here() {
    return all.stream()
        .filter(
            click ->
                click.picture().equals(picture)
                    && click.z() == place.z()
                    && click.t() == place.t());
  }

  private static Shape cross(Point at, double arm) {
    Path2D cross = new Path2D.Double();
    cross.append(new Line2D.Double(at.x() - arm, at.y() - arm, at.x() + arm, at.y() + arm), false);
    cross.append(new Line2D.Double(at.x() - arm, at.y() + arm, at.x() + arm, at.y() - arm), false);
    return cross;
  }
}
