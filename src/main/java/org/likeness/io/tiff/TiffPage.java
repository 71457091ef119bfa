package org.likeness.io.tiff;

import java.awt.Rectangle;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.io.file.ByteSource;
import org.likeness.io.picture.ColourTable;
import org.likeness.io.picture.SampleType;
import org.likeness.io.picture.Samples;

/** What the samples of a page mean: a grey or colour picture, or so many channels. */
final class TiffPage {
  private static final int WHITE_IS_ZERO = 0;
  private static final int BLACK_IS_ZERO = 1;
  private static final int RGB = 2;
  private static final int INDEXED = 3;
  private static final int PREMULTIPLIED_ALPHA = 1;
  private static final int ALPHA = 2;

  private final TiffDirectory tags;
  private final long photometric;
  private final @Nullable Segments segments;

  /** The samples that make one plane: 3 for colour. */
  private final int perPlane;

  private final int channels;

  // The channels of an interleaved page are asked for in turn, and decoded together.
  private @Nullable Samples decoded;
  private List<Object> decodedPart = List.of();

  /** A page of an LSM file has channels of the type {@code lsmType}, whatever its tags say. */
  TiffPage(ByteSource file, TiffDirectory tags, @Nullable SampleType lsmType) throws IOException {
    this.tags = tags;
    photometric =
        lsmType != null ? BLACK_IS_ZERO : tags.number(TiffDirectory.PHOTOMETRIC, BLACK_IS_ZERO);
    SampleType type = lsmType != null ? lsmType : plainType(tags, photometric);
    segments =
        type != null && Segments.canExpand(file, tags) ? new Segments(file, tags, type) : null;
    // As in ImageJ, deeper RGB is three channels: writers call any three measured ones so.
    int shown = photometric == RGB && type == SampleType.UINT8 ? 3 : 1;
    boolean isPicture =
        segments == null
            || tags.samples() == shown
            || (tags.samples() == shown + 1 && type == SampleType.UINT8 && hasIdleAlpha(segments));
    perPlane = isPicture ? shown : 1;
    channels = isPicture ? 1 : tags.samples();
  }

  /** Null where the samples are packed, or need converting to be grey or RGB. */
  private static @Nullable SampleType plainType(TiffDirectory tags, long photometric)
      throws IOException {
    boolean plain =
        photometric <= INDEXED
            && List.of(8L, 16L, 32L, 64L).contains(tags.number(TiffDirectory.BITS, 1))
            && tags.number(TiffDirectory.EXTRA_SAMPLES, 0) != PREMULTIPLIED_ALPHA;
    return plain ? tags.type() : null;
  }

  TiffDirectory tags() {
    return tags;
  }

  /** Empty where the page needs {@link TiffCodec}. */
  Optional<Segments> segments() {
    return Optional.ofNullable(segments);
  }

  /** The planes that the page holds; a colour picture is one. */
  int channels() {
    return channels;
  }

  boolean isWhiteAtZero() {
    return photometric == WHITE_IS_ZERO;
  }

  /** A part of one plane, of this page or of one like it that lies {@code shift} bytes later. */
  Samples read(int channel, Rectangle region, long shift) throws IOException {
    Segments data = segments().orElseThrow();
    if (channels == 1 || !data.isInterleaved()) {
      return data.read(region, channel, perPlane, shift);
    }
    if (decoded == null || !decodedPart.equals(List.of(region, shift))) {
      decoded = data.read(region, 0, channels, shift);
      decodedPart = List.of(region, shift);
    }
    return decoded.channel(channel);
  }

  /** The table through which 8-bit values are shown. That of deeper ones only dresses them. */
  Optional<ColourTable> palette() throws IOException {
    if (photometric != INDEXED) {
      return isWhiteAtZero() ? Optional.of(ColourTable.inverted()) : Optional.empty();
    }
    long[] map = tags.numbers(TiffDirectory.COLOUR_MAP);
    // The standard asks for 16 bits a component, and some writers give 8.
    int excess = Arrays.stream(map).allMatch(component -> component < ColourTable.SIZE) ? 0 : 8;
    int[] colours = new int[ColourTable.SIZE];
    for (int i = 0; i < 3 * ColourTable.SIZE; i++) {
      colours[i % ColourTable.SIZE] =
          (colours[i % ColourTable.SIZE] << 8) | (int) (map[i] >> excess);
    }
    return Optional.of(new ColourTable(colours));
  }

  /**
   * Whether the last sample is the alpha of an opaque photo. Writers declare any fourth channel as
   * alpha, but no measured one is saturated all along the top row.
   */
  private boolean hasIdleAlpha(Segments data) throws IOException {
    if (tags.number(TiffDirectory.EXTRA_SAMPLES, photometric == RGB ? ALPHA : 0) != ALPHA) {
      return false;
    }
    Samples row = data.read(new Rectangle(tags.size().width(), 1), 0, tags.samples(), 0);
    byte[] alpha = row.channel(tags.samples() - 1).data().array();
    return IntStream.range(0, alpha.length).allMatch(x -> alpha[x] == (byte) 0xff);
  }
}
