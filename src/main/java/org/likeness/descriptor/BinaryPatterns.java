package org.likeness.descriptor;

import java.util.stream.IntStream;
import org.likeness.image.Frame;
import org.likeness.image.Size;

/**
 * Local binary patterns at radii 1 to 4, and hues, pooled in rings: texture and colour, whichever
 * way the object is turned.
 *
 * <p>A pixel's bin joins three things: its rotation-invariant uniform pattern, how many of its
 * neighbours differ from it by more than is usual, and whether it is brighter than the mean.
 */
public final class BinaryPatterns {
  private static final int RADII = 4;
  private static final int FIRST_SMOOTHED_RADIUS = 3;
  private static final int PATTERNS = Neighbourhood.POINTS + 2;
  private static final int[] PATTERN_OF_BITS =
      IntStream.range(0, 256).map(BinaryPatterns::pattern).toArray();
  private static final int[] CONTRAST_OF_COUNT = {0, 0, 1, 1, 1, 2, 2, 2, 2};
  private static final int CONTRASTS = 3;
  private static final int BINS_PER_RADIUS = PATTERNS * CONTRASTS * 2;

  /** Differences under this share of the usual one are ties, which rounding must not break. */
  private static final float TIE = 0.02f;

  private static final int HUES = 8;
  private static final Compass COLOUR_WHEEL = new Compass(HUES, 2 * Math.PI);

  /** Chips of one pipeline have one size, so the last rings nearly always serve again. */
  private static volatile Rings lastRings = new Rings(new Size(1, 1));

  private BinaryPatterns() {}

  public static float[] of(Frame chip) {
    Rings rings = lastRings;
    if (!rings.size().equals(chip.size())) {
      rings = new Rings(chip.size());
      lastRings = rings;
    }
    float[] histogram = new float[(RADII * BINS_PER_RADIUS + HUES) * Rings.COUNT];
    Neighbourhood around =
        new Neighbourhood(ByteLevels.stretched(chip.grey())[0], chip.size(), RADII);
    for (int radius = 1; radius <= RADII; radius++) {
      if (radius == FIRST_SMOOTHED_RADIUS) {
        around.smooth();
      }
      countPatterns(around, radius, rings, histogram);
    }
    if (chip.isColour()) {
      countHues(chip, rings, histogram);
    }
    return ByteLevels.rootsAsBytes(histogram);
  }

  /** The number of set bits where they form one arc of the circle; else one class for the rest. */
  private static int pattern(int bits) {
    int turned = ((bits << 1) | (bits >> 7)) & 0xff;
    return Integer.bitCount(bits ^ turned) <= 2 ? Integer.bitCount(bits) : PATTERNS - 1;
  }

  private static void countPatterns(
      Neighbourhood around, int radius, Rings rings, float[] histogram) {
    Size size = rings.size();
    float[][] differences = around.sample(radius);
    float[] centres = around.centres();
    float[] spreads = new float[centres.length];
    for (float[] difference : differences) {
      for (int i = 0; i < spreads.length; i++) {
        spreads[i] += Math.abs(difference[i]);
      }
    }
    float usual = mean(spreads, around, size) / Neighbourhood.POINTS;
    float middle = mean(centres, around, size) + TIE * usual;
    int[] brighter = new int[centres.length];
    int[] unusual = new int[centres.length];
    for (float[] difference : differences) {
      for (int i = 0; i < brighter.length; i++) {
        brighter[i] = (brighter[i] << 1) | exceeds(difference[i], TIE * usual);
        unusual[i] += exceeds(Math.abs(difference[i]), usual);
      }
    }
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        int i = around.index(x, y);
        int shape = PATTERN_OF_BITS[brighter[i]] * CONTRASTS + CONTRAST_OF_COUNT[unusual[i]];
        int bin = (radius - 1) * BINS_PER_RADIUS + 2 * shape + exceeds(centres[i], middle);
        rings.add(histogram, bin, y * size.width() + x, 1);
      }
    }
  }

  /** 1 or 0, by the sign bit: in a texture, a branch would be mispredicted half the time. */
  private static int exceeds(float value, float limit) {
    return Float.floatToRawIntBits(limit - value) >>> 31;
  }

  private static float mean(float[] values, Neighbourhood around, Size size) {
    double sum = 0;
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        sum += values[around.index(x, y)];
      }
    }
    return (float) (sum / size.pixels());
  }

  /** A fully saturated picture's hues weigh as much as one radius; a grey one has none. */
  private static void countHues(Frame chip, Rings rings, float[] histogram) {
    float[] red = chip.plane(0);
    float[] green = chip.plane(1);
    float[] blue = chip.plane(2);
    double brightness = 0;
    for (int i = 0; i < red.length; i++) {
      brightness += Math.max(Math.abs(red[i]), Math.max(Math.abs(green[i]), Math.abs(blue[i])));
    }
    for (int i = 0; i < red.length; i++) {
      double x = red[i] - 0.5 * green[i] - 0.5 * blue[i];
      double y = Math.sqrt(0.75) * ((double) green[i] - blue[i]);
      double chroma = Math.sqrt(x * x + y * y);
      for (int hue = 0; hue < HUES && chroma > 0; hue++) {
        float share =
            COLOUR_WHEEL.share(
                COLOUR_WHEEL.cosine(hue, (float) (x / chroma), (float) (y / chroma)));
        if (share > 0) {
          rings.add(
              histogram,
              RADII * BINS_PER_RADIUS + hue,
              i,
              (float) (share * chroma * red.length / brightness));
        }
      }
    }
  }
}
