package org.likeness.testing;

import java.util.List;
import java.util.Map;
import org.likeness.descriptor.Descriptor;
import org.likeness.filter.FilterDesign;
import org.likeness.filter.FilterFormula;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.filter.TradeOff;
import org.likeness.method.Method;
import org.likeness.recognizer.Plugins;
import org.likeness.recognizer.Settings;

/** The installed plugins, for tests that hold all of a kind to one contract. */
public final class Installed {
  /** A {@code MethodSource} of every method's key. */
  public static final String METHODS = "org.likeness.testing.Installed#methods";

  /** A {@code MethodSource} of every filter. */
  public static final String FILTERS = "org.likeness.testing.Installed#filters";

  private Installed() {}

  public static List<String> methods() {
    return Plugins.installed().descriptions(Method.class).keySet().stream()
        .filter(key -> !key.equals("auto"))
        .toList();
  }

  public static List<FilterFormula> filters() {
    return Plugins.installed().descriptions(FilterFormula.class).keySet().stream()
        .map(Installed::filter)
        .toList();
  }

  public static FilterFormula filter(String key) {
    return Plugins.installed().create(FilterFormula.class, "method", key, Map.of());
  }

  public static Descriptor descriptor(String key) {
    return Settings.AUTO.descriptor(key);
  }

  /** A filter's default design, with white noise. */
  public static FilterDesign design(FilterFormula kind) {
    return new FilterDesign(kind, TradeOff.DEFAULT, NoiseSpectrum.WHITE);
  }
}
