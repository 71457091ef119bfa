package org.likeness.locate;

import java.util.Arrays;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.image.Frame;
import org.likeness.image.Size;

/**
 * A piece of a picture, ready for normalised correlation with templates, for one thread. What lies
 * past the picture's border, or is NaN, takes no part in a window's mean, length or correlation, so
 * nothing wraps round and no padding can look like an object.
 */
final class Tile {
  /** A window with less variance than this share of the tile's is flat, but for rounding. */
  private static final double FLAT = 1e-9;

  private final Fourier fourier;
  private final Size size;
  private final SummedArea sums;
  private final SummedArea squares;
  private final Spectrum spectrum;

  // Which pixels have a sample, as a plane of 1 and 0. They mean nothing unless there are gaps.
  private final SummedArea counts;
  private final Spectrum cover;
  private boolean hasGaps;

  // Working space. Reusing it keeps a large search from filling the heap with garbage.
  private final Spectrum product;
  private final float[] plane;
  private final float[] coverPlane;

  /** Makes room for tiles of the transform's size. */
  Tile(Fourier fourier) {
    this.fourier = fourier;
    size = new Size(fourier.width(), fourier.height());
    sums = new SummedArea(size);
    squares = new SummedArea(size);
    counts = new SummedArea(size);
    spectrum = Spectrum.zeros(size.width(), size.height(), 1);
    cover = spectrum.blank();
    product = spectrum.blank();
    plane = new float[size.pixels()];
    coverPlane = new float[size.pixels()];
  }

  /** Takes in the piece of a picture whose top left pixel is (left, top). */
  void load(Frame picture, int left, int top) {
    float[] samples = Patch.cut(picture, left, top, size, plane);
    double sum = sum(samples);
    hasGaps = !Double.isFinite(sum);
    if (hasGaps) {
      takeOutGaps(samples, coverPlane);
      counts.tabulate(coverPlane, false);
      fourier.forward(coverPlane, cover);
      centre(samples, sum(samples) / Math.max(1, counts.total()));
      for (int i = 0; i < samples.length; i++) {
        samples[i] *= coverPlane[i];
      }
    } else {
      // A template sums to 0, and that is its correlation with a full cover.
      Arrays.fill(coverPlane, 0);
      centre(samples, sum / samples.length);
    }
    sums.tabulate(samples, false);
    squares.tabulate(samples, true);
    fourier.forward(samples, spectrum);
  }

  /**
   * ⟨h, z − mean z⟩ / |z − mean z| for each window z that lies inside the tile, at the index of its
   * top left pixel; other entries mean nothing. Missing pixels count as varying like the rest and
   * matching nothing, so an object that is half in view gets about half its score. The array is
   * reused by the next call.
   */
  float[] scores(Spectrum template, Emphasis emphasis) {
    float[] scores = fourier.inverse(spectrum.correlate(template, product), product, plane);
    if (hasGaps) {
      fourier.inverse(cover.correlate(template, product), product, coverPlane);
    }
    int count = fourier.width() - emphasis.window().width() + 1;
    Windows windows = new Windows(new double[count], new double[count], new double[count]);
    Arrays.fill(windows.weights(), emphasis.total());
    double flat = FLAT * squares.total() * emphasis.total() / scores.length;
    for (int y = 0; y + emphasis.window().height() <= fourier.height(); y++) {
      if (hasGaps) {
        counts.sumWindows(emphasis, y, windows.weights());
      }
      sums.sumWindows(emphasis, y, windows.sums());
      squares.sumWindows(emphasis, y, windows.squares());
      windows.normalize(scores, coverPlane, y * fourier.width(), emphasis.total(), flat);
    }
    return scores;
  }

  /** The weighted sums of 1, z and z² in a row of windows. */
  private record Windows(double[] weights, double[] sums, double[] squares) {
    void normalize(float[] scores, float[] covered, int first, double fullWeight, double flat) {
      for (int x = 0; x < sums.length; x++) {
        double mean = sums[x] / weights[x];
        double variation = squares[x] - mean * sums[x];
        double match = scores[first + x] - mean * covered[first + x];
        scores[first + x] =
            variation > flat
                ? (float) (match * Math.sqrt(weights[x] / (variation * fullWeight)))
                : 0;
      }
    }
  }

  /** Sets the missing samples to 0, and their presence to 0 where that of the others is 1. */
  private static void takeOutGaps(float[] samples, float[] presence) {
    for (int i = 0; i < samples.length; i++) {
      boolean present = Float.isFinite(samples[i]);
      presence[i] = present ? 1 : 0;
      samples[i] = present ? samples[i] : 0;
    }
  }

  private static double sum(float[] samples) {
    double sum = 0;
    for (float sample : samples) {
      sum += sample;
    }
    return sum;
  }

  /** The transform's rounding grows with the values, so an offset must go first. */
  private static void centre(float[] samples, double mean) {
    float offset = (float) mean;
    for (int i = 0; i < samples.length; i++) {
      samples[i] -= offset;
    }
  }
}
