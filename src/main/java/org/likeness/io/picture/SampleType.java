package org.likeness.io.picture;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The kinds of number that a file stores for a pixel. */
public enum SampleType {
  UINT8('u', 1),
  INT8('i', 1),
  UINT16('u', 2),
  INT16('i', 2),
  UINT32('u', 4),
  INT32('i', 4),
  UINT64('u', 8),
  INT64('i', 8),
  FLOAT16('f', 2),
  FLOAT32('f', 4),
  FLOAT64('f', 8);

  private final char kind;
  private final int bytes;

  SampleType(char kind, int bytes) {
    this.kind = kind;
    this.bytes = bytes;
  }

  /** By NumPy's letters: u for unsigned, i for signed and f for floating point. */
  public static SampleType of(char kind, long bytes) throws IOException {
    return Arrays.stream(values())
        .filter(type -> type.kind == kind && type.bytes == bytes)
        .findFirst()
        .orElseThrow(() -> new IOException("its pixels are no real numbers"));
  }

  public int bytes() {
    return bytes;
  }

  /** The number that starts at a byte. */
  public double read(ByteBuffer data, int at) {
    return switch (this) {
      case UINT8 -> data.get(at) & 0xff;
      case INT8 -> data.get(at);
      case UINT16 -> data.getChar(at);
      case INT16 -> data.getShort(at);
      case UINT32 -> Integer.toUnsignedLong(data.getInt(at));
      case INT32 -> data.getInt(at);
      case UINT64 -> (double) data.getLong(at) + (data.getLong(at) < 0 ? 0x1p64 : 0);
      case INT64 -> (double) data.getLong(at);
      case FLOAT16 -> half(data.getShort(at));
      case FLOAT32 -> data.getFloat(at);
      case FLOAT64 -> data.getDouble(at);
    };
  }

  /** IEEE 754 binary16: a sign, 5 bits of exponent with a bias of 15, and 10 of fraction. */
  private static double half(short bits) {
    int exponent = (bits >> 10) & 0x1f;
    double fraction = (bits & 0x3ff) / 1024.0;
    double special = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    double finite =
        exponent == 0 ? Math.scalb(fraction, -14) : Math.scalb(1 + fraction, exponent - 15);
    return Math.copySign(exponent == 0x1f ? special : finite, bits);
  }
}
