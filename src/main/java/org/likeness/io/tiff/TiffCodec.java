package org.likeness.io.tiff;

import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.stream.BufferedFileImageInputStreamSpi;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.io.file.Faults;
import org.likeness.io.picture.ImageReaders;
import org.likeness.io.picture.Rasters;

/** Decodes the pages that are no plain numbers: JPEG, fax, CMYK and odd depths. */
final class TiffCodec implements AutoCloseable {
  /** The decoder's picture and the frame, of up to four bytes a pixel each. */
  private static final int BYTES_PER_PIXEL = 8;

  private final Path file;
  private final ImageReader reader = new TIFFImageReaderSpi().createReaderInstance(null);
  private final ImageInputStream stream;

  TiffCodec(Path file) throws IOException {
    this.file = file;
    stream =
        new BufferedFileImageInputStreamSpi().createInputStreamInstance(file.toFile(), false, null);
    reader.setInput(stream, false, true);
  }

  Frame read(int page, Rectangle region) throws IOException {
    return Rasters.toFrame(decode(page, region));
  }

  /** The indices of a palette, or the values before the decoder made white the highest. */
  Frame stored(int page, boolean whiteIsZero) throws IOException {
    BufferedImage picture =
        decode(page, new Rectangle(reader.getWidth(page), reader.getHeight(page)));
    if (picture.getRaster().getNumBands() > 1) {
      return Rasters.toFrame(picture);
    }
    float[] values = Rasters.band(picture.getRaster(), 0);
    float white = (1L << picture.getSampleModel().getSampleSize(0)) - 1;
    for (int i = 0; whiteIsZero && i < values.length; i++) {
      values[i] = white - values[i];
    }
    return new FloatFrame(picture.getWidth(), picture.getHeight(), values);
  }

  private BufferedImage decode(int page, Rectangle region) throws IOException {
    Faults.checkSize(file, region.width, region.height, BYTES_PER_PIXEL);
    ImageReadParam part = reader.getDefaultReadParam();
    part.setSourceRegion(region);
    return ImageReaders.read(reader, page, part);
  }

  @Override
  public void close() {
    reader.dispose();
    try {
      stream.close();
    } catch (IOException e) {
      throw Faults.explain(file, e);
    }
  }
}
