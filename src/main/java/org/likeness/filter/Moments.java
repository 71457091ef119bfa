package org.likeness.filter;

import java.util.List;
import org.likeness.algebra.Spectrum;

/** The mean M, mean power D and variance S of a class's spectra, bin by bin; zeros if empty. */
public final class Moments {
  private final Spectrum shape;
  private final double[] realSum;
  private final double[] imaginarySum;
  private final double[] powerSum;
  private int count;

  /** The moments of no spectra, in the shape of the given one. */
  Moments(Spectrum shape) {
    this.shape = shape;
    realSum = new double[shape.bins()];
    imaginarySum = new double[shape.bins()];
    powerSum = new double[shape.bins()];
  }

  static Moments of(List<Spectrum> spectra) {
    Moments moments = new Moments(spectra.get(0));
    spectra.forEach(moments::add);
    return moments;
  }

  /** The moments of the spectra that are here but not in {@code part}, without visiting them. */
  Moments without(Moments part) {
    Moments rest = new Moments(shape);
    rest.count = count - part.count;
    for (int bin = 0; bin < powerSum.length; bin++) {
      rest.realSum[bin] = realSum[bin] - part.realSum[bin];
      rest.imaginarySum[bin] = imaginarySum[bin] - part.imaginarySum[bin];
      rest.powerSum[bin] = powerSum[bin] - part.powerSum[bin];
    }
    return rest;
  }

  public Spectrum mean() {
    return meanLess(new Moments(shape));
  }

  /** This class's mean less another's. */
  public Spectrum meanLess(Moments other) {
    Spectrum gap = shape.blank();
    for (int bin = 0; bin < powerSum.length; bin++) {
      gap.real()[bin] = (float) (mean(realSum[bin]) - other.mean(other.realSum[bin]));
      gap.imaginary()[bin] =
          (float) (mean(imaginarySum[bin]) - other.mean(other.imaginarySum[bin]));
    }
    return gap;
  }

  public double power(int bin) {
    return mean(powerSum[bin]);
  }

  public double variance(int bin) {
    double real = mean(realSum[bin]);
    double imaginary = mean(imaginarySum[bin]);
    return Math.max(0, power(bin) - (real * real + imaginary * imaginary));
  }

  private double mean(double sum) {
    return count == 0 ? 0 : sum / count;
  }

  void add(Spectrum spectrum) {
    count++;
    for (int bin = 0; bin < powerSum.length; bin++) {
      realSum[bin] += spectrum.real()[bin];
      imaginarySum[bin] += spectrum.imaginary()[bin];
      powerSum[bin] += spectrum.power(bin);
    }
  }
}
