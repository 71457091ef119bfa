package org.likeness.filter;

import java.util.ArrayList;
import java.util.List;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.algebra.Vectors;

/**
 * Zero-aliasing designs (Fernandez et al. 2015). The others measure D and S by circular
 * correlation, in which the two sides of a picture meet. Here the examples are padded to twice
 * their size, and the filter is held to zero in the padding. T = αC + βD + γS is then no longer
 * diagonal, so conjugate gradients take the place of a division.
 */
public final class ZeroAliasingDesign {
  private static final int MOST_STEPS = 300;
  private static final double TOLERANCE = 1e-4;

  private final ClassSpectra x;
  private final Fourier plain;
  private final Fourier padded;
  private final Moments moments;

  /** Prepares the designs for one class. */
  public ZeroAliasingDesign(ClassSpectra x) {
    this.x = x;
    Spectrum shape = x.examples().get(0);
    plain = new Fourier(shape.width(), shape.height());
    padded = new Fourier(2 * shape.width(), 2 * shape.height());
    moments = new Moments(pad(plain.inverse(shape)));
    x.examples().forEach(example -> moments.add(pad(plain.inverse(example))));
  }

  /** T⁻¹m, for the mean example m. */
  public Spectrum unconstrained() {
    float[] mean = plain.inverse(x.own().mean());
    return minimize(new float[mean.length], mean, List.of());
  }

  /** The filter of least hᵀTh that gives every example a peak of 1. */
  public Spectrum constrained() {
    // The circular design meets the constraints, and steps across all the examples keep them met.
    float[] start = plain.inverse(x.constrained(x::tradedOff));
    List<float[]> basis = new ArrayList<>();
    for (Spectrum example : x.examples()) {
      x.task().checkCancelled();
      float[] rest = across(basis, across(basis, plain.inverse(example)));
      double length = Math.sqrt(Vectors.dot(rest, rest));
      if (length > TOLERANCE) {
        float[] unit = new float[rest.length];
        Vectors.addScaled(unit, rest, (float) (1 / length));
        basis.add(unit);
      }
    }
    return minimize(start, new float[start.length], basis);
  }

  /** Lowers ½hᵀTh − targetᵀh, by steps that are at right angles to the basis. */
  private Spectrum minimize(float[] filter, float[] target, List<float[]> basis) {
    float[] residual = target.clone();
    Vectors.addScaled(residual, penalty(filter), -1);
    double goal = TOLERANCE * TOLERANCE * Vectors.dot(residual, residual);
    float[] direction = across(basis, residual).clone();
    double slope = Vectors.dot(residual, residual);
    for (int step = 0; step < MOST_STEPS && slope > goal; step++) {
      x.task().checkCancelled();
      float[] change = across(basis, penalty(direction));
      float stride = (float) (slope / Vectors.dot(direction, change));
      Vectors.addScaled(filter, direction, stride);
      Vectors.addScaled(residual, change, -stride);
      double nextSlope = Vectors.dot(residual, residual);
      float[] next = residual.clone();
      Vectors.addScaled(next, direction, (float) (nextSlope / slope));
      direction = next;
      slope = nextSlope;
    }
    return plain.forward(filter);
  }

  /** Th. Noise has no edges, so its part stays circular. */
  private float[] penalty(float[] filter) {
    TradeOff weights = x.design().tradeOff();
    float[] sum =
        plain.inverse(
            plain
                .forward(filter)
                .times(bin -> weights.alpha() * x.noise(bin) + x.design().floor()));
    float[] wide =
        padded.inverse(
            pad(filter)
                .times(
                    bin ->
                        weights.beta() * moments.power(bin)
                            + weights.gamma() * moments.variance(bin)));
    for (int i = 0; i < sum.length; i++) {
      sum[i] += wide[inPadded(i)];
    }
    return sum;
  }

  private Spectrum pad(float[] planes) {
    float[] wide = new float[4 * planes.length];
    for (int i = 0; i < planes.length; i += plain.width()) {
      System.arraycopy(planes, i, wide, inPadded(i), plain.width());
    }
    return padded.forward(wide);
  }

  private int inPadded(int index) {
    int row = index / plain.width();
    return (row + row / plain.height() * plain.height()) * padded.width() + index % plain.width();
  }

  /** Takes from a vector its parts along an orthonormal basis, and returns it. */
  private static float[] across(List<float[]> basis, float[] vector) {
    basis.forEach(unit -> Vectors.addScaled(vector, unit, (float) -Vectors.dot(vector, unit)));
    return vector;
  }
}
