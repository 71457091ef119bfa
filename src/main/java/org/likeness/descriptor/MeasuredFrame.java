package org.likeness.descriptor;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.likeness.image.Calibration;
import org.likeness.image.Cutout;
import org.likeness.image.Exposure;
import org.likeness.image.Frame;
import org.likeness.measure.Measurement;
import org.likeness.measure.Measurements;

/**
 * An object's measurements as a vector, with what it takes to compare them with another picture's:
 * the size of a pixel, the kind of picture, and each channel's exposure. Lengths count pixels, and
 * a missing value is 0. Grey is laid out as three equal channels, since it may meet colour.
 */
public record MeasuredFrame(float[] vector, int channels) {
  private static final int PIXEL_SIZE = 0;
  private static final int KIND = 1;
  private static final int EXPOSURES = 2;
  private static final int GREY = 1;
  private static final int COLOUR = 2;

  /** Keeps the vector's length within a float, whatever the samples. */
  private static final double LARGEST = 1e13;

  private static final Map<Integer, Integer> CHANNELS_BY_DIMENSION = new ConcurrentHashMap<>();

  /** Reads a vector that {@link #of(Cutout)} made. */
  public static MeasuredFrame of(float[] vector) {
    return new MeasuredFrame(vector, channelsFor(vector.length));
  }

  static MeasuredFrame of(Cutout object) {
    Frame picture = object.picture();
    int last = picture.channels() - 1;
    int channels = last == 0 ? 3 : picture.channels();
    float[] vector = new float[dimension(channels)];
    vector[PIXEL_SIZE] =
        (float) (object.pixelWidth() * Calibration.microns(picture.calibration().unit()));
    vector[KIND] = last == 0 ? GREY : picture.isColour() ? COLOUR : 0;
    int next = EXPOSURES;
    for (int channel = 0; channel < channels; channel++) {
      Exposure exposure = object.exposures().get(Math.min(channel, last));
      vector[next++] = bounded(exposure.dark());
      vector[next++] = bounded(exposure.bright());
    }
    Measurements measured = Measurements.of(object);
    for (Measurement each : Measurement.all(channels)) {
      Measurement taken =
          new Measurement(
              each.quantity(), Math.min(each.channel(), last), Math.min(each.other(), last));
      vector[next++] =
          bounded(
              measured.value(taken)
                  / Math.pow(object.pixelWidth(), each.quantity().unit().lengths()));
    }
    return new MeasuredFrame(vector, channels);
  }

  /** The channels in a vector of this dimension; 0 where there is no such vector. */
  static int channelsFor(int dimension) {
    return CHANNELS_BY_DIMENSION.computeIfAbsent(
        dimension,
        key ->
            IntStream.range(2, key)
                .filter(channels -> dimension(channels) == key)
                .findFirst()
                .orElse(0));
  }

  private static int dimension(int channels) {
    return EXPOSURES + 2 * channels + Measurement.count(channels);
  }

  private static float bounded(double value) {
    return Double.isNaN(value) ? 0 : (float) Math.max(-LARGEST, Math.min(LARGEST, value));
  }

  /** In microns; 0 where it is not known. */
  public double pixelSize() {
    return vector[PIXEL_SIZE];
  }

  public boolean isGrey() {
    return vector[KIND] == GREY;
  }

  public boolean isColour() {
    return vector[KIND] == COLOUR;
  }

  public Exposure exposure(int channel) {
    return new Exposure(vector[EXPOSURES + 2 * channel], vector[EXPOSURES + 2 * channel + 1]);
  }

  /** The value of the measurement at this place in {@link Measurement#all}. */
  public double value(int index) {
    return vector[EXPOSURES + 2 * channels + index];
  }
}
