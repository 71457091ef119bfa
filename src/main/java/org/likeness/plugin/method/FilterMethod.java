package org.likeness.plugin.method;

import java.util.List;
import org.likeness.descriptor.Descriptor;
import org.likeness.filter.FilterDesign;
import org.likeness.filter.FilterFormula;
import org.likeness.filter.FilterInput;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.filter.Scoring;
import org.likeness.filter.TradeOff;
import org.likeness.method.Learner;
import org.likeness.method.filter.FilterLearner;
import org.likeness.method.filter.FilterScorer;
import org.likeness.plugin.MethodPlugin;
import org.likeness.task.PublicApi;
import org.scijava.plugin.Parameter;

/** A correlation filter. Its formula alone makes it a method of recognising and of locating. */
@PublicApi
public abstract class FilterMethod extends MethodPlugin implements FilterFormula {
  private static final String BINARY_PLANES = "lbp";

  @Parameter(
      label = "Scoring",
      description =
          "How a correlation plane is scored: whole-plane PSR, sidelobe PSR, or the distance of the original DCCF.")
  private Scoring scoring = Scoring.PLANE;

  @Parameter(
      label = "Alpha",
      description = "For mmcf and the otsdf family: the weight of noise tolerance.",
      min = "0")
  private double alpha = TradeOff.DEFAULT.alpha();

  @Parameter(
      label = "Beta",
      description = "For mmcf and the otsdf family: the weight of a sharp peak.",
      min = "0")
  private double beta = TradeOff.DEFAULT.beta();

  @Parameter(
      label = "Gamma",
      description = "For mmcf and the otsdf family: the weight of distortion tolerance.",
      min = "0")
  private double gamma = TradeOff.DEFAULT.gamma();

  @Override
  public final Learner learner(Descriptor descriptor) {
    return new FilterLearner(
        new FilterDesign(this, new TradeOff(alpha, beta, gamma), NoiseSpectrum.WHITE),
        scoring,
        descriptor.key().equals(BINARY_PLANES) ? FilterInput.BINARY_PLANES : FilterInput.PIXELS);
  }

  @Override
  public final List<String> descriptors() {
    return List.of(FilterScorer.PIXELS, BINARY_PLANES);
  }

  @Override
  public final boolean needsEvenLighting() {
    return true;
  }

  @Override
  public List<String> references() {
    return List.of(
        "Vijaya Kumar, Mahalanobis and Juday 2005. Correlation pattern recognition. Cambridge University Press.");
  }
}
