package org.likeness.image;

import org.likeness.task.PublicApi;

/** An upright rectangle in pixels, given by its top left corner. It may reach past the picture. */
@PublicApi
public record Box(double x, double y, double width, double height) {
  /** The box that covers a whole picture. */
  public static Box covering(Size size) {
    return new Box(0, 0, size.width(), size.height());
  }

  /** The box of a given size round a point. */
  public static Box around(double centreX, double centreY, double width, double height) {
    return new Box(centreX - width / 2, centreY - height / 2, width, height);
  }

  public double centreX() {
    return x + width / 2;
  }

  public double centreY() {
    return y + height / 2;
  }

  public double area() {
    return width * height;
  }

  /** The area that lies in both boxes. */
  public double sharedArea(Box other) {
    double across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
    double down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
    return Math.max(0, across) * Math.max(0, down);
  }

  /** Intersection over union, from 0 to 1. */
  public double overlap(Box other) {
    double shared = sharedArea(other);
    return shared == 0 ? 0 : shared / (area() + other.area() - shared);
  }
}
