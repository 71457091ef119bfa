package org.likeness.network;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import org.likeness.image.Size;

/**
 * How a network wants its pictures arranged.
 *
 * @param count how many it takes at once; a network that leaves this open gets one
 * @param channels 3, or 1 for grey
 * @param size if it is fixed
 */
record InputLayout(int count, int channels, boolean channelsLast, Optional<Size> size) {
  /** The most numbers in an input, which is a colour picture of 2,048 pixels square. */
  private static final long MOST_VALUES = 3L << 22;

  static InputLayout of(Network network) {
    long[] shape = network.inputShape();
    double values = Arrays.stream(shape).mapToDouble(Math::abs).reduce(1, (a, b) -> a * b);
    if (shape.length != 4 || values == 0 || !(isColours(shape[1]) || isColours(shape[3]))) {
      throw network.refusal(
          "takes " + text(shape) + " numbers, not pictures x 3 (or 1) x height x width");
    }
    if (values > MOST_VALUES) {
      throw network.refusal("takes " + text(shape) + " numbers, more than a 2048 x 2048 picture");
    }
    return of(shape, !isColours(shape[1]) || (shape[1] < 0 && isColours(Math.max(0, shape[3]))));
  }

  private static InputLayout of(long[] shape, boolean last) {
    int height = (int) shape[last ? 1 : 2];
    int width = (int) shape[last ? 2 : 3];
    return new InputLayout(
        (int) Math.abs(shape[0]),
        shape[last ? 3 : 1] == 1 ? 1 : 3,
        last,
        width > 0 && height > 0 ? Optional.of(new Size(width, height)) : Optional.empty());
  }

  private static boolean isColours(long extent) {
    return extent == 1 || extent == 3 || extent < 0;
  }

  /** The network's input for one colour picture, which comes channels first. */
  Tensor arrange(Tensor picture) {
    if (count == 1 && channels == 3 && !channelsLast) {
      return picture;
    }
    long height = picture.shape()[2];
    long width = picture.shape()[3];
    int pixels = (int) (height * width);
    float[] values = new float[count * channels * pixels];
    for (int i = 0; i < channels * pixels; i++) {
      values[channelsLast ? i % pixels * channels + i / pixels : i] = picture.values()[i];
    }
    return channelsLast
        ? new Tensor(values, count, height, width, channels)
        : new Tensor(values, count, channels, height, width);
  }

  /**
   * The mean of each feature of the first picture, over the places of a map or a row of tokens. A
   * map's two equal axes are its height and width; failing that, it is arranged as the input is.
   */
  float[] pool(Tensor output) {
    long[] shape = output.shape();
    int length = output.values().length / count;
    if (shape.length < 3 || length == 0) {
      return Arrays.copyOf(output.values(), length);
    }
    boolean last = hasFeaturesLast(shape);
    int features = (int) shape[last ? shape.length - 1 : 1];
    int places = length / features;
    int step = last ? features : 1;
    float[] values = output.values();
    float[] means = new float[features];
    for (int feature = 0; feature < features; feature++) {
      int start = last ? feature : feature * places;
      float sum = 0;
      for (int place = 0; place < places; place++) {
        sum += values[start + place * step];
      }
      means[feature] = sum / places;
    }
    return means;
  }

  private boolean hasFeaturesLast(long[] shape) {
    if (shape.length == 3) {
      return shape[2] > 1;
    }
    boolean squareFirst = shape[1] == shape[2];
    return squareFirst == (shape[2] == shape[3]) ? channelsLast : squareFirst;
  }

  private static String text(long[] shape) {
    return Arrays.stream(shape)
        .mapToObj(extent -> extent < 0 ? "any" : Long.toString(extent))
        .collect(Collectors.joining(" x ", "[", "]"));
  }
}
