package org.likeness.io.tiff;

import java.io.IOException;
import java.io.InputStream;

/** Expands LZW as section 13 of TIFF 6.0 defines it, without holding a whole strip. */
final class LzwStream extends InputStream {
  private static final int CLEAR = 256;
  private static final int END = 257;
  private static final int CODES = 4096;
  private static final int NONE = -1;

  private final InputStream in;
  private final byte[] input = new byte[CODES];
  private int inputAt;
  private int inputEnd;
  private int bits;
  private int bitCount;

  // A code above END stands for the text of its prefix, followed by its suffix.
  private final short[] prefix = new short[CODES];
  private final byte[] suffix = new byte[CODES];
  private int nextCode = END + 1;
  private int previous = NONE;
  private byte firstOfPrevious;

  /** The unread text of the last code lies from {@code textAt} to the end. */
  private final byte[] text = new byte[CODES];

  private int textAt = CODES;

  LzwStream(InputStream in) {
    this.in = in;
  }

  @Override
  public int read() throws IOException {
    return textAt < CODES || expand() ? text[textAt++] & 0xff : -1;
  }

  @Override
  public int read(byte[] out, int offset, int length) throws IOException {
    int done = 0;
    while (done < length && (textAt < CODES || expand())) {
      out[offset + done++] = text[textAt++];
    }
    return done == 0 && length > 0 ? -1 : done;
  }

  /** Spells out the next code; false at the end. */
  private boolean expand() throws IOException {
    int code = code();
    for (; code == CLEAR; code = code()) {
      nextCode = END + 1;
      previous = NONE;
    }
    if (code == END) {
      return false;
    }
    if (code > nextCode || (code == nextCode && previous == NONE)) {
      throw new IOException("its LZW data is faulty");
    }
    int rest = code;
    if (code == nextCode) {
      text[--textAt] = firstOfPrevious;
      rest = previous;
    }
    for (; rest > END; rest = prefix[rest]) {
      text[--textAt] = suffix[rest];
    }
    text[--textAt] = (byte) rest;
    if (previous != NONE && nextCode < CODES) {
      prefix[nextCode] = (short) previous;
      suffix[nextCode++] = (byte) rest;
    }
    previous = code;
    firstOfPrevious = (byte) rest;
    return true;
  }

  /** Codes grow from 9 to 12 bits, each one code earlier than they would have to. */
  private int code() throws IOException {
    int width = Math.min(12, Integer.SIZE - Integer.numberOfLeadingZeros(nextCode + 1));
    for (; bitCount < width; bitCount += Byte.SIZE) {
      if (inputAt >= inputEnd) {
        inputAt = 0;
        inputEnd = in.read(input);
        if (inputEnd < 0) {
          return END;
        }
      }
      bits = (bits << Byte.SIZE) | (input[inputAt++] & 0xff);
    }
    bitCount -= width;
    return (bits >>> bitCount) & ((1 << width) - 1);
  }
}
