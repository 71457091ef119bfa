package org.likeness.locate.template;

import java.util.Arrays;
import org.likeness.algebra.PairedCorrelation;
import org.likeness.algebra.Vectors;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.locate.scan.ScaledPicture;

/**
 * A piece of a picture, ready for normalised correlation with templates, for one thread. What lies
 * past the picture's border, or is NaN, takes no part in a window's mean, length or correlation, so
 * nothing wraps round and no padding can look like an object.
 */
final class Tile {
  /** A window with less variance than this share of the tile's is flat, but for rounding. */
  private static final double FLAT = 1e-9;

  private final Size size;
  private final PairedCorrelation samples;
  private final int plane;
  private final SummedArea moments;

  // Which pixels have a sample, as a plane of 1 and 0. They mean nothing unless there are gaps.
  private final PairedCorrelation cover;
  private final SummedArea counts;
  private boolean hasGaps;

  /** What brings the samples to unit variance, so that the partner's rounding cannot swamp them. */
  private double gain;

  // One row of windows: the weighted sums of 1, z and z², and what its correlation is divided by.
  private final double[] weights;
  private final double[] sums;
  private final double[] squares;
  private final float[] divisors;

  /** A tile that is one plane of the two correlations, which it shares with a partner. */
  Tile(Size size, PairedCorrelation samples, PairedCorrelation cover, int plane) {
    this.size = size;
    this.samples = samples;
    this.cover = cover;
    this.plane = plane;
    moments = new SummedArea(size);
    counts = new SummedArea(size);
    weights = new double[size.width()];
    sums = new double[size.width()];
    squares = new double[size.width()];
    divisors = new float[size.width()];
  }

  /** Takes in the piece of a grey picture whose top left pixel is (left, top). */
  void load(Frame picture, int left, int top) {
    float[] total = new float[size.width()];
    for (int y = 0; y < size.height(); y++) {
      float[] row =
          ScaledPicture.cut(
              picture, left, top + y, new Size(size.width(), 1), samples.row(plane, y));
      Vectors.addScaled(total, row, 1f / size.pixels());
    }
    float mean = 0;
    for (float share : total) {
      mean += share;
    }
    hasGaps = !Float.isFinite(mean);
    if (hasGaps) {
      takeOutGaps();
    }
    for (int y = 0; y < size.height(); y++) {
      // The transform's rounding grows with the values, so an offset must go first.
      shift(samples.row(plane, y), hasGaps ? 0 : mean);
      moments.tabulate(y, samples.row(plane, y));
    }
    gain = moments.totalOfSquares() > 0 ? Math.sqrt(size.pixels() / moments.totalOfSquares()) : 0;
    for (int y = 0; y < size.height(); y++) {
      scale(samples.row(plane, y), (float) gain);
    }
  }

  boolean hasGaps() {
    return hasGaps;
  }

  /**
   * ⟨h, z − mean z⟩ / |z − mean z| for each window z whose top row is {@code y}, at the index of
   * its left column, once the planes are correlated with h. Missing pixels count as varying like
   * the rest and matching nothing, so an object that is half in view gets about half its score.
   */
  float[] scores(Emphasis emphasis, int y) {
    float[] scores = samples.row(plane, y);
    int count = size.width() - emphasis.window().width() + 1;
    double flat = FLAT * moments.totalOfSquares() * emphasis.total() / size.pixels();
    moments.sumWindows(emphasis, y, sums, squares);
    if (hasGaps) {
      counts.sumWindows(emphasis, y, weights, new double[weights.length]);
      allowForGaps(scores, cover.row(plane, y), count, emphasis.total(), flat);
    } else {
      setDivisors(count, 1 / emphasis.total(), flat);
    }
    divideByRoots(scores, divisors);
    return scores;
  }

  private void setDivisors(int count, double share, double flat) {
    double factor = gain * gain;
    for (int x = 0; x < count; x++) {
      double variation = squares[x] - share * sums[x] * sums[x];
      divisors[x] = variation > flat ? (float) (factor * variation) : Float.POSITIVE_INFINITY;
    }
  }

  /** A template sums to 0, so only here does the window's mean add to the correlation. */
  private void allowForGaps(float[] scores, float[] covered, int count, double full, double flat) {
    for (int x = 0; x < count; x++) {
      double mean = weights[x] > 0 ? sums[x] / weights[x] : 0;
      double variation = squares[x] - mean * sums[x];
      scores[x] -= (float) (gain * mean * covered[x]);
      divisors[x] =
          variation > flat && weights[x] > 0
              ? (float) (gain * gain * variation * full / weights[x])
              : Float.POSITIVE_INFINITY;
    }
  }

  private static void divideByRoots(float[] scores, float[] divisors) {
    for (int x = 0; x < scores.length; x++) {
      scores[x] /= (float) Math.sqrt(divisors[x]);
    }
  }

  /** Fills the cover, sets the missing samples to 0, and takes the mean from the others. */
  private void takeOutGaps() {
    double sum = 0;
    for (int y = 0; y < size.height(); y++) {
      sum += markPresent(samples.row(plane, y), cover.row(plane, y));
      counts.tabulate(y, cover.row(plane, y));
    }
    float mean = (float) (sum / Math.max(1, counts.totalOfSquares()));
    for (int y = 0; y < size.height(); y++) {
      Vectors.addScaled(samples.row(plane, y), cover.row(plane, y), -mean);
    }
  }

  /** Gives the sum of the samples that are present. */
  private static double markPresent(float[] row, float[] presence) {
    double sum = 0;
    for (int x = 0; x < row.length; x++) {
      boolean present = Float.isFinite(row[x]);
      presence[x] = present ? 1 : 0;
      row[x] = present ? row[x] : 0;
      sum += row[x];
    }
    return sum;
  }

  /** Gives the cover something harmless, where only the partner has gaps. */
  void clearCover() {
    for (int y = 0; y < size.height() && !hasGaps; y++) {
      Arrays.fill(cover.row(plane, y), 0);
    }
  }

  private static void shift(float[] row, float offset) {
    for (int x = 0; x < row.length; x++) {
      row[x] -= offset;
    }
  }

  private static void scale(float[] row, float factor) {
    for (int x = 0; x < row.length; x++) {
      row[x] *= factor;
    }
  }
}
