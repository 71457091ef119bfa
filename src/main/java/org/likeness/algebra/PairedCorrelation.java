package org.likeness.algebra;

import java.util.Arrays;

/**
 * The circular correlation of two real planes with real filters, for one thread. The planes go
 * through one transform, as its real and its imaginary part. Every step works on whole rows, which
 * makes it several times as fast as {@link Fourier} where the sides are powers of two.
 */
public final class PairedCorrelation {
  /** A filter's transform. Any correlation of its size may use it. */
  public static final class Filter {
    private final Lanes[] columns;

    private Filter(Lanes[] columns) {
      this.columns = columns;
    }
  }

  /** The shortest side of a plane. */
  public static final int LEAST_SIDE = 8;

  private static final int BLOCK = LEAST_SIDE;

  private final LaneTransform down;
  private final LaneTransform across;
  private final Lanes[] rows;
  private final Lanes[] spectrum;
  private final Lanes[] product;

  /** Makes room for planes whose sides are at least {@link #LEAST_SIDE}. */
  public PairedCorrelation(int width, int height) {
    down = new LaneTransform(height, width);
    across = new LaneTransform(width, height);
    rows = Lanes.zeros(height, width);
    spectrum = Lanes.zeros(width, height);
    product = Lanes.zeros(width, height);
  }

  /**
   * The filter whose weights lie in the top left corner of a plane of this size.
   *
   * @param weights row by row, {@code columns} in each
   */
  public Filter filter(float[] weights, int columns, double gain) {
    float scale = (float) (gain / rows.length / spectrum.length);
    for (int y = 0; y < rows.length; y++) {
      Arrays.fill(row(0, y), 0);
      Arrays.fill(row(1, y), 0);
      for (int x = 0; x < columns && y * columns < weights.length; x++) {
        row(0, y)[x] = scale * weights[y * columns + x];
      }
    }
    Lanes[] transform = Lanes.zeros(spectrum.length, rows.length);
    transformInto(transform);
    return new Filter(transform);
  }

  /** A row of plane 0 or 1: to fill before {@link #transform}, or to read after a correlation. */
  public float[] row(int plane, int y) {
    return plane == 0 ? rows[y].real() : rows[y].imaginary();
  }

  /** Takes in the planes that the rows hold. */
  public void transform() {
    transformInto(spectrum);
  }

  /** Fills the rows with Σ h(u, v)·z(x + u, y + v), for each plane z that was taken in. */
  public void correlate(Filter filter) {
    // Exchanging the parts before and after a transform reverses its direction.
    for (int x = 0; x < product.length; x++) {
      spectrum[x].copyTo(0, product[x], 0, rows.length);
      product[x].multiplyByConjugate(filter.columns[x]);
    }
    exchangeParts(product);
    across.invert(product);
    transpose(product, rows);
    down.invert(rows);
    exchangeParts(rows);
  }

  private void transformInto(Lanes[] columns) {
    down.invert(rows);
    transpose(rows, columns);
    across.invert(columns);
  }

  @SuppressWarnings("ArgumentSelectionDefectChecker") // The swap is the purpose.
  private static void exchangeParts(Lanes[] lanes) {
    Arrays.setAll(lanes, i -> new Lanes(lanes[i].imaginary(), lanes[i].real()));
  }

  private static void transpose(Lanes[] from, Lanes[] to) {
    float[][] real = new float[to.length][];
    float[][] imaginary = new float[to.length][];
    Arrays.setAll(real, i -> to[i].real());
    Arrays.setAll(imaginary, i -> to[i].imaginary());
    float[][] block = new float[BLOCK][];
    for (int first = 0; first < from.length; first += BLOCK) {
      int start = Math.min(first, from.length - BLOCK);
      Arrays.setAll(block, i -> from[start + i].real());
      scatter(block, real, start);
      Arrays.setAll(block, i -> from[start + i].imaginary());
      scatter(block, imaginary, start);
    }
  }

  /** Written out, because a loop this short costs more than its work. */
  private static void scatter(float[][] block, float[][] to, int at) {
    float[] a = block[0];
    float[] b = block[1];
    float[] c = block[2];
    float[] d = block[3];
    float[] e = block[4];
    float[] f = block[5];
    float[] g = block[6];
    float[] h = block[7];
    for (int i = 0; i < to.length; i++) {
      float[] out = to[i];
      out[at + 7] = h[i];
      out[at] = a[i];
      out[at + 1] = b[i];
      out[at + 2] = c[i];
      out[at + 3] = d[i];
      out[at + 4] = e[i];
      out[at + 5] = f[i];
      out[at + 6] = g[i];
    }
  }
}
