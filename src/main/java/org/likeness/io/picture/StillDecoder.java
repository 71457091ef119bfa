package org.likeness.io.picture;

import com.twelvemonkeys.imageio.plugins.bmp.BMPImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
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
import org.likeness.image.Frame;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.file.Truncation;
import org.likeness.io.video.VideoPlanes;
import org.likeness.task.Task;

/** Decodes the formats that hold one picture, through ImageIO. */
public final class StillDecoder {
  /** The decoder's picture and the frame, of up to four bytes a pixel each. */
  private static final int BYTES_PER_PIXEL = 8;

  private StillDecoder() {}

  static Frame decode(ByteSource file, Format format) throws IOException {
    Truncation.check(file, format);
    byte[] bytes = file.bytes(0, file.size());
    Orientation orientation = Exif.orientation(bytes, format);
    if (format == Format.WEBP && !file.text(0, file.size()).contains("VP8L")) {
      // Lossy WebP is one frame of VP8 video, which FFmpeg decodes more exactly than TwelveMonkeys.
      try (Planes video = VideoPlanes.open(file, format, Task.silent())) {
        return orientation.upright(video.read(0));
      }
    }
    ImageReader reader =
        switch (format) {
          case JPEG -> Jpeg.reader(bytes);
          case PNM -> new PNMImageReaderSpi().createReaderInstance(null);
          case BMP -> new BMPImageReaderSpi().createReaderInstance(null);
          case WEBP -> new WebPImageReaderSpi().createReaderInstance(null);
          default -> builtIn(format);
        };
    try {
      reader.setInput(new ByteArrayImageInputStream(bytes), true, true);
      Faults.checkSize(file.path(), reader.getWidth(0), reader.getHeight(0), BYTES_PER_PIXEL);
      return orientation.upright(read(reader, 0));
    } finally {
      reader.dispose();
    }
  }

  /** Decoders only warn when the data ends early, and fill the rest of the picture. */
  static Frame read(ImageReader reader, int index) throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener(
        (source, warning) -> warnings.add(warning.toLowerCase(Locale.ROOT)));
    try {
      Frame frame = Rasters.toFrame(reader.read(index, inFrameOrder(reader, index)));
      if (warnings.stream()
          .anyMatch(line -> line.contains("truncated") || line.contains("premature end"))) {
        throw new EOFException();
      }
      return frame;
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

  static boolean isAnimatedGif(ByteSource file) throws IOException {
    ImageReader reader = builtIn(Format.GIF);
    try {
      reader.setInput(new ByteArrayImageInputStream(file.bytes(0, file.size())));
      return reader.getNumImages(true) > 1;
    } finally {
      reader.dispose();
    }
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
