package org.likeness.image;

import java.util.Arrays;

/** Scales upright boxes: the mean over each pixel's area when shrinking, linear when enlarging. */
public final class Resampler {
  private Resampler() {}

  /** The whole frame at another size. */
  public static Frame resize(Frame frame, Size size) {
    return cut(frame, Box.covering(frame.size()), size);
  }

  /** The content of {@code box}, mask and calibration too. Past the frame, its border repeats. */
  public static Frame cut(Frame frame, Box box, Size size) {
    if (size.equals(frame.size()) && box.equals(Box.covering(size))) {
      return frame;
    }
    Taps[] columns = taps(box.x(), box.width(), size.width(), frame.width());
    Taps[] rows = taps(box.y(), box.height(), size.height(), frame.height());
    float[][] planes = new float[frame.channels()][];
    Arrays.setAll(planes, channel -> scale(frame, channel, columns, rows));
    Homography toFrame =
        new Homography(
            box.width() / size.width(), 0, box.x(), 0, box.height() / size.height(), box.y(), 0, 0);
    return FloatFrame.viewOf(frame, toFrame, size, planes);
  }

  /** Sums differences from the first tap, so that a flat area stays exactly flat. */
  private static float[] scale(Frame frame, int channel, Taps[] columns, Taps[] rows) {
    int left = columns[0].first();
    int span = columns[columns.length - 1].end() - left;
    float[] base = new float[span];
    float[] line = new float[span];
    float[] mixed = new float[span];
    float[] out = new float[columns.length * rows.length];
    for (int y = 0; y < rows.length; y++) {
      frame.readRow(channel, left, rows[y].first(), span, base, 0);
      System.arraycopy(base, 0, mixed, 0, span);
      for (int tap = 1; tap < rows[y].weights().length; tap++) {
        frame.readRow(channel, left, rows[y].first() + tap, span, line, 0);
        float weight = rows[y].weights()[tap];
        for (int x = 0; x < span; x++) {
          mixed[x] += weight * (line[x] - base[x]);
        }
      }
      for (int x = 0; x < columns.length; x++) {
        out[y * columns.length + x] = columns[x].apply(mixed, left);
      }
    }
    return out;
  }

  /** A window one pixel wide gives linear interpolation, so one rule serves both directions. */
  private static Taps[] taps(double start, double extent, int count, int limit) {
    double step = extent / count;
    double window = Math.max(1, step);
    Taps[] taps = new Taps[count];
    for (int i = 0; i < count; i++) {
      double from = start + (i + 0.5) * step - window / 2;
      double to = from + window;
      int first = (int) Math.max(0, Math.min(limit - 1, Math.floor(from)));
      int last = (int) Math.max(first, Math.min(limit - 1, Math.ceil(to) - 1));
      float[] weights = new float[last - first + 1];
      for (int pixel = first; pixel <= last; pixel++) {
        double low = pixel == first ? from : pixel;
        double high = pixel == last ? to : pixel + 1;
        weights[pixel - first] = (float) ((high - low) / window);
      }
      taps[i] = new Taps(first, weights);
    }
    return taps;
  }

  private record Taps(int first, float[] weights) {
    int end() {
      return first + weights.length;
    }

    float apply(float[] line, int origin) {
      float base = line[first - origin];
      float sum = base;
      for (int tap = 1; tap < weights.length; tap++) {
        sum += weights[tap] * (line[first - origin + tap] - base);
      }
      return sum;
    }
  }
}
