package org.likeness.io.picture;

import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.plugins.jpeg.JPEGImageReadParam;
import org.likeness.io.file.Format;

/** Decodes through ImageIO. */
public final class ImageReaders {
  private ImageReaders() {}

  /** The first picture of a reader. */
  public static BufferedImage read(ImageReader reader) throws IOException {
    return read(reader, 0, inFrameOrder(reader, 0));
  }

  /** Decoders only warn when the data ends early, and fill the rest of the picture. */
  public static BufferedImage read(ImageReader reader, int index, ImageReadParam param)
      throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener(
        (source, warning) -> warnings.add(warning.toLowerCase(Locale.ROOT)));
    try {
      BufferedImage picture = reader.read(index, param);
      if (warnings.stream()
          .anyMatch(line -> line.contains("truncated") || line.contains("premature end"))) {
        throw new EOFException();
      }
      return picture;
    } finally {
      reader.removeAllIIOReadWarningListeners();
    }
  }

  /** Java's JPEG decoder would turn its red, green and blue round, and we would turn them back. */
  private static ImageReadParam inFrameOrder(ImageReader reader, int index) throws IOException {
    ImageReadParam param = reader.getDefaultReadParam();
    if (param instanceof JPEGImageReadParam
        && isBuiltIn(reader)
        && reader.getImageTypes(index).next().getNumBands() == 3) {
      param.setDestination(Rasters.blankColour(reader.getWidth(index), reader.getHeight(index)));
    }
    return param;
  }

  private static boolean isBuiltIn(ImageReader reader) {
    return reader.getClass().getModule() == ImageIO.class.getModule();
  }

  /** Java's own reader, whatever other plugins have registered ahead of it. */
  public static ImageReader builtIn(Format format) throws IOException {
    for (Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format.name());
        readers.hasNext(); ) {
      ImageReader reader = readers.next();
      if (isBuiltIn(reader)) {
        return reader;
      }
      reader.dispose();
    }
    throw new IOException("this Java has no " + format + " decoder");
  }
}
