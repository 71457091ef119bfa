package org.likeness.algebra;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * The Fourier transforms of one or more real planes of one size. Each keeps the horizontal
 * frequencies from 0 to width / 2, since the others are their conjugates. Bins run plane by plane,
 * then row by row. Nobody changes the arrays once the spectrum is shared.
 */
public record Spectrum(int width, int height, float[] real, float[] imaginary) {
  /** A spectrum of zeros. */
  public static Spectrum zeros(int width, int height, int planes) {
    int bins = planes * height * (width / 2 + 1);
    return new Spectrum(width, height, new float[bins], new float[bins]);
  }

  /** Zeros in this spectrum's shape. */
  public Spectrum blank() {
    return zeros(width, height, planes());
  }

  /** The number of bins in a row. */
  public int columns() {
    return width / 2 + 1;
  }

  public int bins() {
    return real.length;
  }

  public int planes() {
    return bins() / (columns() * height);
  }

  /** The squared magnitude of one bin. */
  public double power(int bin) {
    return (double) real[bin] * real[bin] + (double) imaginary[bin] * imaginary[bin];
  }

  /**
   * Each bin's weight in Parseval's identity: the sum of weight times power is the sum of the
   * squared pixels. A bin that also stands for its conjugate counts twice.
   */
  public double[] parsevalWeights() {
    double[] weights = new double[bins()];
    double single = 1.0 / width / height;
    Arrays.fill(weights, 2 * single);
    for (int row = 0; row < weights.length; row += columns()) {
      weights[row] = single;
      if (width % 2 == 0) {
        weights[row + width / 2] = single;
      }
    }
    return weights;
  }

  /** This spectrum with each bin multiplied by its gain. */
  public Spectrum times(IntToDoubleFunction gainOfBin) {
    Spectrum product = blank();
    for (int bin = 0; bin < real.length; bin++) {
      double gain = gainOfBin.applyAsDouble(bin);
      product.real[bin] = (float) (gain * real[bin]);
      product.imaginary[bin] = (float) (gain * imaginary[bin]);
    }
    return product;
  }

  /** Fills and returns {@code product}: Z·conj h, the spectrum of the correlation with a filter. */
  public Spectrum correlate(Spectrum filter, Spectrum product) {
    for (int bin = 0; bin < real.length; bin++) {
      product.real[bin] = real[bin] * filter.real[bin] + imaginary[bin] * filter.imaginary[bin];
      product.imaginary[bin] =
          imaginary[bin] * filter.real[bin] - real[bin] * filter.imaginary[bin];
    }
    return product;
  }

  /** A real vector, real parts first, with each bin multiplied by its gain. */
  public double[] asVector(double[] gains) {
    double[] vector = new double[2 * gains.length];
    for (int bin = 0; bin < gains.length; bin++) {
      vector[bin] = gains[bin] * real[bin];
      vector[gains.length + bin] = gains[bin] * imaginary[bin];
    }
    return vector;
  }
}
