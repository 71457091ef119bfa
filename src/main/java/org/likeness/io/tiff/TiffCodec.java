package org.likeness.io.tiff;

import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.stream.BufferedFileImageInputStreamSpi;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.picture.ImageReaders;

/** Decodes the TIFF pages that are compressed, tiled or otherwise unusual. */
final class TiffCodec implements AutoCloseable {
  private static final float UNSIGNED_RANGE = 0x1p32f;

  private final Path file;
  private final ImageReader reader;
  private final ImageInputStream stream;

  /** TwelveMonkeys' decoder reads most kinds, but clips floating point to 0..1; Java's does not. */
  TiffCodec(Path file, TiffDirectory tags) throws IOException {
    this.file = file;
    boolean floats = tags.sampleFormat() == TiffDirectory.FLOATING_POINT;
    if (floats && (!tags.isClassic() || tags.number(TiffDirectory.BITS, 1) < Float.SIZE)) {
      throw new IOException("half-precision numbers, or compressed floating point in BigTIFF");
    }
    reader =
        floats
            ? ImageReaders.builtIn(Format.TIFF)
            : new TIFFImageReaderSpi().createReaderInstance(null);
    stream =
        new BufferedFileImageInputStreamSpi().createInputStreamInstance(file.toFile(), false, null);
    reader.setInput(stream, false, true);
  }

  Frame read(int page, TiffDirectory tags) throws IOException {
    Frame frame = ImageReaders.read(reader, page);
    if (frame instanceof FloatFrame wide && tags.sampleFormat() == TiffDirectory.UNSIGNED) {
      // Java reads 32-bit samples as signed.
      for (float[] plane : wide.planes()) {
        for (int i = 0; i < plane.length; i++) {
          plane[i] += plane[i] < 0 ? UNSIGNED_RANGE : 0;
        }
      }
    }
    return frame;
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
