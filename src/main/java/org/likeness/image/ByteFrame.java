package org.likeness.image;

import java.util.Optional;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.numeric.integer.UnsignedByteType;
import net.imglib2.view.Views;

/** Unsigned 8-bit grey or colour, row by row, with the channels of a pixel side by side. */
public record ByteFrame(
    int width,
    int height,
    int channels,
    byte[] samples,
    Calibration calibration,
    Optional<Mask> mask)
    implements Frame {
  public ByteFrame {
    if ((channels != 1 && channels != 3) || samples.length != (long) width * height * channels) {
      throw new IllegalArgumentException("The samples do not fill a grey or colour frame");
    }
  }

  public ByteFrame(int width, int height, int channels, byte[] samples) {
    this(width, height, channels, samples, Calibration.NONE, Optional.empty());
  }

  @Override
  public boolean isColour() {
    return channels == 3;
  }

  @Override
  public ByteFrame with(Calibration calibration, Optional<Mask> mask) {
    return new ByteFrame(width, height, channels, samples, calibration, mask);
  }

  @Override
  public RandomAccessibleInterval<UnsignedByteType> view() {
    return Views.moveAxis(ArrayImgs.unsignedBytes(samples, channels, width, height), 0, 2);
  }

  @Override
  public float at(int channel, int x, int y) {
    return samples[(y * width + x) * channels + channel] & 0xff;
  }

  @Override
  public void readRow(int channel, int x, int y, int count, float[] out, int offset) {
    int start = (y * width + x) * channels + channel;
    if (channels == 1) {
      // With a fixed stride, the compiler checks the bounds once and not at each sample.
      for (int i = 0; i < count; i++) {
        out[offset + i] = samples[start + i] & 0xff;
      }
      return;
    }
    for (int i = 0; i < count; i++) {
      out[offset + i] = samples[start + i * channels] & 0xff;
    }
  }
}
