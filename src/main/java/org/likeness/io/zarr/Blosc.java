package org.likeness.io.zarr;

import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;

/** Expands a chunk in the format of Blosc 1, Zarr's usual compressor, with no native library. */
final class Blosc {
  private static final int HEADER = 16;
  private static final int BYTES_SHUFFLED = 1;
  private static final int COPIED = 2;
  private static final int BITS_SHUFFLED = 4;
  private static final int NOT_SPLIT = 16;
  private static final int MOST_SPLITS = 16;
  private static final int SMALLEST_SPLIT = 128;
  private static final int LONGEST_NEAR_DISTANCE = 8191;

  private Blosc() {}

  /** The {@code length} bytes that a chunk holds. */
  static byte[] expand(byte[] chunk, int length) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(chunk).order(ByteOrder.LITTLE_ENDIAN);
    int flags = in.get(2) & 0xff;
    int typeSize = in.get(3) & 0xff;
    int blockSize = in.getInt(8);
    if (in.getInt(4) != length || in.getInt(12) > chunk.length || blockSize < 1) {
      throw new IOException("a chunk has the wrong size");
    }
    byte[] out = new byte[length];
    if ((flags & COPIED) != 0) {
      in.get(HEADER, out);
      return out;
    }
    for (int index = 0; (long) index * blockSize < length; index++) {
      byte[] block = new byte[Math.min(blockSize, length - index * blockSize)];
      boolean isSplit =
          (flags & NOT_SPLIT) == 0
              && block.length == blockSize
              && typeSize <= MOST_SPLITS
              && blockSize / typeSize >= SMALLEST_SPLIT;
      int part = isSplit ? block.length / typeSize : block.length;
      in.position(in.getInt(HEADER + index * Integer.BYTES));
      for (int at = 0; at < block.length; at += part) {
        int stored = in.getInt();
        in.position(in.position() + stored);
        byte[] packed = Arrays.copyOfRange(chunk, in.position() - stored, in.position());
        System.arraycopy(
            stored == part ? packed : unpack(flags >> 5, packed, part), 0, block, at, part);
      }
      System.arraycopy(unshuffled(block, flags, typeSize), 0, out, index * blockSize, block.length);
    }
    return out;
  }

  private static byte[] unpack(int codec, byte[] in, int length) throws IOException {
    byte[] out = new byte[length];
    int done =
        switch (codec) {
          case 0 -> bloscLz(ByteBuffer.wrap(in), out);
          case 1 -> new Lz4Decompressor().decompress(in, 0, in.length, out, 0, length);
          case 2 -> new SnappyDecompressor().decompress(in, 0, in.length, out, 0, length);
          case 3 -> {
            try (InputStream zlib = new InflaterInputStream(new ByteArrayInputStream(in))) {
              yield zlib.readNBytes(out, 0, length);
            }
          }
          default -> new ZstdDecompressor().decompress(in, 0, in.length, out, 0, length);
        };
    if (done != length) {
      throw new IOException("a chunk is faulty");
    }
    return out;
  }

  /** A control byte below 32 announces literals; any other, a copy of earlier output. */
  private static int bloscLz(ByteBuffer in, byte[] out) {
    int at = 0;
    for (int mask = 31; in.hasRemaining(); mask = 0xff) {
      int control = in.get() & mask;
      if (control < 32) {
        in.get(out, at, control + 1);
        at += control + 1;
        continue;
      }
      int count = (control >> 5) + 2;
      for (int more = control >> 5 == 7 ? 0xff : 0; more == 0xff; count += more) {
        more = in.get() & 0xff;
      }
      int distance = ((control & 31) << 8) + (in.get() & 0xff);
      distance += distance == LONGEST_NEAR_DISTANCE ? in.getChar() : 0;
      for (int end = at + count; at < end; at++) {
        out[at] = out[at - distance - 1];
      }
    }
    return at;
  }

  /** A shuffled block has the first byte, or bit, of every number, then the second, and so on. */
  private static byte[] unshuffled(byte[] block, int flags, int typeSize) {
    int count = block.length / typeSize;
    boolean bits = (flags & BITS_SHUFFLED) != 0 && count % Byte.SIZE == 0;
    if (!bits && ((flags & BYTES_SHUFFLED) == 0 || typeSize == 1)) {
      return block;
    }
    byte[] out = block.clone();
    for (int rank = 0; rank < typeSize; rank++) {
      for (int i = 0; i < count; i++) {
        out[i * typeSize + rank] =
            bits ? gatherBits(block, rank * count, count, i) : block[rank * count + i];
      }
    }
    return out;
  }

  private static byte gatherBits(byte[] block, int start, int count, int index) {
    int value = 0;
    for (int bit = 0; bit < Byte.SIZE; bit++) {
      value |=
          ((block[start + bit * (count / Byte.SIZE) + index / Byte.SIZE] >> (index % Byte.SIZE))
                  & 1)
              << bit;
    }
    return (byte) value;
  }
}
