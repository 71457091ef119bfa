package org.likeness.filter;

import java.util.stream.DoubleStream;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * The weights of T = αC + βD + γS in OTSDF and UOTSDF.
 *
 * @param alpha tolerance of noise
 * @param beta sharpness of the peak
 * @param gamma tolerance of the differences among the examples
 */
public record TradeOff(double alpha, double beta, double gamma) {
  public static final TradeOff DEFAULT = new TradeOff(1, 1, 0);

  private static final double LARGEST_WEIGHT = 1e6;

  public TradeOff {

    if (!DoubleStream.of(alpha, beta, gamma).allMatch(w -> w >= 0 && w <= LARGEST_WEIGHT)) {
      throw new UsageException(
          Text.format(
              "alpha, beta and gamma cannot be %s, %s and %s. Give each a value from 0 to %.0f.",
              alpha, beta, gamma, LARGEST_WEIGHT));
    }
  }
}
