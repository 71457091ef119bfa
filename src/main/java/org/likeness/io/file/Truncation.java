package org.likeness.io.file;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compares a file's length with what its container declares. Decoders of these formats play
 * whatever is left of a file, so its missing end would otherwise go unnoticed.
 */
public final class Truncation {
  private static final int BOX_HEADER = 8;
  private static final int LONGEST_MPEG_PACKET = 6 + 0xffff;
  private static final Pattern MPEG_PACKET = Pattern.compile("\\x00\\x00\\x01[\\xbd-\\xef]");
  private static final Pattern GIF_END = Pattern.compile("\\x00;[\\x00\\s]*$");

  private Truncation() {}

  /** Throws {@link EOFException} if the file was cut short. */
  public static void check(ByteSource file, Format format) throws IOException {
    switch (format) {
      case AVI, WEBP -> checkRiffChunks(file);
      case MP4 -> checkBoxes(file);
      case MATROSKA -> endOfElement(file, endOfElement(file, 0));
      case MPEG -> checkLastPacket(file);
      case TRANSPORT_STREAM -> require(file.size() % 188 == 0 || file.size() % 192 == 0);
      case GIF -> require(GIF_END.matcher(tail(file, 1024)).find());
      case PNG -> require(file.text(0, file.size()).contains("IEND"));
      default -> {}
    }
  }

  private static void checkRiffChunks(ByteSource file) throws IOException {
    long at = 0;
    while (at + BOX_HEADER <= file.size() && file.text(at, 4).equals("RIFF")) {
      int length = file.read(at + 4, 4).order(ByteOrder.LITTLE_ENDIAN).getInt();
      // A recorder that writes to a pipe cannot come back to fill in the length.
      if (length == -1) {
        return;
      }
      at += BOX_HEADER + Integer.toUnsignedLong(length);
      file.require(0, at);
    }
  }

  /** Stops at anything that is not a box: some phones append data of their own. */
  private static void checkBoxes(ByteSource file) throws IOException {
    long at = 0;
    while (at + BOX_HEADER <= file.size() && file.text(at + 4, 4).matches("[a-z]{4}")) {
      long length = Integer.toUnsignedLong(file.read(at, 4).getInt());
      length = length == 1 ? file.read(at + BOX_HEADER, 8).getLong() : length;
      if (length < BOX_HEADER) {
        return;
      }
      file.require(at, length);
      at += length;
    }
  }

  /** An EBML element is a 4-byte name and a length whose leading zeros give its own width. */
  private static long endOfElement(ByteSource file, long start) throws IOException {
    long bits = file.read(start + 4, 8).getLong();
    int width = Math.min(8, Long.numberOfLeadingZeros(bits) + 1);
    long unknown = (1L << (7 * width)) - 1;
    long length = (bits >>> (64 - 8 * width)) & unknown;
    if (length == unknown) {
      return file.size();
    }
    file.require(start + 4 + width, length);
    return start + 4 + width + length;
  }

  private static void checkLastPacket(ByteSource file) throws IOException {
    String tail = tail(file, LONGEST_MPEG_PACKET);
    Matcher packet = MPEG_PACKET.matcher(tail);
    int end = 0;
    while (packet.find(end)) {
      require(packet.end() + 2 <= tail.length());
      end = packet.end() + 2 + (tail.charAt(packet.end()) << 8) + tail.charAt(packet.end() + 1);
      require(end <= tail.length());
    }
  }

  private static String tail(ByteSource file, int most) throws IOException {
    long length = Math.min(most, file.size());
    return file.text(file.size() - length, length);
  }

  private static void require(boolean whole) throws EOFException {
    if (!whole) {
      throw new EOFException();
    }
  }
}
