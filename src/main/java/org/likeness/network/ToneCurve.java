package org.likeness.network;

import org.likeness.image.Frame;

/**
 * The tone curve through which a network sees a picture: from black to white as 0 to 1, with the
 * shadows lifted by x / (x + shade (1 - x)), which is a straight line at a shade of 1.
 */
public record ToneCurve(float black, float white, float shade) {
  /** For 8-bit samples, as they are. */
  static final ToneCurve BYTES = new ToneCurve(0, 255, 1);

  /** Every so many samples are looked at; a prime, so that no column is favoured. */
  private static final int STRIDE = 7;

  /** A little above 256, so that 255, 4095 / 16 and 1.0 * 256 all count as the same octave. */
  private static final double TOP_OF_OCTAVE = 257.5;

  /** The brightness to which a darker face is lifted. Well-lit faces are above it. */
  private static final double LIT = 0.4;

  private static final double DEEPEST_SHADE = 0.02;

  /** From the darkest to the brightest of a small picture. */
  public static ToneCurve of(Frame picture) {
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (int channel = 0; channel < picture.channels(); channel++) {
      float[] plane = picture.plane(channel);
      for (int i = 0; i < plane.length; i += STRIDE) {
        least = plane[i] < least ? plane[i] : least;
        most = plane[i] > most ? plane[i] : most;
      }
    }
    return new ToneCurve(least, most, 1);
  }

  /**
   * The range that such samples were probably recorded in: from 0 to the next power of two. So a
   * well-exposed 8-bit picture stays as it is, and its 12-bit or float copy is brought back to it.
   * Samples that are signed, or sit on a high pedestal, have no such range and keep their own.
   */
  public ToneCurve nominal() {
    if (black < 0 || black >= white / 2) {
      return this;
    }
    return new ToneCurve(0, Math.scalb(256f, Math.getExponent(white / TOP_OF_OCTAVE) + 1), shade);
  }

  /** These levels, with the middle of {@code picture} lifted if it is dark. */
  public ToneCurve lifted(Frame picture) {
    double sum = 0;
    int count = 0;
    for (int y = picture.height() / 4; y < picture.height() * 3 / 4; y += 2) {
      for (int x = picture.width() / 4; x < picture.width() * 3 / 4; x += 2) {
        sum += picture.at(picture.channels() / 2, x, y);
        count++;
      }
    }
    double mean = Math.min(LIT, (sum / count - black) * gain());
    double needed = mean * (1 - LIT) / (LIT * (1 - mean));
    return new ToneCurve(black, white, (float) Math.max(DEEPEST_SHADE, needed));
  }

  /** Writes the curve's value for each sample to {@code out}. */
  void apply(float[] samples, float[] out) {
    float gain = gain();
    for (int i = 0; i < samples.length; i++) {
      float x = Math.max(0, (samples[i] - black) * gain);
      out[i] = x / (x + shade * (1 - x));
    }
  }

  private float gain() {
    return white > black ? 1 / (white - black) : 0;
  }
}
