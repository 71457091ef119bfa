package org.likeness.method.scale;

import java.util.List;
import java.util.stream.DoubleStream;
import org.likeness.image.Exposure;

/** The exposures of one channel in the training pictures, against which a probe's is judged. */
record UsualExposure(Range dark, Range bright) {
  /** A background that has moved by less is as in training. */
  private static final double NOTICED = 1.2;

  /** Fields of one experiment differ by less than this in their brightest pixels. */
  private static final double BETWEEN_FIELDS = 1.5;

  /** Bit depths differ by a factor of 16 or more, and fields seldom by half of that. */
  private static final double BETWEEN_DEPTHS = 8;

  /** A background under this share of the brightest pixels was subtracted or clipped. */
  private static final double BLACK = 0.005;

  /** The least, median and greatest of a level. */
  record Range(double least, double usual, double most) {
    static Range of(DoubleStream levels) {
      double[] sorted = levels.sorted().toArray();
      return new Range(sorted[0], sorted[sorted.length / 2], sorted[sorted.length - 1]);
    }

    /** The factor by which a level lies outside: 1 within, and wherever there is no such factor. */
    double excess(double level) {
      double nearest = Math.max(least, Math.min(most, level));
      return level > 0 && nearest > 0 ? level / nearest : 1;
    }
  }

  static UsualExposure of(List<Exposure> exposures) {
    return new UsualExposure(
        Range.of(exposures.stream().mapToDouble(Exposure::dark)),
        Range.of(exposures.stream().mapToDouble(Exposure::bright)));
  }

  /**
   * The factor by which the whole picture is brighter than in training. It is 1 unless the
   * background has moved and the objects have moved with it, since brighter objects on the same
   * background are a finding.
   */
  double gain(Exposure probe) {
    if (dark.usual() <= BLACK * bright.usual() || !exceeds(dark.excess(probe.dark()), NOTICED)) {
      return 1;
    }
    double gain = probe.dark() / dark.usual();
    double left = bright.excess(probe.bright() / gain);
    return exceeds(left, Math.min(BETWEEN_FIELDS, Math.sqrt(Math.max(gain, 1 / gain))))
        ? 1
        : gain * Math.sqrt(left);
  }

  /** As {@link #gain}, for a change so large that only another bit depth explains it. */
  double depthGain(Exposure probe) {
    double moved = bright.excess(probe.bright());
    boolean followed =
        dark.usual() <= BLACK * bright.usual()
            || Math.log(dark.excess(probe.dark())) / Math.log(moved) > 0.5;
    return exceeds(moved, BETWEEN_DEPTHS) && followed ? probe.bright() / bright.usual() : 1;
  }

  /** The factor by which the picture's brightness lies plainly outside that of training; else 1. */
  double departure(Exposure probe) {
    double top = bright.excess(probe.bright());
    double floor = dark.usual() <= BLACK * bright.usual() ? 1 : dark.excess(probe.dark());
    return exceeds(top, BETWEEN_FIELDS) ? top : exceeds(floor, BETWEEN_FIELDS) ? floor : 1;
  }

  private static boolean exceeds(double ratio, double factor) {
    return ratio > factor || ratio < 1 / factor;
  }
}
