package org.likeness.method.filter;

import java.util.Objects;
import org.likeness.filter.Scoring;
import org.likeness.filter.TradeOff;

/** The options of the correlation filters; alpha, beta and gamma are those of {@link TradeOff}. */
public record FilterTuning(Scoring scoring, double alpha, double beta, double gamma) {
  public static final FilterTuning DEFAULT =
      new FilterTuning(
          Scoring.PLANE,
          TradeOff.DEFAULT.alpha(),
          TradeOff.DEFAULT.beta(),
          TradeOff.DEFAULT.gamma());

  public FilterTuning {
    Objects.requireNonNull(scoring, "scoring");
    TradeOff.check(alpha, beta, gamma);
  }

  /** The three weights as one value. */
  public TradeOff tradeOff() {
    return new TradeOff(alpha, beta, gamma);
  }
}
