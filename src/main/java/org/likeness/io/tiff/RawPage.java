package org.likeness.io.tiff;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.io.file.ByteSource;
import org.likeness.io.picture.ColourTable;

/**
 * A TIFF page whose samples lie uncompressed in one run, as in ImageJ's stacks. Reading these
 * directly takes microseconds, where a general decoder takes about a millisecond.
 *
 * @param zero the stored value that stands for 0
 */
record RawPage(
    int width,
    int height,
    int channels,
    int sampleBytes,
    long offset,
    ByteOrder order,
    @Nullable ColourTable palette,
    int zero) {
  private static final int WHITE_IS_ZERO = 0;
  private static final int BLACK_IS_ZERO = 1;
  private static final int RGB = 2;
  private static final int INDEXED = 3;

  /** Null where the page needs a general decoder. Its size must have been checked. */
  static @Nullable RawPage of(TiffDirectory tags, TiffDescription description) throws IOException {
    if (!hasPlainSamples(tags, description) || !isOneRun(tags)) {
      return null;
    }
    int sampleBytes = (int) tags.number(TiffDirectory.BITS, 1) / 8;
    return new RawPage(
        (int) tags.number(TiffDirectory.WIDTH, 0),
        (int) tags.number(TiffDirectory.HEIGHT, 0),
        (int) tags.number(TiffDirectory.SAMPLES, 1),
        sampleBytes,
        tags.number(TiffDirectory.STRIP_OFFSETS, 0),
        tags.order(),
        sampleBytes == 1 ? palette(tags) : null,
        description.isShiftedToUnsigned() ? 1 << 15 : 0);
  }

  long bytes() {
    return (long) width * height * channels * sampleBytes;
  }

  /** Reads this page, or the one that ImageJ stored {@code later} pages after it. */
  Frame read(ByteSource file, int later) throws IOException {
    long start = offset + later * bytes();
    if (sampleBytes == 1) {
      byte[] samples = file.bytes(start, bytes());
      return palette == null
          ? new ByteFrame(width, height, channels, samples)
          : palette.applyUnlessFalseColour(width, height, samples);
    }
    ByteBuffer samples = file.read(start, bytes()).order(order);
    float[][] planes = new float[channels][width * height];
    for (int channel = 0; channel < channels; channel++) {
      float[] plane = planes[channel];
      for (int i = 0; i < plane.length; i++) {
        int at = (i * channels + channel) * sampleBytes;
        plane[i] = sampleBytes == 2 ? samples.getChar(at) - zero : samples.getFloat(at);
      }
    }
    return new FloatFrame(width, height, planes);
  }

  private static boolean hasPlainSamples(TiffDirectory tags, TiffDescription description)
      throws IOException {
    long bits = tags.number(TiffDirectory.BITS, 1);
    long format = tags.sampleFormat();
    long photometric = tags.number(TiffDirectory.PHOTOMETRIC, BLACK_IS_ZERO);
    long samples = tags.number(TiffDirectory.SAMPLES, 1);
    boolean knownNumbers =
        format == TiffDirectory.UNSIGNED
            ? bits == 8 || bits == 16
            : format == TiffDirectory.FLOATING_POINT && bits == 32;
    if (photometric == RGB) {
      return knownNumbers && samples == 3 && tags.number(TiffDirectory.PLANAR, 1) == 1;
    }
    // The lookup table of a 16-bit or 32-bit ImageJ image is only for display.
    boolean knownTable = photometric <= INDEXED && (bits == 8 || description.isImageJ());
    return knownNumbers && samples == 1 && (photometric == BLACK_IS_ZERO || knownTable);
  }

  private static boolean isOneRun(TiffDirectory tags) throws IOException {
    long[] offsets = tags.numbers(TiffDirectory.STRIP_OFFSETS);
    long[] lengths = tags.numbers(TiffDirectory.STRIP_LENGTHS);
    for (int strip = 1; strip < offsets.length; strip++) {
      if (offsets[strip] != offsets[strip - 1] + lengths[strip - 1]) {
        return false;
      }
    }
    return offsets.length > 0 && tags.number(TiffDirectory.COMPRESSION, 1) == 1;
  }

  private static @Nullable ColourTable palette(TiffDirectory tags) throws IOException {
    long photometric = tags.number(TiffDirectory.PHOTOMETRIC, BLACK_IS_ZERO);
    if (photometric != INDEXED) {
      return photometric == WHITE_IS_ZERO ? ColourTable.inverted() : null;
    }
    long[] map = tags.numbers(TiffDirectory.COLOUR_MAP);
    // The standard asks for 16 bits a component, and some writers give 8.
    int excess = Arrays.stream(map).allMatch(component -> component < ColourTable.SIZE) ? 0 : 8;
    int[] colours = new int[ColourTable.SIZE];
    for (int i = 0; i < 3 * ColourTable.SIZE; i++) {
      colours[i % ColourTable.SIZE] =
          (colours[i % ColourTable.SIZE] << 8) | (int) (map[i] >> excess);
    }
    return new ColourTable(colours);
  }
}
