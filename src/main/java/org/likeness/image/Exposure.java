package org.likeness.image;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How bright one channel of a whole picture is. Another exposure or bit depth moves both levels,
 * while brighter objects move only the second.
 *
 * @param dark the mean of the darker half of the samples
 * @param bright the mean of the brightest hundredth
 */
public record Exposure(double dark, double bright) {
  /** A grid of about so many samples a side gives the levels within a few percent. */
  private static final int SAMPLED_SIDE = 100;

  /** That of each channel. Samples that are not finite are left out. */
  public static List<Exposure> of(Frame frame) {
    return IntStream.range(0, frame.channels()).mapToObj(channel -> of(frame, channel)).toList();
  }

  private static Exposure of(Frame frame, int channel) {
    int across = Math.min(SAMPLED_SIDE, frame.width());
    int down = Math.min(SAMPLED_SIDE, frame.height());
    double[] samples = new double[across * down];
    int count = 0;
    for (int i = 0; i < samples.length; i++) {
      int x = (int) ((i % across + 0.5) * frame.width() / across);
      int y = (int) ((Math.floorDiv(i, across) + 0.5) * frame.height() / down);
      samples[count] = frame.at(channel, x, y);
      count += Double.isFinite(samples[count]) ? 1 : 0;
    }
    Arrays.sort(samples, 0, count);
    return new Exposure(
        Arrays.stream(samples, 0, (count + 1) / 2).average().orElse(0),
        Arrays.stream(samples, count * 99 / 100, count).average().orElse(0));
  }
}
