package org.likeness.io.picture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import net.imglib2.FinalInterval;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.position.FunctionRandomAccessible;
import net.imglib2.type.numeric.real.DoubleType;
import net.imglib2.view.Views;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.io.file.Faults;

/** Numbers as a file stores them: row by row, with the channels of a pixel side by side. */
public record Samples(Size size, int channels, SampleType type, ByteBuffer data) {
  /** Room for the samples of {@code file}, which is refused if they and their frame do not fit. */
  public static Samples blank(
      Path file, Size size, int channels, SampleType type, ByteOrder order) {
    long bytesEach = type == SampleType.UINT8 ? 2 : type.bytes() + Float.BYTES;
    Faults.checkSize(file, size.width(), size.height(), bytesEach * channels);
    int bytes = Math.toIntExact((long) size.pixels() * channels * type.bytes());
    return new Samples(size, channels, type, ByteBuffer.allocate(bytes).order(order));
  }

  /** One channel. */
  public Samples channel(int index) {
    if (channels == 1) {
      return this;
    }
    int bytes = type.bytes();
    byte[] one = new byte[size.pixels() * bytes];
    for (int i = 0; i < size.pixels(); i++) {
      data.get((i * channels + index) * bytes, one, i * bytes, bytes);
    }
    return new Samples(size, 1, type, ByteBuffer.wrap(one).order(data.order()));
  }

  /** The picture of one channel, or of red, green and blue. */
  @SuppressWarnings("ByteBufferBackingArray") // The samples always fill an array of their own.
  public Frame toFrame() {
    if (type == SampleType.UINT8) {
      return new ByteFrame(size.width(), size.height(), channels, data.array());
    }
    float[][] planes = new float[channels][];
    Arrays.setAll(planes, this::plane);
    return new FloatFrame(size.width(), size.height(), planes);
  }

  /** A view with the axes X, Y and channel. */
  public RandomAccessibleInterval<DoubleType> view() {
    return Views.interval(
        new FunctionRandomAccessible<>(
            3,
            (at, value) ->
                value.set(
                    number(
                        at.getIntPosition(1) * size.width() + at.getIntPosition(0),
                        at.getIntPosition(2))),
            DoubleType::new),
        new FinalInterval(size.width(), size.height(), channels));
  }

  private float[] plane(int channel) {
    float[] plane = new float[size.pixels()];
    // The depth of nearly every camera has a loop of its own, which needs no choice for each pixel.
    if (type == SampleType.UINT16) {
      for (int i = 0; i < plane.length; i++) {
        plane[i] = data.getChar((i * channels + channel) * Character.BYTES);
      }
      return plane;
    }
    for (int i = 0; i < plane.length; i++) {
      plane[i] = (float) number(i, channel);
    }
    return plane;
  }

  private double number(int pixel, int channel) {
    return type.read(data, (pixel * channels + channel) * type.bytes());
  }
}
