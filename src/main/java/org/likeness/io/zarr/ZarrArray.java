package org.likeness.io.zarr;

import com.fasterxml.jackson.databind.JsonNode;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.zstd.ZstdInputStream;
import java.awt.Rectangle;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.likeness.image.Size;
import org.likeness.io.file.Recent;
import org.likeness.io.picture.SampleType;
import org.likeness.io.picture.Samples;
import org.likeness.task.Limits;

/** An array of Zarr 2: a folder with one file for each chunk. */
final class ZarrArray {
  /** A chunk serves many planes, so up to this share of the heap keeps those that were read. */
  private static final int HEAP_SHARE = 16;

  private final Path folder;
  private final JsonNode header;
  private final int[] shape;
  private final int[] chunk;
  private final SampleType type;
  private final ByteOrder order;
  private final int chunkBytes;
  private final Recent<byte[]> chunks;

  ZarrArray(Path folder, JsonNode header) throws IOException {
    this.folder = folder;
    this.header = header;
    shape = lengths(header.path("shape"));
    chunk = lengths(header.path("chunks"));
    String dtype = header.path("dtype").asText();
    type = SampleType.of(dtype.replace('b', 'u').charAt(1), Integer.parseInt(dtype.substring(2)));
    order = dtype.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    chunkBytes = Arrays.stream(chunk).reduce(type.bytes(), Math::multiplyExact);
    Limits.checkMemory("A chunk of " + folder, 2.0 * chunkBytes, "Save it with smaller chunks.");
    chunks =
        new Recent<>(
            (int)
                Math.max(
                    1, Math.min(4096, Runtime.getRuntime().maxMemory() / HEAP_SHARE / chunkBytes)));
    if (!header.path("filters").isEmpty()) {
      throw new IOException("it uses Zarr filters");
    }
  }

  int dimensions() {
    return shape.length;
  }

  /** 1 for the dimension -1, which stands for an axis that the array lacks. */
  int length(int dimension) {
    return dimension < 0 ? 1 : shape[dimension];
  }

  /** A region along the dimensions {@code x} and {@code y}, at a position in all the others. */
  Samples read(int[] position, int x, int y, Rectangle region) throws IOException {
    Samples out = Samples.blank(folder, new Size(region.width, region.height), 1, type, order);
    int[] at = position.clone();
    for (at[y] = region.y; at[y] < region.getMaxY(); at[y] += chunk[y] - at[y] % chunk[y]) {
      for (at[x] = region.x; at[x] < region.getMaxX(); at[x] += chunk[x] - at[x] % chunk[x]) {
        String name = name(at);
        byte[] data = chunks.get(name, () -> expand(folder.resolve(name)));
        int start = IntStream.range(0, at.length).map(d -> at[d] % chunk[d] * stride(d)).sum();
        Rectangle shared =
            region.intersection(
                new Rectangle(
                    at[x], at[y], chunk[x] - at[x] % chunk[x], chunk[y] - at[y] % chunk[y]));
        int across = stride(x);
        int down = stride(y);
        int run = across == type.bytes() ? shared.width : 1;
        for (int row = 0; row < shared.height; row++) {
          int to = (shared.y + row - region.y) * region.width + shared.x - region.x;
          for (int column = 0; column < shared.width; column += run) {
            System.arraycopy(
                data,
                start + row * down + column * across,
                out.data().array(),
                (to + column) * type.bytes(),
                run * type.bytes());
          }
        }
      }
    }
    return out;
  }

  /** The bytes from one sample of a chunk to the next along a dimension. */
  private int stride(int dimension) {
    boolean firstIsFastest = header.path("order").asText().equals("F");
    return Arrays.stream(
            chunk, firstIsFastest ? 0 : dimension + 1, firstIsFastest ? dimension : chunk.length)
        .reduce(type.bytes(), Math::multiplyExact);
  }

  private String name(int[] position) {
    return IntStream.range(0, chunk.length)
        .mapToObj(d -> Integer.toString(position[d] / chunk[d]))
        .collect(
            Collectors.joining(
                header.path("dimension_separator").asText().equals("/") ? "/" : "."));
  }

  private byte[] expand(Path file) throws IOException {
    if (!Files.exists(file)) {
      return filled();
    }
    byte[] stored = Files.readAllBytes(file);
    InputStream in = new ByteArrayInputStream(stored);
    String compressor = header.path("compressor").path("id").asText();
    return switch (compressor) {
      case "" -> whole(in);
      case "blosc" -> Blosc.expand(stored, chunkBytes);
      case "zlib" -> whole(new InflaterInputStream(in));
      case "gzip" -> whole(new GZIPInputStream(in));
      case "zstd" -> whole(new ZstdInputStream(in));
      case "lz4" -> {
        byte[] data = new byte[chunkBytes];
        int length =
            new Lz4Decompressor()
                .decompress(
                    stored, Integer.BYTES, stored.length - Integer.BYTES, data, 0, chunkBytes);
        yield whole(new ByteArrayInputStream(data, 0, length));
      }
      default -> throw new IOException("it is compressed with " + compressor);
    };
  }

  private byte[] whole(InputStream in) throws IOException {
    try (in) {
      byte[] data = new byte[chunkBytes];
      if (in.readNBytes(data, 0, chunkBytes) < chunkBytes) {
        throw new EOFException();
      }
      return data;
    }
  }

  /** Writers leave out a chunk that has nothing but the fill value. */
  private byte[] filled() throws IOException {
    double fill = header.path("fill_value").asDouble();
    ByteBuffer data = ByteBuffer.allocate(chunkBytes).order(order);
    while (fill != 0 && data.hasRemaining()) {
      switch (type) {
        case UINT8, INT8 -> data.put((byte) (long) fill);
        case UINT16, INT16 -> data.putShort((short) (long) fill);
        case UINT32, INT32 -> data.putInt((int) (long) fill);
        case UINT64, INT64 -> data.putLong((long) fill);
        case FLOAT32 -> data.putFloat((float) fill);
        case FLOAT64 -> data.putDouble(fill);
        case FLOAT16 -> throw new IOException("it fills chunks with half-precision numbers");
      }
    }
    return data.array();
  }

  private static int[] lengths(JsonNode list) throws IOException {
    int[] lengths =
        IntStream.range(0, list.size()).map(i -> Math.toIntExact(list.get(i).asLong())).toArray();
    if (lengths.length < 2 || Arrays.stream(lengths).anyMatch(length -> length < 1)) {
      throw new IOException("its array is no picture");
    }
    return lengths;
  }
}
