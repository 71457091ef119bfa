package org.likeness.locate.round;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.algebra.Vectors;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.lighting.Gaps;
import org.likeness.lighting.GaussianBlur;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.task.Limits;
import org.likeness.task.Monitor;
import org.likeness.task.Task;

/**
 * The circle round the marks along which edges face them most. It serves for blobs, rings and
 * walled spaces alike, since it asks neither which side is brighter nor that the objects agree.
 *
 * @param diameter in pixels
 * @param spread the mean of |ln(an object's diameter / that)|, without the largest quarter
 */
public record EdgeCircle(double diameter, double spread) {
  private static final int STEPS_PER_OCTAVE = 8;
  private static final double SMOOTHING_STEPS = 1.5;

  /** Each circle is looked at in a chip in which it has this radius. */
  private static final int RADIUS = 8;

  private static final Size CHIP = new Size(3 * RADIUS, 3 * RADIUS);
  private static final double BLUR = 1.15;

  // The spreads of objects that count as alike and as varied, and their units in diameters.
  private static final double ALIKE = 0.055;
  private static final double VARIED = 0.09;
  private static final double SHARPEST = 0.6;
  private static final double BROADEST = 1.15;

  /** The diameters that are tried. */
  public record Range(double least, double most) {
    /** Round a point. */
    public static final Range ANY = new Range(4, 256);

    /** A box is seldom tight. */
    public static Range within(Size box) {
      double side = Math.max(ANY.least, Math.min(Limits.CHIP_SIDE, Math.sqrt(box.pixels())));
      return new Range(Math.max(ANY.least, side / 2), side);
    }

    static Range around(double diameter) {
      return new Range(Math.max(ANY.least, diameter / 2), Math.min(Limits.CHIP_SIDE, 2 * diameter));
    }

    double scale() {
      return Math.min(1, 2 * RADIUS / least);
    }

    int steps() {
      return 1 + (int) Math.round(STEPS_PER_OCTAVE * Math.log(most / least) / Math.log(2));
    }

    double at(int step) {
      return least * Math.pow(2, (double) step / STEPS_PER_OCTAVE);
    }
  }

  /** What the largest circle round a place needs, with enough pixels for the smallest. */
  public static Frame surroundings(ScaledPicture picture, Point place, Range range) {
    int side = (int) Math.ceil(1.5 * range.most() * range.scale());
    double width = side / range.scale();
    return picture.view(Box.around(place.x(), place.y(), width, width), new Size(side, side));
  }

  /** How well the circle of each diameter fits an object's surroundings, with 1 for the best. */
  public static double[] profile(Frame round, Range range) {
    Task task = new Task(1, Monitor.SILENT);
    int side = round.width();
    double[] gains = ChannelExposure.levellingGains(round);
    float[][] fits = new float[1][range.steps()];
    for (int step = 0; step < range.steps(); step++) {
      double width = 1.5 * range.at(step) * range.scale();
      Frame chip = Resampler.cut(round, Box.around(side / 2.0, side / 2.0, width, width), CHIP);
      // Small circles get the benefit of the doubt: large ones also fit clusters of objects.
      fits[0][step] = (float) (facing(chip, gains, task) / Math.sqrt(width));
    }
    float[] smooth = GaussianBlur.of(fits, SMOOTHING_STEPS, task)[0];
    double[] profile = IntStream.range(0, smooth.length).mapToDouble(i -> smooth[i]).toArray();
    double best = Arrays.stream(profile).map(Math::abs).max().orElseThrow();
    return Arrays.stream(profile).map(fit -> best > 0 ? fit / best : 0).toArray();
  }

  public static EdgeCircle of(List<double[]> profiles, Range range) {
    double[] sum = new double[range.steps()];
    profiles.forEach(profile -> Vectors.addScaled(sum, profile, 1));
    int common = best(sum, 0, sum.length);
    int[] offsets =
        profiles.stream()
            .mapToInt(own -> best(own, common - STEPS_PER_OCTAVE, common + STEPS_PER_OCTAVE + 1))
            .map(own -> Math.abs(own - common))
            .sorted()
            .toArray();
    double steps =
        Arrays.stream(offsets).limit(offsets.length - offsets.length / 4).average().orElseThrow();
    return new EdgeCircle(range.at(common), steps * Math.log(2) / STEPS_PER_OCTAVE);
  }

  /**
   * The size that a round filter works in. Objects that are all alike allow a sharp filter, which
   * parts those that touch. Those of many sizes need a broad one, or the large would get two hits.
   */
  public double unit() {
    double unit = diameter * (SHARPEST + variety() * (BROADEST - SHARPEST));
    // In steps, so that one more mark seldom calls for other planes.
    return Math.pow(
        2, Math.rint(STEPS_PER_OCTAVE * Math.log(unit) / Math.log(2)) / STEPS_PER_OCTAVE);
  }

  EdgeCircle asVaried() {
    return new EdgeCircle(diameter, VARIED);
  }

  /** From 0 for objects of one size to 1 for those of many. */
  double variety() {
    return Math.max(0, Math.min(1, (spread - ALIKE) / (VARIED - ALIKE)));
  }

  private static int best(double[] profile, int from, int to) {
    return IntStream.range(Math.max(0, from), Math.min(profile.length, to))
        .boxed()
        .max(Comparator.comparingDouble(step -> profile[step]))
        .orElseThrow();
  }

  /** The sum, along the circle, of the slope across it less the slope along it. */
  private static double facing(Frame chip, double[] gains, Task task) {
    int side = CHIP.width();
    float[][][] channels = new float[gains.length][side][];
    for (int channel = 0; channel < gains.length; channel++) {
      float[] samples = Gaps.filled(chip.plane(channel), side);
      Arrays.setAll(channels[channel], y -> Arrays.copyOfRange(samples, y * side, (y + 1) * side));
      channels[channel] = GaussianBlur.of(channels[channel], BLUR, task);
    }
    double sum = 0;
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        double right = x + 0.5 - side / 2.0;
        double down = y + 0.5 - side / 2.0;
        if (Math.abs(Math.sqrt(right * right + down * down) - RADIUS) < 0.5) {
          double across = 0;
          double along = 0;
          for (int channel = 0; channel < gains.length; channel++) {
            float[][] rows = channels[channel];
            double dx = gains[channel] * (rows[y][x + 1] - rows[y][x - 1]);
            double dy = gains[channel] * (rows[y + 1][x] - rows[y - 1][x]);
            across += Math.pow(dx * right + dy * down, 2);
            along += Math.pow(dx * down - dy * right, 2);
          }
          sum += Math.sqrt(across) - Math.sqrt(along);
        }
      }
    }
    return sum;
  }
}
