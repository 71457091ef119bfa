package org.likeness.io.file;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Bounds-checked access to an open file. A small file is read once, to spare system calls. */
public final class ByteSource implements AutoCloseable {
  private static final int SMALL_FILE = 1 << 16;
  private static final int LARGEST_READ = 1 << 20;

  private final Path path;
  private final FileChannel channel;
  private final long size;
  private @Nullable ByteBuffer whole;

  public ByteSource(Path path) throws IOException {
    this.path = path;
    this.channel = FileChannel.open(path);
    this.size = channel.size();
  }

  public Path path() {
    return path;
  }

  public long size() {
    return size;
  }

  /** Throws {@link EOFException} unless the file has these bytes. */
  public void require(long offset, long length) throws EOFException {
    if (offset < 0 || length < 0 || length > size - offset) {
      throw new EOFException();
    }
  }

  /** A big-endian buffer that the caller must not change. */
  public ByteBuffer read(long offset, long length) throws IOException {
    require(offset, length);
    if (size > SMALL_FILE) {
      return fetch(offset, length);
    }
    if (whole == null) {
      whole = fetch(0, size);
    }
    return whole.slice((int) offset, (int) length);
  }

  /** A copy of some bytes. */
  public byte[] bytes(long offset, long length) throws IOException {
    ByteBuffer buffer = read(offset, length);
    int start = buffer.arrayOffset();
    return size > SMALL_FILE
        ? buffer.array()
        : Arrays.copyOfRange(buffer.array(), start, start + buffer.limit());
  }

  /** Some bytes as a stream, which needs no closing. */
  public InputStream stream(long offset, long length) throws IOException {
    require(offset, length);
    return new InputStream() {
      private long at = offset;

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] out, int start, int most) throws IOException {
        // The channel copies through a native buffer as large as the request.
        int count = (int) Math.min(Math.min(most, LARGEST_READ), offset + length - at);
        if (count == 0) {
          return most == 0 ? 0 : -1;
        }
        if (size > SMALL_FILE) {
          count = channel.read(ByteBuffer.wrap(out, start, count), at);
        } else {
          ByteSource.this.read(at, count).get(out, start, count);
        }
        at += count;
        return count;
      }

      @Override
      public long skip(long count) {
        long skipped = Math.min(count, offset + length - at);
        at += skipped;
        return skipped;
      }
    };
  }

  /** Some bytes as text, one character for each. */
  public String text(long offset, long length) throws IOException {
    return new String(bytes(offset, length), StandardCharsets.ISO_8859_1);
  }

  private ByteBuffer fetch(long offset, long length) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(Math.toIntExact(length));
    while (buffer.hasRemaining()) {
      if (channel.read(buffer, offset + buffer.position()) < 0) {
        throw new EOFException();
      }
    }
    return buffer.flip();
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw Faults.explain(path, e);
    }
  }
}
