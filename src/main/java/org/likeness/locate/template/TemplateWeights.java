package org.likeness.locate.template;

import java.util.stream.IntStream;
import org.likeness.algebra.PairedCorrelation;
import org.likeness.algebra.Spectrum;
import org.likeness.algebra.Vectors;
import org.likeness.filter.FilterPictures;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Homography;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.image.Warper;
import org.likeness.locate.scan.Pose;

/**
 * A filter as weights over a window of the picture. They sum to 0, have unit length, and fade to 0
 * at the ellipse that fills the window, so the template can be turned without losing its corners.
 */
public record TemplateWeights(Frame weights) {
  /** The share of the ellipse's radius that is not faded. */
  private static final double PLATEAU = 0.9;

  /** Examples fade sooner, or a slope across them would leak into every frequency. */
  private static final double EXAMPLE_PLATEAU = 0.7;

  /** The template of a filter that is laid out as its examples are. */
  static TemplateWeights of(Spectrum filter) {
    Frame weights = FilterPictures.picture(filter);
    float[] fading = fading(weights.size(), PLATEAU);
    return new TemplateWeights(unit(weights.size(), faded(weights, fading), fading));
  }

  /** A finite example less its mean, faded out for the design. */
  static float[] faded(Frame example) {
    return faded(example, fading(example.size(), EXAMPLE_PLATEAU));
  }

  private static float[] faded(Frame picture, float[] fading) {
    float[] values = picture.plane(0).clone();
    double mean = Vectors.dot(values, fading) / sum(fading);
    for (int i = 0; i < values.length; i++) {
      values[i] = fading[i] * (float) (values[i] - mean);
    }
    return values;
  }

  public Size size() {
    return weights.size();
  }

  /** The window of this template in a pose. Its sides stay odd or even, so centres agree. */
  Size window(Pose pose) {
    double cos = pose.scale() * Math.cos(Math.toRadians(pose.angle()));
    double sin = pose.scale() * Math.sin(Math.toRadians(pose.angle()));
    int width = weights.width();
    int height = weights.height();
    return new Size(
        side(Math.hypot(width * cos, height * sin), width),
        side(Math.hypot(width * sin, height * cos), height));
  }

  /** This template, turned and scaled. */
  TemplateWeights posed(Pose pose) {
    if (pose.equals(Pose.UPRIGHT)) {
      return this;
    }
    Size window = window(pose);
    Homography toUpright =
        Homography.similarity(
            centre(window), centre(size()), 1 / pose.scale(), Math.toRadians(pose.angle()));
    float[] turned = Warper.warp(weights, toUpright, window).plane(0);
    return new TemplateWeights(unit(window, turned, fading(window, PLATEAU)));
  }

  /** The weights as a filter for tiles, scaled for scoring. */
  PairedCorrelation.Filter filter(PairedCorrelation tiles) {
    double bound = bound();
    return tiles.filter(weights.plane(0), weights.width(), bound > 0 ? 1 / bound : 0);
  }

  /** The standard deviation of the scores that white noise gets. */
  double noiseDeviation() {
    return 1 / (bound() * Math.sqrt(new Emphasis(size()).total()));
  }

  /** |h / √w|, which bounds the product with any window of unit length under the emphasis w. */
  private double bound() {
    Emphasis emphasis = new Emphasis(size());
    float[] values = weights.plane(0);
    return Math.sqrt(
        IntStream.range(0, values.length)
            .mapToDouble(i -> values[i] * values[i] / emphasis.at(i))
            .sum());
  }

  private static int side(double length, int uprightSide) {
    int parity = uprightSide % 2;
    return Math.max(2 + parity, 2 * (int) Math.round((length - parity) / 2) + parity);
  }

  private static Point centre(Size size) {
    return new Point(size.width() / 2.0, size.height() / 2.0);
  }

  /** Takes out the sum, in the shape of the fading, and scales to unit length. */
  private static Frame unit(Size size, float[] values, float[] fading) {
    float excess = (float) (sum(values) / sum(fading));
    for (int i = 0; i < values.length; i++) {
      values[i] -= excess * fading[i];
    }
    double length = Math.sqrt(Vectors.dot(values, values));
    for (int i = 0; i < values.length && length > 0; i++) {
      values[i] = (float) (values[i] / length);
    }
    return new FloatFrame(size.width(), size.height(), values);
  }

  /** A Tukey window over the ellipse. */
  private static float[] fading(Size size, double plateau) {
    float[] fading = new float[size.pixels()];
    for (int y = 0; y < size.height(); y++) {
      double down = (2 * y + 1.0) / size.height() - 1;
      for (int x = 0; x < size.width(); x++) {
        double across = (2 * x + 1.0) / size.width() - 1;
        double past = (Math.sqrt(across * across + down * down) - plateau) / (1 - plateau);
        fading[y * size.width() + x] =
            (float) (1 + Math.cos(Math.PI * Math.max(0, Math.min(1, past)))) / 2;
      }
    }
    return fading;
  }

  private static double sum(float[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).sum();
  }
}
