package org.likeness.option;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import org.scijava.plugin.Parameter;

/** The numbers that an option takes. An empty bound is open. */
record NumberRange(boolean whole, String min, String max, double largest) {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d{1,30}(\\.\\d{0,340})?|\\.\\d{1,340})([eE][+-]?\\d{1,3})?");

  static NumberRange of(Class<?> type, Parameter parameter) {
    boolean whole =
        type == String.class
            ? parameter.stepSize().equals("1")
            : type != double.class && type != Double.class;
    double largest = !whole ? Double.MAX_VALUE : type == long.class ? 9e18 : Integer.MAX_VALUE;
    return new NumberRange(whole, parameter.min(), parameter.max(), largest);
  }

  /** The plain spelling of {@code text}, if it is such a number. Macros write 3 as 3.000 too. */
  Optional<String> read(String text) {
    if (!DECIMAL.matcher(text).matches()) {
      return Optional.empty();
    }
    BigDecimal number = new BigDecimal(text).stripTrailingZeros();
    boolean fits =
        !(whole && number.scale() > 0)
            && Math.abs(number.doubleValue()) <= largest
            && (min.isEmpty() || number.compareTo(new BigDecimal(min)) >= 0)
            && (max.isEmpty() || number.compareTo(new BigDecimal(max)) <= 0);
    return fits ? Optional.of(number.toPlainString()) : Optional.empty();
  }

  @Override
  public String toString() {
    String noun = whole ? "a whole number" : "a number";
    if (max.isEmpty()) {
      return min.isEmpty() ? noun : noun + " of at least " + min;
    }
    return noun + (min.isEmpty() ? " of at most " : " from " + min + " to ") + max;
  }
}
