package org.likeness.image;

import java.util.Optional;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;
import org.likeness.task.PublicApi;

/**
 * One picture, of any number of channels. Values keep the scale of their source, so no step may
 * assume a range. A frame wraps its arrays without copying, and nobody changes them afterwards.
 */
@PublicApi
public sealed interface Frame permits ByteFrame, FloatFrame {
  int width();

  int height();

  int channels();

  /** Whether the channels are the red, green and blue of a photo, and not just any three. */
  boolean isColour();

  Calibration calibration();

  /** The pixels of the one object that this picture is about, where they are known. */
  Optional<Mask> mask();

  /** The same samples with another calibration and mask. */
  Frame with(Calibration calibration, Optional<Mask> mask);

  /** Other samples of the same place. They are colour if these are, and there are still three. */
  default FloatFrame withPlanes(float[]... planes) {
    return new FloatFrame(
        width(), height(), planes, isColour() && planes.length == 3, calibration(), mask());
  }

  /** One sample; the position must be inside the frame. */
  float at(int channel, int x, int y);

  /** Copies {@code count} samples of row {@code y}, from column {@code x}, to {@code out}. */
  void readRow(int channel, int x, int y, int count, float[] out, int offset);

  default Size size() {
    return new Size(width(), height());
  }

  /** One channel, row by row. It may be the frame's own array: do not change it. */
  default float[] plane(int channel) {
    float[] plane = new float[width() * height()];
    for (int y = 0; y < height(); y++) {
      readRow(channel, 0, y, width(), plane, y * width());
    }
    return plane;
  }

  /** An ImgLib2 view with the axes X, Y and channel. Do not change its samples. */
  RandomAccessibleInterval<? extends RealType<?>> view();

  /**
   * The brightness, row by row: BT.601 luma for colour, else the mean of the channels. It may be
   * the frame's own array: do not change it.
   */
  default float[] grey() {
    if (channels() == 1) {
      return plane(0);
    }
    // Differences from the second channel are added, so that equal channels keep their exact
    // values.
    float[] second = plane(1);
    float[] grey = second.clone();
    for (int channel = 0; channel < channels(); channel += channel == 0 ? 2 : 1) {
      float weight = !isColour() ? 1f / channels() : channel == 0 ? 0.299f : 0.114f;
      float[] plane = plane(channel);
      for (int i = 0; i < grey.length; i++) {
        grey[i] += weight * (plane[i] - second[i]);
      }
    }
    return grey;
  }
}
