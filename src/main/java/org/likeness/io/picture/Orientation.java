package org.likeness.io.picture;

import java.util.Arrays;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.view.Views;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Homography;
import org.likeness.image.Size;

/** The eight ways to store a picture, in the order of their EXIF and TIFF codes. */
public enum Orientation {
  UPRIGHT(false, false, false),
  MIRRORED(false, true, false),
  UPSIDE_DOWN(false, true, true),
  FLIPPED(false, false, true),
  TRANSPOSED(true, false, false),
  NEEDS_RIGHT_TURN(true, false, true),
  TRANSVERSE(true, true, true),
  NEEDS_LEFT_TURN(true, true, false);

  private final boolean swapsAxes;
  private final boolean reversesX;
  private final boolean reversesY;

  /** The axes that are reversed are those of the stored picture. */
  Orientation(boolean swapsAxes, boolean reversesX, boolean reversesY) {
    this.swapsAxes = swapsAxes;
    this.reversesX = reversesX;
    this.reversesY = reversesY;
  }

  /** Viewers show a picture with an invalid code as it is stored. */
  public static Orientation ofCode(long code) {
    return code >= 1 && code <= values().length ? values()[(int) code - 1] : UPRIGHT;
  }

  /** From a video's display matrix, which shows (x, y) at (ax + cy, bx + dy). */
  public static Orientation ofMatrix(int a, int b, int c, int d) {
    boolean swaps = Math.abs((long) b) > Math.abs((long) a);
    return Arrays.stream(values())
        .filter(
            way ->
                way.swapsAxes == swaps
                    && way.reversesX == ((swaps ? b : a) < 0)
                    && way.reversesY == ((swaps ? c : d) < 0))
        .findFirst()
        .orElseThrow();
  }

  public Size upright(Size stored) {
    return swapsAxes ? stored.turned() : stored;
  }

  /** Takes positions in the stored picture to those in the upright one, which has this size. */
  public Homography toUpright(Size upright) {
    Size stored = upright(upright);
    double a = reversesX ? -1 : 1;
    double c = reversesX ? stored.width() : 0;
    double e = reversesY ? -1 : 1;
    double f = reversesY ? stored.height() : 0;
    return swapsAxes
        ? new Homography(0, e, f, a, 0, c, 0, 0)
        : new Homography(a, 0, c, 0, e, f, 0, 0);
  }

  /** A view of a picture whose first two axes are X and Y. */
  public <T> RandomAccessibleInterval<T> upright(RandomAccessibleInterval<T> stored) {
    RandomAccessibleInterval<T> view = reversesX ? Views.invertAxis(stored, 0) : stored;
    view = reversesY ? Views.invertAxis(view, 1) : view;
    return Views.zeroMin(swapsAxes ? Views.permute(view, 0, 1) : view);
  }

  public Frame upright(Frame stored) {
    if (this == UPRIGHT) {
      return stored;
    }
    int width = swapsAxes ? stored.height() : stored.width();
    int height = swapsAxes ? stored.width() : stored.height();
    int stepX = reversesX ? -1 : 1;
    int stepY = reversesY ? -stored.width() : stored.width();
    int origin =
        (reversesX ? stored.width() - 1 : 0)
            + (reversesY ? (stored.height() - 1) * stored.width() : 0);
    Walk walk =
        new Walk(width, height, origin, swapsAxes ? stepY : stepX, swapsAxes ? stepX : stepY);
    if (stored instanceof ByteFrame bytes) {
      return new ByteFrame(
          width, height, bytes.channels(), walk.gather(bytes.samples(), bytes.channels()));
    }
    float[][] planes = new float[stored.channels()][];
    Arrays.setAll(planes, channel -> walk.gather(stored.plane(channel)));
    return new FloatFrame(width, height, planes);
  }

  /** Upright pixel (x, y) is stored at {@code origin + x * across + y * down}. */
  private record Walk(int width, int height, int origin, int across, int down) {
    /** Columns done together, so that the stored rows they come from stay in the cache. */
    private static final int BAND = 64;

    byte[] gather(byte[] stored, int channels) {
      byte[] upright = new byte[stored.length];
      for (int left = 0; left < width; left += BAND) {
        for (int y = 0; y < height; y++) {
          gatherRun(stored, upright, channels, left, y);
        }
      }
      return upright;
    }

    private void gatherRun(byte[] stored, byte[] upright, int channels, int left, int y) {
      int from = (origin + left * across + y * down) * channels;
      int end = (y * width + Math.min(width, left + BAND)) * channels;
      for (int to = (y * width + left) * channels; to < end; to += channels) {
        upright[to] = stored[from];
        if (channels > 1) {
          upright[to + 1] = stored[from + 1];
          upright[to + 2] = stored[from + 2];
        }
        from += across * channels;
      }
    }

    float[] gather(float[] stored) {
      float[] upright = new float[stored.length];
      for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
          upright[y * width + x] = stored[origin + x * across + y * down];
        }
      }
      return upright;
    }
  }
}
