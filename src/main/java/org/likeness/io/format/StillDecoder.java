package org.likeness.io.format;

import com.twelvemonkeys.imageio.plugins.bmp.BMPImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.ImageReader;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Planes;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.file.Truncation;
import org.likeness.io.picture.ImageReaders;
import org.likeness.io.picture.Orientation;
import org.likeness.io.picture.Rasters;
import org.likeness.io.video.VideoPlanes;
import org.likeness.task.Task;

/** Decodes the formats that hold one picture, through ImageIO. */
final class StillDecoder {
  /** The decoder's picture and the frame, of up to four bytes a pixel each. */
  private static final int BYTES_PER_PIXEL = 8;

  private StillDecoder() {}

  static Planes decode(ByteSource file, Format format) throws IOException {
    Truncation.check(file, format);
    byte[] bytes = file.bytes(0, file.size());
    Orientation orientation = Exif.orientation(bytes, format);
    if (format == Format.WEBP && !file.text(0, file.size()).contains("VP8L")) {
      // Lossy WebP is one frame of VP8 video, which FFmpeg decodes more exactly than TwelveMonkeys.
      try (Planes video = VideoPlanes.open(file, format, Task.silent())) {
        return new Planes.Still(orientation.upright(video.read(0)));
      }
    }
    ImageReader reader =
        switch (format) {
          case JPEG -> Jpeg.reader(bytes);
          case PNM -> new PNMImageReaderSpi().createReaderInstance(null);
          case BMP -> new BMPImageReaderSpi().createReaderInstance(null);
          case WEBP -> new WebPImageReaderSpi().createReaderInstance(null);
          default -> ImageReaders.builtIn(format);
        };
    try {
      reader.setInput(new ByteArrayImageInputStream(bytes), true, true);
      Faults.checkSize(file.path(), reader.getWidth(0), reader.getHeight(0), BYTES_PER_PIXEL);
      BufferedImage decoded = ImageReaders.read(reader);
      Frame picture = orientation.upright(Rasters.toFrame(decoded));
      if (format == Format.PNM && picture instanceof FloatFrame deep) {
        unstretch(deep, file);
      }
      // The indices of a grey GIF or BMP come in any order, so its greys are its numbers.
      boolean indexed = format == Format.PNG || picture.isColour();
      Optional<Frame> indices = Rasters.indices(decoded).filter(unused -> indexed);
      return new Planes.Still(picture, indices.map(orientation::upright).orElse(picture));
    } finally {
      reader.dispose();
    }
  }

  /** The decoder stretches a deep PGM to 16 bits, where ImageJ keeps the camera's values. */
  private static void unstretch(FloatFrame picture, ByteSource file) throws IOException {
    String header = file.text(0, Math.min(file.size(), 4096)).replaceAll("#.*", "");
    double highest = Integer.parseInt(header.split("\\s+", 5)[3]);
    for (float[] plane : picture.planes()) {
      for (int i = 0; i < plane.length; i++) {
        plane[i] = Math.round(plane[i] * highest / 0xffff);
      }
    }
  }

  static boolean isAnimatedGif(ByteSource file) throws IOException {
    ImageReader reader = ImageReaders.builtIn(Format.GIF);
    try {
      reader.setInput(new ByteArrayImageInputStream(file.bytes(0, file.size())));
      return reader.getNumImages(true) > 1;
    } finally {
      reader.dispose();
    }
  }
}
