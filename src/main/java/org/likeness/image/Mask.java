package org.likeness.image;

import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.task.PublicApi;

/**
 * Which pixels of a frame belong to an object: one bit for each pixel of the object's bounds. Any
 * thread may read it.
 */
@PublicApi
public final class Mask {
  /** Says whether the pixel in a column and row of the frame is part of the object. */
  @FunctionalInterface
  public interface Shape {
    boolean contains(int x, int y);
  }

  private final int left;
  private final int top;
  private final Size size;
  private final Supplier<BitSet> maker;
  private volatile @Nullable BitSet bits;

  private Mask(int left, int top, Size size, Supplier<BitSet> maker) {
    this.left = left;
    this.top = top;
    this.size = size;
    this.maker = maker;
  }

  /** The pixels of a shape that lie within the given bounds. */
  public static Mask of(int left, int top, Size size, Shape shape) {
    BitSet bits = sample(left, top, size, shape);
    return new Mask(left, top, size, () -> bits);
  }

  /** As {@link #of}, for a shape that is worked out only if it is asked about. */
  public static Mask lazy(int left, int top, Size size, Supplier<Shape> shape) {
    return new Mask(left, top, size, () -> sample(left, top, size, shape.get()));
  }

  /** Whole pixels that hold the object. They may reach past the frame. */
  public Box bounds() {
    return new Box(left, top, size.width(), size.height());
  }

  /** Whether a pixel of the frame belongs to the object; any position may be asked about. */
  public boolean contains(int x, int y) {
    return x >= left
        && y >= top
        && x - left < size.width()
        && y - top < size.height()
        && bits().get((y - top) * size.width() + x - left);
  }

  /** The number of the object's pixels. */
  public int area() {
    return bits().cardinality();
  }

  /** The mask of a view, in which each pixel is what lies under its centre. */
  Mask seenThrough(Homography toFrame, Size view) {
    return lazy(0, 0, view, () -> (x, y) -> contains(toFrame.apply(x + 0.5, y + 0.5)));
  }

  private boolean contains(Point position) {
    return contains((int) Math.floor(position.x()), (int) Math.floor(position.y()));
  }

  private BitSet bits() {
    BitSet known = bits;
    if (known == null) {
      known = maker.get();
      bits = known;
    }
    return known;
  }

  private static BitSet sample(int left, int top, Size size, Shape shape) {
    BitSet bits = new BitSet(size.pixels());
    for (int i = 0; i < size.pixels(); i++) {
      bits.set(i, shape.contains(left + i % size.width(), top + i / size.width()));
    }
    return bits;
  }
}
