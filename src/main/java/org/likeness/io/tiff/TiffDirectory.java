package org.likeness.io.tiff;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.likeness.image.Size;
import org.likeness.io.file.ByteSource;
import org.likeness.io.picture.Orientation;
import org.likeness.io.picture.SampleType;
import org.likeness.task.Limits;

/** The tags of one page of a TIFF or BigTIFF file. Values are read when they are asked for. */
public final class TiffDirectory {
  static final int SUBFILE_TYPE = 254;
  static final int BITS = 258;
  static final int COMPRESSION = 259;
  static final int PHOTOMETRIC = 262;
  static final int FILL_ORDER = 266;
  static final int DESCRIPTION = 270;
  static final int ROWS_PER_STRIP = 278;
  static final int X_RESOLUTION = 282;
  static final int Y_RESOLUTION = 283;
  static final int PLANAR = 284;
  static final int RESOLUTION_UNIT = 296;
  static final int PREDICTOR = 317;
  static final int COLOUR_MAP = 320;
  static final int TILE_WIDTH = 322;
  static final int TILE_HEIGHT = 323;
  static final int EXTRA_SAMPLES = 338;

  public static final int IMAGEJ_BLOCK_LENGTHS = 50838;
  public static final int IMAGEJ_METADATA = 50839;

  private static final int WIDTH = 256;
  private static final int HEIGHT = 257;
  private static final int STRIP_OFFSETS = 273;
  private static final int ORIENTATION = 274;
  private static final int SAMPLES = 277;
  private static final int STRIP_LENGTHS = 279;
  private static final int TILE_OFFSETS = 324;
  private static final int TILE_LENGTHS = 325;
  private static final int SAMPLE_FORMAT = 339;
  private static final int BIG_TIFF = 43;

  private final ByteSource file;
  private final ByteOrder order;

  /** The bytes of an offset or a count: 4, or 8 in BigTIFF. */
  private final int word;

  private final long offset;
  private final ByteBuffer entries;

  private TiffDirectory(ByteSource file, ByteOrder order, int word, long offset)
      throws IOException {
    this.file = file;
    this.order = order;
    this.word = word;
    this.offset = offset;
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

  long offset() {
    return offset;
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

  /** Refuses a size that is over the limit. */
  Size size() throws IOException {
    Limits.checkPixels(file.path().toString(), number(WIDTH, 0), number(HEIGHT, 0));
    return new Size((int) number(WIDTH, 0), (int) number(HEIGHT, 0));
  }

  public Orientation orientation() throws IOException {
    return Orientation.ofCode(number(ORIENTATION, 1));
  }

  int samples() throws IOException {
    return (char) number(SAMPLES, 1);
  }

  SampleType type() throws IOException {
    // The formats are unsigned, signed, floating point, undefined and two of complex numbers.
    return SampleType.of(
        "uuifucc".charAt((int) number(SAMPLE_FORMAT, 1)), number(BITS, 1) / Byte.SIZE);
  }

  boolean isTiled() {
    return has(TILE_WIDTH);
  }

  /** Where its strips or tiles start. */
  long[] offsets() throws IOException {
    return numbers(has(TILE_OFFSETS) ? TILE_OFFSETS : STRIP_OFFSETS);
  }

  long[] lengths() throws IOException {
    return numbers(has(TILE_LENGTHS) ? TILE_LENGTHS : STRIP_LENGTHS);
  }

  /** The number of a tag's values; 0 where the page lacks it. */
  long count(int tag) {
    return has(tag) ? unsigned(entries, find(tag) + 4, word) : 0;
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
