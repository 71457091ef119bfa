package org.likeness.io.tiff;

import com.twelvemonkeys.io.enc.DecoderStream;
import com.twelvemonkeys.io.enc.PackBitsDecoder;
import io.airlift.compress.zstd.ZstdInputStream;
import java.awt.Rectangle;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import org.likeness.image.Size;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.picture.SampleType;
import org.likeness.io.picture.Samples;

/**
 * Reads the numbers in the strips or tiles of a page, a row at a time. ImageIO's decoders see a
 * photo in every page: they drop samples, clip floating point, and know no 64-bit integers.
 */
final class Segments {
  private static final int PLAIN = 1;
  private static final int LZW = 5;
  private static final int DEFLATE = 8;
  private static final int PACK_BITS = 32773;
  private static final int OLD_DEFLATE = 32946;
  private static final int ZSTANDARD = 50000;
  private static final Set<Integer> COMPRESSIONS =
      Set.of(PLAIN, LZW, DEFLATE, PACK_BITS, OLD_DEFLATE, ZSTANDARD);

  /** How the LZW of TIFF 5 starts, whose bits run the other way. */
  private static final int OLD_LZW = 0x0001;

  private final ByteSource file;
  private final TiffDirectory tags;
  private final SampleType type;
  private final Size page;
  private final Size segment;
  private final int compression;
  private final long predictor;
  private final long[] offsets;
  private final long[] lengths;

  /** The samples that lie side by side; 1 where each has segments of its own. */
  private final int together;

  /** For each sample, the tall strip in which the last region ended. */
  private final Map<Integer, StripRows> unfinished = new HashMap<>();

  Segments(ByteSource file, TiffDirectory tags, SampleType type) throws IOException {
    this.file = file;
    this.tags = tags;
    this.type = type;
    page = tags.size();
    long rows = Math.min(page.height(), tags.number(TiffDirectory.ROWS_PER_STRIP, page.height()));
    offsets = tags.offsets();
    lengths = tags.lengths();
    segment =
        new Size(
            Math.toIntExact(tags.number(TiffDirectory.TILE_WIDTH, page.width())),
            Math.toIntExact(
                tags.number(
                    TiffDirectory.TILE_HEIGHT, offsets.length == 1 ? page.height() : rows)));
    compression = (int) tags.number(TiffDirectory.COMPRESSION, PLAIN);
    predictor = compression == PLAIN ? 1 : tags.number(TiffDirectory.PREDICTOR, 1);
    together = tags.number(TiffDirectory.PLANAR, 1) == 1 ? tags.samples() : 1;
    Faults.checkSize(file.path(), segment.width(), 1, (long) together * type.bytes());
  }

  static boolean canExpand(ByteSource file, TiffDirectory tags) throws IOException {
    int compression = (int) tags.number(TiffDirectory.COMPRESSION, PLAIN);
    return COMPRESSIONS.contains(compression)
        && tags.number(TiffDirectory.FILL_ORDER, 1) == 1
        && (compression != LZW || file.read(tags.offsets()[0], 2).getChar() != OLD_LZW);
  }

  /** Whether one sample of a pixel cannot be read without the others. */
  boolean isInterleaved() {
    return together > 1;
  }

  /** Whether the page is uncompressed and in one piece, as in ImageJ's stacks. */
  boolean isOneRun() {
    for (int strip = 1; strip < offsets.length; strip++) {
      if (strip > lengths.length || offsets[strip] != offsets[strip - 1] + lengths[strip - 1]) {
        return false;
      }
    }
    return compression == PLAIN && !tags.isTiled();
  }

  /** The bytes from the start of the page's data to its end. */
  long extent() throws IOException {
    return isOneRun()
        ? (long) page.pixels() * tags.samples() * type.bytes()
        : offsets[offsets.length - 1] + lengths[offsets.length - 1] - offsets[0];
  }

