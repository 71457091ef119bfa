package org.likeness.io.tiff;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.likeness.io.file.ByteSource;

/** The tags of one page of a TIFF or BigTIFF file. Values are read when they are asked for. */
public final class TiffDirectory {
  static final int SUBFILE_TYPE = 254;
  static final int WIDTH = 256;
  static final int HEIGHT = 257;
  static final int BITS = 258;
  static final int COMPRESSION = 259;
  public static final int PHOTOMETRIC = 262;
  static final int DESCRIPTION = 270;
  static final int STRIP_OFFSETS = 273;
  static final int ORIENTATION = 274;
  static final int SAMPLES = 277;
  static final int STRIP_LENGTHS = 279;
  static final int X_RESOLUTION = 282;
  static final int Y_RESOLUTION = 283;
  static final int PLANAR = 284;
  static final int RESOLUTION_UNIT = 296;
  static final int COLOUR_MAP = 320;
  static final int TILE_OFFSETS = 324;
  static final int TILE_LENGTHS = 325;

  public static final int IMAGEJ_BLOCK_LENGTHS = 50838;
  public static final int IMAGEJ_METADATA = 50839;

  /** Values of {@link #sampleFormat}. */
  static final int UNSIGNED = 1;

  static final int FLOATING_POINT = 3;

  private static final int SAMPLE_FORMAT = 339;
  private static final int BIG_TIFF = 43;

  private final ByteSource file;
  private final ByteOrder order;

  /** The bytes of an offset or a count: 4, or 8 in BigTIFF. */
  private final int word;

  private final ByteBuffer entries;

  private TiffDirectory(ByteSource file, ByteOrder order, int word, long offset)
      throws IOException {
    this.file = file;
    this.order = order;
    this.word = word;
    int countBytes = word == 8 ? 8 : 2;
    long count = unsigned(file.read(offset, countBytes).order(order), 0, countBytes);
    this.entries =
        file.read(offset + countBytes, Math.multiplyExact(count, entryBytes()) + word).order(order);
  }

  public static TiffDirectory first(ByteSource file) throws IOException {
    ByteBuffer header = file.read(0, 16);
    header.order(header.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int word = header.getShort(2) == BIG_TIFF ? 8 : 4;
    return new TiffDirectory(file, header.order(), word, unsigned(header, word, word));
  }

  /** Another page of the same file. */
  TiffDirectory at(long offset) throws IOException {
    return new TiffDirectory(file, order, word, offset);
  }

  /** Where the next page is; 0 after the last. */
  long next() {
    return unsigned(entries, entries.limit() - word, word);
  }

  boolean isClassic() {
    return word == 4;
  }

  /** The values of a tag that the page has. */
  public ByteBuffer bytes(int tag) throws IOException {
    return values(find(tag));
  }

  ByteOrder order() {
    return order;
  }

  long sampleFormat() throws IOException {
    return number(SAMPLE_FORMAT, UNSIGNED);
  }

  public boolean has(int tag) {
    return find(tag) >= 0;
  }

  public long number(int tag, long otherwise) throws IOException {
    long[] values = numbers(tag);
    return values.length == 0 ? otherwise : values[0];
  }

  /** A fraction comes as its numerator and its denominator. */
  public long[] numbers(int tag) throws IOException {
    int entry = find(tag);
    if (entry < 0) {
      return new long[0];
    }
    int bytes = numberBytes(entry);
    ByteBuffer values = values(entry);
    long[] numbers = new long[values.limit() / bytes];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = unsigned(values, i * bytes, bytes);
    }
    return numbers;
  }

  String text(int tag) throws IOException {
    int entry = find(tag);
    if (entry < 0) {
      return "";
    }
    ByteBuffer values = values(entry);
    return new String(values.array(), values.arrayOffset(), values.limit(), StandardCharsets.UTF_8);
  }

  private int entryBytes() {
    return 4 + 2 * word;
  }

  private int find(int tag) {
    for (int entry = 0; entry < entries.limit() - word; entry += entryBytes()) {
      if (entries.getChar(entry) == tag) {
        return entry;
      }
    }
    return -1;
  }

  private int numberBytes(int entry) {
    return switch (entries.getShort(entry + 2)) {
      case 3, 8 -> 2;
      case 4, 5, 9, 13 -> 4;
      case 16, 17, 18 -> 8;
      default -> 1;
    };
  }

  private ByteBuffer values(int entry) throws IOException {
    boolean fractions = entries.getShort(entry + 2) == 5;
    long length =
        Math.multiplyExact(
            unsigned(entries, entry + 4, word), numberBytes(entry) * (fractions ? 2 : 1));
    int field = entry + 4 + word;
    return (length <= word
            ? entries.slice(field, (int) length)
            : file.read(unsigned(entries, field, word), length))
        .order(order);
  }

  private static long unsigned(ByteBuffer buffer, int at, int bytes) {
    return switch (bytes) {
      case 1 -> buffer.get(at) & 0xff;
      case 2 -> buffer.getChar(at);
      case 4 -> Integer.toUnsignedLong(buffer.getInt(at));
      default -> buffer.getLong(at);
    };
  }
}
