package org.likeness.filter;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.likeness.algebra.Spectrum;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;

/**
 * What a filter is designed from. For each frequency, M is the mean of the examples' spectra X, D
 * their mean power, S their variance and C the power of the noise.
 *
 * @param own the moments of the examples, the true class t
 * @param others those of the false class f, where the formula asked for it
 * @param falseExamples the spectra of that class
 */
@PublicApi
public record ClassSpectra(
    List<Spectrum> examples,
    Moments own,
    Supplier<Moments> others,
    Supplier<List<Spectrum>> falseExamples,
    FilterDesign design,
    Task task) {
  /** C. */
  public double noise(int bin) {
    return design.noise().at(bin);
  }

  /** αC + βD + γS. */
  public double tradedOff(int bin) {
    TradeOff weights = design.tradeOff();
    return weights.alpha() * noise(bin)
        + weights.beta() * own.power(bin)
        + weights.gamma() * own.variance(bin);
  }

  /** h = T⁻¹X(X⁺T⁻¹X)⁻¹d·1, which gives every example a peak of 1. T gets the floor. */
  public Spectrum constrained(IntToDoubleFunction penalty) {
    return ConstrainedDesign.of(examples, bin -> penalty.applyAsDouble(bin) + design.floor(), task);
  }

  /** A quotient, bin by bin. The denominator gets the floor. */
  public Spectrum divided(Spectrum numerator, IntToDoubleFunction denominator) {
    return numerator.times(bin -> 1 / (denominator.applyAsDouble(bin) + design.floor()));
  }
}
