package org.likeness.locate.marked;

import java.util.Arrays;
import java.util.List;
import org.likeness.image.Point;
import org.likeness.locate.scan.PointGrid;

/**
 * How some hits compare with the marks of all the objects. A share of nothing is NaN.
 *
 * @param matched how many hits have a mark of their own
 */
public record HitTally(int marks, int hits, int matched) {
  /** Neither marks nor hits. */
  public static final HitTally NONE = new HitTally(0, 0, 0);

  /** By default a hit may be this share of the object's size from its mark. */
  public static final double TOLERANCE = 0.6;

  /** Pairs hits, given the best first, each with the nearest free mark within {@code radius}. */
  public static HitTally of(List<Point> hits, List<Point> marks, double radius) {
    int matched = (int) Arrays.stream(pair(hits, marks, radius)).filter(m -> m >= 0).count();
    return new HitTally(marks.size(), hits.size(), matched);
  }

  /** The index of each hit's mark, or −1. */
  public static int[] pair(List<Point> hits, List<Point> marks, double radius) {
    PointGrid<Integer> free = new PointGrid<>(radius);
    for (int mark = 0; mark < marks.size(); mark++) {
      free.add(marks.get(mark), mark);
    }
    boolean[] taken = new boolean[marks.size()];
    int[] pairs = new int[hits.size()];
    for (int hit = 0; hit < pairs.length; hit++) {
      pairs[hit] = -1;
      double nearest = Math.nextUp(radius);
      for (int mark : free.near(hits.get(hit))) {
        double distance = marks.get(mark).distance(hits.get(hit));
        if (!taken[mark] && distance < nearest) {
          nearest = distance;
          pairs[hit] = mark;
        }
      }
      if (pairs[hit] >= 0) {
        taken[pairs[hit]] = true;
      }
    }
    return pairs;
  }

  public HitTally plus(HitTally other) {
    return new HitTally(marks + other.marks, hits + other.hits, matched + other.matched);
  }

  /** The share of the hits that are objects. */
  public double precision() {
    return (double) matched / hits;
  }

  /** The share of the objects that are found. */
  public double recall() {
    return (double) matched / marks;
  }

  /** The harmonic mean of precision and recall. */
  public double f1() {
    return 2.0 * matched / (marks + hits);
  }

  /** By what share the count is too high; negative where it is too low. */
  public double countError() {
    return marks == 0 ? Double.NaN : (double) hits / marks - 1;
  }
}
