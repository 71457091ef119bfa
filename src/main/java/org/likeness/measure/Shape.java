package org.likeness.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.likeness.image.Calibration;
import org.likeness.image.Point;

/**
 * The size and shape of a region that is not empty, in calibrated units.
 *
 * @param feret the longest distance between two corners
 */
record Shape(double area, double perimeter, double aspectRatio, double hullArea, double feret) {
  static Shape of(Region region, Calibration calibration) {
    double across = calibration.pixelWidth();
    double down = calibration.pixelHeight();
    List<Point> hull = hull(region, across, down);
    double hullArea = 0;
    double feret = 0;
    for (int i = 0; i < hull.size(); i++) {
      hullArea += turn(hull.get(0), hull.get(i), hull.get((i + 1) % hull.size())) / 2;
      for (int j = 0; j < i; j++) {
        double dx = hull.get(i).x() - hull.get(j).x();
        double dy = hull.get(i).y() - hull.get(j).y();
        feret = Math.max(feret, dx * dx + dy * dy);
      }
    }
    return new Shape(
        region.area() * across * down,
        Outline.length(region, across, down),
        Ellipse.of(region).aspectRatio(across, down),
        Math.abs(hullArea),
        Math.sqrt(feret));
  }

  double major() {
    return Math.sqrt(4 * area / Math.PI * aspectRatio);
  }

  double minor() {
    return major() / aspectRatio;
  }

  double circularity() {
    return Math.min(1, 4 * Math.PI * area / (perimeter * perimeter));
  }

  double solidity() {
    return area / hullArea;
  }

  /** Andrew's monotone chain, over the outer corners of each row's first and last pixel. */
  private static List<Point> hull(Region region, double across, double down) {
    List<Point> left = new ArrayList<>();
    List<Point> right = new ArrayList<>();
    int[] pixels = region.pixels();
    for (int first = 0, last = 0; first < pixels.length; first = ++last) {
      int row = pixels[first] / region.width();
      int start = row * region.width();
      while (last + 1 < pixels.length && pixels[last + 1] < start + region.width()) {
        last++;
      }
      for (int y = row; y <= row + 1; y++) {
        extend(left, new Point((pixels[first] - start) * across, y * down), -1);
        extend(right, new Point((pixels[last] - start + 1) * across, y * down), 1);
      }
    }
    Collections.reverse(left);
    right.addAll(left);
    return right;
  }

  /** Adds a point to a chain that runs downwards, and bulges to the right (1) or left (−1). */
  private static void extend(List<Point> chain, Point next, int side) {
    Point last = chain.isEmpty() ? null : chain.get(chain.size() - 1);
    if (last != null && last.y() == next.y() && side * (next.x() - last.x()) <= 0) {
      return;
    }
    while (chain.size() > 1
        && side * turn(chain.get(chain.size() - 2), chain.get(chain.size() - 1), next) <= 0) {
      chain.remove(chain.size() - 1);
    }
    chain.add(next);
  }

  private static double turn(Point a, Point b, Point c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
  }
}
