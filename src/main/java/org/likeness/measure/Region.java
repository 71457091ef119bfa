package org.likeness.measure;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.likeness.image.Mask;
import org.likeness.image.Size;

/**
 * A set of pixels in a small picture, both as a raster and as a list of indices in rising order.
 */
final class Region {
  private final int width;
  private final int height;
  private final boolean[] inside;
  private final int[] pixels;

  Region(Size size, boolean[] inside) {
    width = size.width();
    height = size.height();
    this.inside = inside;
    int[] found = new int[inside.length];
    int count = 0;
    for (int pixel = 0; pixel < inside.length; pixel++) {
      found[count] = pixel;
      count += inside[pixel] ? 1 : 0;
    }
    pixels = Arrays.copyOf(found, count);
  }

  static Region of(Size size, Mask.Shape shape) {
    boolean[] inside = new boolean[size.pixels()];
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        inside[y * size.width() + x] = shape.contains(x, y);
      }
    }
    return new Region(size, inside);
  }

  Size size() {
    return new Size(width, height);
  }

  int width() {
    return width;
  }

  int[] pixels() {
    return pixels;
  }

  int area() {
    return pixels.length;
  }

  boolean contains(int pixel) {
    return inside[pixel];
  }

  /** Any position may be asked about. */
  boolean contains(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && inside[y * width + x];
  }

  /** The pixels of this region that pass a test. */
  Region where(IntPredicate test) {
    boolean[] kept = new boolean[inside.length];
    for (int pixel : pixels) {
      kept[pixel] = test.test(pixel);
    }
    return new Region(size(), kept);
  }

  /** This region, unless it is empty. */
  Region or(Region other) {
    return pixels.length > 0 ? this : other;
  }

  /** The pixels outside that lie within a distance of one inside. */
  Region ring(int distance) {
    boolean[] near = new boolean[inside.length];
    for (int pixel : pixels) {
      int x = pixel % width;
      int y = pixel / width;
      if (!(contains(x - 1, y) && contains(x + 1, y) && contains(x, y - 1) && contains(x, y + 1))) {
        for (int row = Math.max(0, y - distance);
            row <= Math.min(height - 1, y + distance);
            row++) {
          int reach = (int) Math.sqrt(distance * distance - (row - y) * (row - y));
          Arrays.fill(
              near,
              row * width + Math.max(0, x - reach),
              row * width + Math.min(width, x + reach + 1),
              true);
        }
      }
    }
    for (int pixel : pixels) {
      near[pixel] = false;
    }
    return new Region(size(), near);
  }

  /** A plane's values at these pixels. */
  float[] valuesOf(float[] plane) {
    float[] values = new float[pixels.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = plane[pixels[i]];
    }
    return values;
  }

  /** A plane's mean over these pixels. */
  double meanOf(float[] plane) {
    double sum = 0;
    for (int pixel : pixels) {
      sum += plane[pixel];
    }
    return sum / pixels.length;
  }
}
