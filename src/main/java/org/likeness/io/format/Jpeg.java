package org.likeness.io.format;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import org.likeness.io.file.Format;
import org.likeness.io.picture.ImageReaders;

/** Chooses the decoder for a JPEG file. */
final class Jpeg {
  private static final int BASELINE = 0xffc0;
  private static final int PROGRESSIVE = 0xffc2;
  private static final int START_OF_SCAN = 0xffda;
  private static final int COLOUR_PROFILE = 0xffe2;
  private static final byte COMMENT = (byte) 0xfe;
  private static final int COMPONENTS_OFFSET = 9;

  private Jpeg() {}

  /**
   * Java's decoder is the fast one; TwelveMonkeys' reads CMYK and lossless files. The colour
   * profile of an ordinary photo is turned into a comment, in place: ImageJ ignores it too, and
   * applying it takes longer than decoding.
   */
  static ImageReader reader(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    List<Integer> profiles = new ArrayList<>();
    boolean ordinary = false;
    int at = 2;
    while (at + COMPONENTS_OFFSET < file.length && bytes.getChar(at) != START_OF_SCAN) {
      int marker = bytes.getChar(at);
      if (marker == COLOUR_PROFILE) {
        profiles.add(at + 1);
      } else if (marker >= BASELINE && marker <= PROGRESSIVE) {
        ordinary = file[at + COMPONENTS_OFFSET] == 1 || file[at + COMPONENTS_OFFSET] == 3;
      }
      at += 2 + bytes.getChar(at + 2);
    }
    if (at > file.length - COMPONENTS_OFFSET) {
      throw new EOFException();
    }
    if (!ordinary) {
      JPEGImageReaderSpi provider = new JPEGImageReaderSpi();
      // Finds the decoder to delegate to; Fiji's class loader may have hidden it from the registry.
      provider.onRegistration(IIORegistry.getDefaultInstance(), ImageReaderSpi.class);
      return provider.createReaderInstance(null);
    }
    profiles.forEach(marker -> file[marker] = COMMENT);
    return ImageReaders.builtIn(Format.JPEG);
  }
}
