package org.likeness.window.find;

import java.util.List;
import java.util.stream.Stream;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.image.StackPosition;
import org.likeness.io.ImageSource;
import org.likeness.locate.Hit;
import org.likeness.locate.scan.Pose;

/**
 * The user's word that there is an object at a place, or that there is none.
 *
 * @param z and {@code t}: the plane, from 1
 */
public record Click(String picture, int z, int t, Point at, boolean isObject) {
  /** Its frame in the sequence that is searched. */
  int frame(ImageSource source) {
    return source.traversal().frameAt(new StackPosition(1, z, t, 0));
  }

  /**
   * Some hits, with what the clicks say in place of those that they are on. The best come first.
   */
  static List<Hit> correct(List<Hit> hits, List<Click> clicks, Size object) {
    double reach = Math.min(object.width(), object.height()) / 2.0;
    Hit usual =
        hits.isEmpty()
            ? new Hit(new Point(0, 0), 1, Pose.UPRIGHT, object.width(), object.height())
            : hits.get(0);
    return Stream.concat(
            clicks.stream()
                .filter(Click::isObject)
                .map(
                    click ->
                        new Hit(
                            click.at,
                            1,
                            Pose.UPRIGHT,
                            usual.width() / usual.pose().scale(),
                            usual.height() / usual.pose().scale())),
            hits.stream()
                .filter(
                    hit ->
                        clicks.stream().noneMatch(click -> click.distance(hit.centre()) < reach)))
        .toList();
  }

  public double distance(Point other) {
    return Math.hypot(at.x() - other.x(), at.y() - other.y());
  }
}
