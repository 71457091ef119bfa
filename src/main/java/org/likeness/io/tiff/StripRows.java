package org.likeness.io.tiff;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The rows of a strip or tile, which can be expanded only from its start. A page that is one
 * compressed strip is searched in overlapping bands, and each goes on where the last one ended.
 */
final class StripRows implements AutoCloseable {
  private final long start;
  private final InputStream in;
  private final int length;
  private final NavigableMap<Integer, byte[]> kept = new TreeMap<>();
  private int next;

  /** Takes over {@code in}, which expands the data at the offset {@code start}. */
  StripRows(long start, InputStream in, int length) {
    this.start = start;
    this.in = in;
    this.length = length;
  }

  /** Whether these are the rows of that data, and can give all from {@code first} on. */
  boolean resumesAt(long offset, int first) {
    kept.headMap(first).clear();
    return offset == start && (first >= next || kept.containsKey(first));
  }

  /** A row that the caller may change. Rows are asked for in rising order. */
  byte[] read(int index, boolean keep) throws IOException {
    byte[] known = kept.get(index);
    if (known != null) {
      return known.clone();
    }
    in.skipNBytes((long) (index - next) * length);
    byte[] row = new byte[length];
    if (in.readNBytes(row, 0, length) < length) {
      throw new EOFException();
    }
    next = index + 1;
    if (keep) {
      kept.put(index, row.clone());
    }
    return row;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
