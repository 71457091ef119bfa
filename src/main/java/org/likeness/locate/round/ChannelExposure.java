package org.likeness.locate.round;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Frame;
import org.likeness.lighting.Gaps;

/**
 * Three measures of a channel that all grow with its exposure or bit depth. What the picture shows
 * changes one or two of them: an empty field has less range, but as much noise or as much light.
 *
 * @param level the mean magnitude of the samples
 * @param roughness the mean difference between neighbours
 */
public record ChannelExposure(double level, double range, double roughness) {
  static List<ChannelExposure> ofChannels(Frame frame) {
    return IntStream.range(0, frame.channels())
        .mapToObj(channel -> of(Gaps.filled(frame.plane(channel), frame.width())))
        .toList();
  }

  private static ChannelExposure of(float[] samples) {
    double level = 0;
    double roughness = 0;
    float least = samples[0];
    float most = samples[0];
    for (int i = 0; i < samples.length; i++) {
      level += Math.abs(samples[i]);
      roughness += Math.abs(samples[i] - samples[Math.max(0, i - 1)]);
      least = Math.min(least, samples[i]);
      most = Math.max(most, samples[i]);
    }
    return new ChannelExposure(
        level / samples.length, (double) most - least, roughness / samples.length);
  }

  /** The factor that brings another exposure towards this, as far as all three measures agree. */
  double gainFor(ChannelExposure other) {
    double[] ratios = {level / other.level, range / other.range, roughness / other.roughness};
    Arrays.sort(ratios);
    boolean measurable = ratios[0] > 0 && Double.isFinite(ratios[2]);
    return measurable ? Math.max(ratios[0], Math.min(ratios[2], 1)) : 1;
  }

  /**
   * For each channel, what gives it a standard deviation of 1. Red, green and blue share one gain,
   * so that a colour which holds only noise stays faint.
   */
  static double[] levellingGains(Frame frame) {
    double[] variances = new double[frame.channels()];
    Arrays.setAll(variances, channel -> variance(Gaps.filled(frame.plane(channel), frame.width())));
    if (frame.isColour()) {
      Arrays.fill(variances, Arrays.stream(variances).average().orElseThrow());
    }
    return Arrays.stream(variances).map(v -> v > 0 ? 1 / Math.sqrt(v) : 0).toArray();
  }

  private static double variance(float[] samples) {
    double sum = 0;
    double squares = 0;
    for (float sample : samples) {
      double difference = (double) sample - samples[0];
      sum += difference;
      squares += difference * difference;
    }
    return (squares - sum * sum / samples.length) / samples.length;
  }
}
