package org.likeness.image;

/** Cuts turned and slanted views out of a frame, by linear interpolation. */
public final class Warper {
  /** Steps longer than this, in pixels, would skip some, so the frame is shrunk first. */
  public static final double LONGEST_STEP = 2;

  /** Positions are counted in 256ths of a pixel, so that bytes can be mixed as integers. */
  private static final int BITS = 8;

  private static final int ONE = 1 << BITS;

  private final Homography toFrame;
  private final Size source;
  private final int width;

  // For each pixel of the current row: the upper left of its four neighbours, and their shares.
  private final int[] corner;
  private final int[] across;
  private final int[] down;

  private Warper(Homography toFrame, Size source, int width) {
    this.toFrame = toFrame;
    this.source = source;
    this.width = width;
    this.corner = new int[width];
    this.across = new int[width];
    this.down = new int[width];
  }

  /**
   * A view of {@code frame}. Past the frame, its border is repeated.
   *
   * @param toFrame takes positions in the view to positions in the frame
   */
  public static FloatFrame warp(Frame frame, Homography toFrame, Size size) {
    double step = toFrame.scaleAt(size.width() / 2.0, size.height() / 2.0);
    if (step <= LONGEST_STEP) {
      return interpolate(frame, toFrame, size);
    }
    Box bounds = toFrame.bounds(size);
    Size reduced =
        new Size((int) Math.ceil(bounds.width() / step), (int) Math.ceil(bounds.height() / step));
    return interpolate(Resampler.cut(frame, bounds, reduced), toFrame.into(bounds, reduced), size);
  }

  /** As {@link #warp}, with no smoothing where the view is much coarser than the frame. */
  public static FloatFrame interpolate(Frame frame, Homography toFrame, Size size) {
    Warper warper = new Warper(toFrame, frame.size(), size.width());
    float[][] planes = new float[frame.channels()][size.pixels()];
    for (int y = 0; y < size.height(); y++) {
      warper.locateRow(y + 0.5);
      if (frame instanceof ByteFrame bytes) {
        warper.mixRow(bytes.samples(), planes, y * size.width());
      } else {
        for (int channel = 0; channel < planes.length; channel++) {
          warper.mixRow(frame.plane(channel), planes[channel], y * size.width());
        }
      }
    }
    return FloatFrame.viewOf(frame, toFrame, size, planes);
  }

  private void locateRow(double row) {
    Homography m = toFrame;
    double u = ONE * (m.a() / 2 + m.b() * row + m.c());
    double v = ONE * (m.d() / 2 + m.e() * row + m.f());
    double w = m.g() / 2 + m.h() * row + 1;
    int lastX = (int) ((double) ONE * (source.width() - 1));
    int lastY = (int) ((double) ONE * (source.height() - 1));
    double shrink = 1 / w;
    for (int i = 0; i < width; i++) {
      // Half a pixel back, to count from the first pixel's centre, and rounded.
      int x = Math.max(0, Math.min(lastX, (int) (u * shrink - (ONE - 1) / 2.0)));
      int y = Math.max(0, Math.min(lastY, (int) (v * shrink - (ONE - 1) / 2.0)));
      // On the last column or row, the neighbour that has all of the share is the second.
      int left = Math.max(0, x - 1) >> BITS;
      int top = Math.max(0, y - 1) >> BITS;
      corner[i] = top * source.width() + left;
      across[i] = x - (left << BITS);
      down[i] = y - (top << BITS);
      u += ONE * m.a();
      v += ONE * m.d();
      if (m.g() != 0) {
        w += m.g();
        shrink = 1 / w;
      }
    }
  }

  /** All channels in one pass, since they share their neighbours and shares. */
  private void mixRow(byte[] in, float[][] out, int offset) {
    int channels = out.length;
    int right = toRight() * channels;
    int below = toBelow() * channels;
    float[] first = out[0];
    float[] second = out[channels / 2];
    float[] third = out[channels - 1];
    for (int i = 0; i < width; i++) {
      int at = corner[i] * channels;
      int x = across[i];
      int y = down[i];
      first[offset + i] = sample(in, at, right, below, x, y);
      if (channels > 1) {
        second[offset + i] = sample(in, at + 1, right, below, x, y);
        third[offset + i] = sample(in, at + 2, right, below, x, y);
      }
    }
  }

  private static float sample(byte[] in, int at, int right, int below, int across, int down) {
    int upper = scaledMix(in[at] & 0xff, in[at + right] & 0xff, across);
    int lower = scaledMix(in[at + below] & 0xff, in[at + below + right] & 0xff, across);
    return scaledMix(upper, lower, down) / (float) (ONE * ONE);
  }

  private void mixRow(float[] in, float[] out, int offset) {
    int right = toRight();
    int below = toBelow();
    for (int i = 0; i < width; i++) {
      int at = corner[i];
      float upper = mix(in[at], in[at + right], across[i]);
      float lower = mix(in[at + below], in[at + below + right], across[i]);
      out[offset + i] = mix(upper, lower, down[i]);
    }
  }

  private int toRight() {
    return source.width() > 1 ? 1 : 0;
  }

  private int toBelow() {
    return source.height() > 1 ? source.width() : 0;
  }

  private static int scaledMix(int from, int to, int share) {
    return (from << BITS) + share * (to - from);
  }

  private static float mix(float from, float to, int share) {
    return from + share * (to - from) / ONE;
  }
}
