package org.likeness.face.detect;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Box;
import org.likeness.image.ByteFrame;
import org.likeness.image.Finite;
import org.likeness.image.Frame;
import org.likeness.image.Homography;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.image.Warper;

/**
 * A frame that is being searched, with halved copies that make wide views cheap. The copies are
 * made as needed. Any thread may use it.
 */
public final class Pyramid {

  private final Frame frame;
  private @Nullable Pyramid half;

  private Pyramid(Frame frame) {
    this.frame = frame;
  }

  /** A pyramid in which samples that are NaN or infinite are replaced. */
  public static Pyramid of(Frame frame) {
    return new Pyramid(Finite.of(frame));
  }

  public Frame frame() {
    return frame;
  }

  /** The upright square that just holds the frame. */
  FaceEstimate whole() {
    Point centre = new Point(frame.width() / 2.0, frame.height() / 2.0);
    return new FaceEstimate(centre, Math.max(frame.width(), frame.height()), 0);
  }

  /** A square view in planes of its own; {@code toFrame} must be a similarity. */
  public Frame view(Homography toFrame, int side) {
    boolean halvable = frame.width() > 1 && frame.height() > 1;
    if (toFrame.scaleAt(0, 0) <= Warper.LONGEST_STEP || !halvable) {
      return Warper.warp(frame, toFrame, new Size(side, side));
    }
    Homography m = toFrame;
    Homography toHalf =
        new Homography(m.a() / 2, m.b() / 2, m.c() / 2, m.d() / 2, m.e() / 2, m.f() / 2, 0, 0);
    return half().view(toHalf, side);
  }

  /** Paints over what a view shows beyond the frame, where the repeated border makes streaks. */
  void blankOutside(Frame view, Homography toFrame, float value) {
    for (int y = 0; y < view.height(); y++) {
      int from = 0;
      int to = view.width();
      while (from < to && !contains(toFrame.apply(from + 0.5, y + 0.5))) {
        from++;
      }
      while (from < to && !contains(toFrame.apply(to - 0.5, y + 0.5))) {
        to--;
      }
      int row = y * view.width();
      for (int channel = 0; channel < view.channels(); channel++) {
        Arrays.fill(view.plane(channel), row, row + from, value);
        Arrays.fill(view.plane(channel), row + to, row + view.width(), value);
      }
    }
  }

  boolean contains(Point point) {
    return point.x() >= 0
        && point.y() >= 0
        && point.x() < frame.width()
        && point.y() < frame.height();
  }

  private synchronized Pyramid half() {
    if (half == null) {
      Size size = new Size(frame.width() / 2, frame.height() / 2);
      Box even = new Box(0, 0, 2.0 * size.width(), 2.0 * size.height());
      half =
          new Pyramid(
              frame instanceof ByteFrame bytes
                  ? halve(bytes, size)
                  : Resampler.cut(frame, even, size));
    }
    return half;
  }

  /** Stays in bytes: the float copy of a large photo would not fit a small heap. */
  private static Frame halve(ByteFrame frame, Size size) {
    int channels = frame.channels();
    int stride = frame.width() * channels;
    int length = size.width() * channels;
    byte[] out = new byte[length * size.height()];
    for (int y = 0; y < size.height(); y++) {
      halveRow(frame.samples(), 2 * y * stride, stride, channels, out, y * length, length);
    }
    return new ByteFrame(size.width(), size.height(), channels, out);
  }

  private static void halveRow(
      byte[] in, int from, int below, int channels, byte[] out, int to, int length) {
    // A loop of its own for colour has constant strides, which spares it the bounds checks.
    if (channels == 3) {
      for (int i = 0; i < length; i += 3) {
        out[to + i] = mean(in, from + 2 * i, 3, below);
        out[to + i + 1] = mean(in, from + 2 * i + 1, 3, below);
        out[to + i + 2] = mean(in, from + 2 * i + 2, 3, below);
      }
    } else {
      for (int i = 0; i < length; i++) {
        out[to + i] = mean(in, from + 2 * i, 1, below);
      }
    }
  }

  private static byte mean(byte[] in, int at, int right, int below) {
    int upper = (in[at] & 0xff) + (in[at + right] & 0xff);
    int lower = (in[at + below] & 0xff) + (in[at + below + right] & 0xff);
    return (byte) ((upper + lower + 2) >> 2);
  }
}
