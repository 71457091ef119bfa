package org.likeness.locate.round;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.algebra.Vectors;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.locate.scan.ObjectFilter;
import org.likeness.locate.scan.Peak;
import org.likeness.locate.scan.PeakSuppression;
import org.likeness.locate.scan.Pose;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.locate.scan.Sweep;
import org.likeness.method.Scorer;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * A filter over several planes that is the same in every direction. Its output x is 0 on the
 * background and 1 on a typical object, and the score is x / √(1 + x²).
 *
 * @param unit the objects' size, in the pixels of the reduced picture
 * @param weights one for each of the {@link RoundPlanes}, and then the bias
 */
public record RoundFilter(double reduction, double unit, Channels channels, double[] weights)
    implements ObjectFilter {
  /** The key of its design. */
  public static final String METHOD = "mmcf";

  /** Pictures are reduced until the unit is this many pixels: more were slower and no better. */
  public static final double LARGEST_UNIT = 10;

  /** The filter tolerates more than a template does, so scales can be few. */
  private static final double SCALE_STEP = 0.2;

  /**
   * The channels of the examples.
   *
   * @param gains what gave each a standard deviation of 1
   */
  public record Channels(List<ChannelExposure> exposures, double[] gains) {
    private static final int SAMPLE_SIDE = 1024;

    static Channels of(Frame example) {
      return new Channels(
          ChannelExposure.ofChannels(example), ChannelExposure.levellingGains(example));
    }

    int count() {
      return gains.length;
    }

    /** The brightness, if that is all that the filter reads. */
    Frame read(Frame frame) {
      return count() == 1 ? ScaledPicture.grey(frame) : frame;
    }

    /** The gains for a picture, which may have another exposure. */
    double[] gainsFor(ScaledPicture picture) {
      List<ChannelExposure> met = ChannelExposure.ofChannels(read(picture.middle(SAMPLE_SIDE)));
      return IntStream.range(0, count())
          .mapToDouble(i -> gains[i] * exposures.get(i).gainFor(met.get(i)))
          .toArray();
    }
  }

  /** By what pictures are scaled, for objects whose unit is {@code size} of their pixels. */
  public static double reductionFor(double size) {
    return Math.min(1, LARGEST_UNIT / size);
  }

  static double score(double output) {
    return output / Math.sqrt(1 + output * output);
  }

  static double output(double score) {
    return score / Math.sqrt(1 - score * score);
  }

  @Override
  public List<Pose> poses(Sweep sweep) {
    return sweep.scales(SCALE_STEP);
  }

  @Override
  public Scorer scorer(String name, ScaledPicture picture, List<Pose> poses, Task task) {
    int given = picture.specimen().channels();
    if (channels.count() > 1 && given != channels.count()) {
      throw new LikenessException(
          Text.format(
              "%s has %s, but the filter was built on %d. Search pictures like the examples, or build it from pictures like this.",
              name, Text.count(given, "channel"), channels.count()));
    }
    return new RoundScorer(this, channels.gainsFor(picture), poses, task);
  }

  @Override
  public double inPose(double threshold, Pose pose) {
    return threshold;
  }

  @Override
  public List<Peak> distinct(List<Peak> peaks, double spacing, Task task) {
    return new PeakSuppression(unit, unit, spacing, (peak, better) -> false).apply(peaks, task);
  }

  /** The scores of one row of the planes. */
  float[] scores(List<float[][]> planes, int y) {
    float[] row = new float[planes.get(0)[y].length];
    Arrays.fill(row, (float) weights[planes.size()]);
    for (int plane = 0; plane < planes.size(); plane++) {
      Vectors.addScaled(row, planes.get(plane)[y], (float) weights[plane]);
    }
    for (int x = 0; x < row.length; x++) {
      row[x] = (float) score(row[x]);
    }
    return row;
  }

  /** What it weighs the brightness with, in the pixels of the examples; edges do not show. */
  public Frame picture(Size window) {
    float[] picture = new float[window.pixels()];
    for (int i = 0; i < picture.length; i++) {
      int row = i / window.width();
      double distance =
          Math.hypot(
              i % window.width() + 0.5 - window.width() / 2.0, row + 0.5 - window.height() / 2.0);
      for (int plane = 0; plane < channels.count() * RoundPlanes.PER_CHANNEL; plane++) {
        picture[i] +=
            (float)
                (weights[plane]
                    * RoundPlanes.contrast(
                        plane % RoundPlanes.PER_CHANNEL, distance * reduction / unit));
      }
    }
    return new FloatFrame(window.width(), window.height(), picture);
  }
}