  /** Some samples of each pixel of a region, from data that lies {@code shift} bytes further on. */
  Samples read(Rectangle region, int firstSample, int count, long shift) throws IOException {
    Samples out =
        Samples.blank(
            file.path(), new Size(region.width, region.height), count, type, tags.order());
    if (isOneRun()
        && region.width == page.width()
        && together == count
        && (count > 1 || firstSample == 0)) {
      long rowBytes = (long) page.width() * count * type.bytes();
      int length = out.data().limit();
      file.stream(offsets[0] + shift + region.y * rowBytes, length)
          .readNBytes(out.data().array(), 0, length);
      return out;
    }
    int across = (page.width() - 1) / segment.width() + 1;
    int down = (page.height() - 1) / segment.height() + 1;
    for (int layer = 0; layer < (isInterleaved() ? 1 : count); layer++) {
      int before = isInterleaved() ? 0 : (firstSample + layer) * down;
      for (int y = region.y / segment.height(); y * segment.height() < region.getMaxY(); y++) {
        for (int x = region.x / segment.width(); x * segment.width() < region.getMaxX(); x++) {
          Rectangle place =
              new Rectangle(
                  x * segment.width(), y * segment.height(), segment.width(), segment.height());
          copy(
              (before + y) * across + x,
              shift,
              place,
              new Target(out, region, firstSample + layer, layer));
        }
      }
    }
    return out;
  }

  /** Where the samples from {@code sample} on go: to {@code samples}, from {@code channel} on. */
  private record Target(Samples samples, Rectangle region, int sample, int channel) {}

  private void copy(int index, long shift, Rectangle place, Target target) throws IOException {
    // Sparse files leave out the tiles that are all 0.
    if (offsets[index] == 0 && lengths[index] == 0) {
      return;
    }
    Rectangle shared = place.intersection(target.region());
    StripRows rows = unfinished.remove(target.sample());
    if (rows == null || !rows.resumesAt(offsets[index] + shift, shared.y - place.y)) {
      rows =
          new StripRows(
              offsets[index] + shift,
              open(index, shift),
              segment.width() * together * type.bytes());
    }
    boolean keep = compression != PLAIN && !tags.isTiled() && place.height > target.region().height;
    for (int y = shared.y; y < shared.getMaxY(); y++) {
      ByteBuffer row = ByteBuffer.wrap(rows.read(y - place.y, keep)).order(tags.order());
      Predictor.undo(predictor, row, together, type.bytes());
      put(row.array(), shared.x - place.x, new Rectangle(shared.x, y, shared.width, 1), target);
    }
    if (keep) {
      unfinished.put(target.sample(), rows);
    } else {
      rows.close();
    }
  }

  /** Copies the pixels of a row, from {@code column} on, that lie on {@code line} of the page. */
  private void put(byte[] row, int column, Rectangle line, Target target) {
    Rectangle region = target.region();
    byte[] out = target.samples().data().array();
    int step = together * type.bytes();
    int outStep = target.samples().channels() * type.bytes();
    int to =
        ((line.y - region.y) * region.width + line.x - region.x) * outStep
            + target.channel() * type.bytes();
    int run = step == outStep ? line.width : 1;
    for (int x = 0; x < line.width; x += run) {
      System.arraycopy(
          row, (column + x) * step, out, to + x * outStep, run * Math.min(step, outStep));
    }
  }

  private InputStream open(int index, long shift) throws IOException {
    // Stated lengths are often wrong: Zeiss gives the one before compression.
    long start = offsets[index] + shift;
    InputStream in =
        file.stream(start, compression == ZSTANDARD ? lengths[index] : file.size() - start);
    return switch (compression) {
      case LZW -> new LzwStream(in);
      case DEFLATE, OLD_DEFLATE -> new InflaterInputStream(new BufferedInputStream(in));
      case PACK_BITS -> new DecoderStream(new BufferedInputStream(in), new PackBitsDecoder());
      case ZSTANDARD -> new ZstdInputStream(in);
      default -> in;
    };
  }
}
