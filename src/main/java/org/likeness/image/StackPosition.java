package org.likeness.image;

/**
 * A plane of a hyperstack, counted from 1.
 *
 * @param index its number in the stack
 */
public record StackPosition(int c, int z, int t, int index) {
  public int along(Axis axis) {
    return switch (axis) {
      case T -> t;
      case Z -> z;
      case C -> c;
    };
  }
}
