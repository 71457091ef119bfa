package org.likeness.locate.scan;

/**
 * How an instance differs from the examples.
 *
 * @param angle in degrees, anticlockwise on the screen
 * @param scale its size, relative to theirs
 */
public record Pose(double angle, double scale) {
  /** As the examples are. */
  public static final Pose UPRIGHT = new Pose(0, 1);
}
