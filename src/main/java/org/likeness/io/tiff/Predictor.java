package org.likeness.io.tiff;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Undoes the differences that TIFF takes along a row before it compresses. */
final class Predictor {
  private static final int HORIZONTAL = 2;
  private static final int FLOATING_POINT = 3;

  private Predictor() {}

  /** In place, for a row whose pixels have {@code samples} numbers of {@code bytes} each. */
  static void undo(long predictor, ByteBuffer row, int samples, int bytes) {
    if (predictor == HORIZONTAL) {
      accumulate(row, samples * bytes, bytes);
    } else if (predictor == FLOATING_POINT) {
      // Technical Note 3: the highest bytes of all numbers come first, then the next, and so on.
      accumulate(row, samples, 1);
      byte[] sorted = new byte[row.capacity()];
      row.get(0, sorted);
      int count = sorted.length / bytes;
      for (int i = 0; i < sorted.length; i++) {
        int rank = row.order() == ByteOrder.BIG_ENDIAN ? i % bytes : bytes - 1 - i % bytes;
        row.put(i, sorted[rank * count + i / bytes]);
      }
    }
  }

  private static void accumulate(ByteBuffer row, int step, int bytes) {
    for (int at = step; at < row.limit(); at += bytes) {
      switch (bytes) {
        case 1 -> row.put(at, (byte) (row.get(at) + row.get(at - step)));
        case 2 -> row.putShort(at, (short) (row.getShort(at) + row.getShort(at - step)));
        case 4 -> row.putInt(at, row.getInt(at) + row.getInt(at - step));
        default -> row.putLong(at, row.getLong(at) + row.getLong(at - step));
      }
    }
  }
}
