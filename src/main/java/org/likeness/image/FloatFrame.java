package org.likeness.image;

import java.util.Arrays;
import java.util.Optional;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.view.Views;

/** A frame with one array of floats for each channel. Samples may be negative or NaN. */
public record FloatFrame(
    int width,
    int height,
    float[][] planes,
    boolean isColour,
    Calibration calibration,
    Optional<Mask> mask)
    implements Frame {
  public FloatFrame {
    boolean filled = Arrays.stream(planes).allMatch(plane -> plane.length == (long) width * height);
    if (planes.length == 0 || (isColour && planes.length != 3) || !filled) {
      throw new IllegalArgumentException("The planes do not fill the frame");
    }
  }

  /** A frame with neither calibration nor mask, in which three planes are red, green and blue. */
  public FloatFrame(int width, int height, float[]... planes) {
    this(width, height, planes, planes.length == 3, Calibration.NONE, Optional.empty());
  }

  /** A view of {@code frame}, to whose positions {@code toFrame} takes those of the view. */
  static FloatFrame viewOf(Frame frame, Homography toFrame, Size size, float[][] planes) {
    return new FloatFrame(
        size.width(),
        size.height(),
        planes,
        frame.isColour(),
        frame.calibration().seenThrough(toFrame),
        frame.mask().map(mask -> mask.seenThrough(toFrame, size)));
  }

  @Override
  public FloatFrame with(Calibration calibration, Optional<Mask> mask) {
    return new FloatFrame(width, height, planes, isColour, calibration, mask);
  }

  @Override
  public RandomAccessibleInterval<FloatType> view() {
    return Views.stack(
        Arrays.stream(planes).map(plane -> ArrayImgs.floats(plane, width, height)).toList());
  }

  @Override
  public int channels() {
    return planes.length;
  }

  @Override
  public float at(int channel, int x, int y) {
    return planes[channel][y * width + x];
  }

  @Override
  public void readRow(int channel, int x, int y, int count, float[] out, int offset) {
    System.arraycopy(planes[channel], y * width + x, out, offset, count);
  }

  @Override
  public float[] plane(int channel) {
    return planes[channel];
  }
}
