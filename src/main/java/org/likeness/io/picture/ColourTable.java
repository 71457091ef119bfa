package org.likeness.io.picture;

import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.likeness.image.ByteFrame;

/** The 256 colours of an indexed picture, each as 0xRRGGBB. */
public record ColourTable(int[] colours) {
  public static final int SIZE = 256;

  /** ImageJ's gradients change by up to 6 a step; the palettes of photos by several times that. */
  private static final int LARGEST_MEAN_STEP_OF_RAMP = 8;

  static ColourTable of(IndexColorModel model) {
    int[] colours = new int[Math.max(SIZE, model.getMapSize())];
    model.getRGBs(colours);
    Arrays.setAll(colours, i -> Rasters.overWhite(colours[i]));
    return new ColourTable(colours);
  }

  /** The palette of a picture in which 0 is white. */
  public static ColourTable inverted() {
    return new ColourTable(IntStream.range(0, SIZE).map(i -> (SIZE - 1 - i) * 0x010101).toArray());
  }

  /** The picture that the indices show: grey if the palette is. */
  private ByteFrame apply(int width, int height, byte[] indices) {
    if (!isGrey()) {
      int[] packed = new int[indices.length];
      Arrays.setAll(packed, i -> colours[indices[i] & 0xff]);
      return Rasters.unpack(width, height, packed);
    }
    byte[] grey = new byte[indices.length];
    for (int i = 0; i < grey.length; i++) {
      grey[i] = (byte) colours[indices[i] & 0xff];
    }
    return new ByteFrame(width, height, 1, grey);
  }

  /** As {@link #apply}, but a false-colour gradient such as Fire only dresses measured values. */
  public ByteFrame applyUnlessFalseColour(int width, int height, byte[] indices) {
    return !isGrey() && isGradient()
        ? new ByteFrame(width, height, 1, indices)
        : apply(width, height, indices);
  }

  private boolean isGrey() {
    return Arrays.stream(colours)
        .allMatch(colour -> (colour & 0xffffff) == (colour & 0xff) * 0x010101);
  }

  private boolean isGradient() {
    int steps = 0;
    for (int i = 1; i < SIZE; i++) {
      for (int shift = 0; shift <= 16; shift += 8) {
        steps += Math.abs(((colours[i] >> shift) & 0xff) - ((colours[i - 1] >> shift) & 0xff));
      }
    }
    // A short palette is padded with one colour, which also makes its mean step small.
    boolean isFull = Arrays.stream(colours).distinct().count() > SIZE / 2;
    return isFull && steps <= LARGEST_MEAN_STEP_OF_RAMP * SIZE;
  }
}
