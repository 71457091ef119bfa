package org.likeness.locate;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.likeness.algebra.Spectrum;
import org.likeness.filter.ClassSpectra;
import org.likeness.filter.FilterFormula;
import org.likeness.filter.TradeOff;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.locate.round.RoundFilter;
import org.likeness.locate.round.RoundLearner;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;

/**
 * How to build a {@link Locator}.
 *
 * @param symmetry null to try both kinds of filter, and keep the one that does better
 * @param formula that of a template
 * @param window that of a template; null to fit it to the objects
 * @param background pictures that hold no object
 */
@PublicApi
public record LocatorRecipe(
    @Nullable Symmetry symmetry,
    FilterFormula formula,
    TradeOff tradeOff,
    Lighting lighting,
    @Nullable Size window,
    List<? extends FrameSource> background) {
  /** The key of the design of round filters. */
  public static final String ROUND_METHOD = RoundFilter.METHOD;

  /** Its trade-off favours tolerance over a sharp peak. */
  public static final LocatorRecipe DEFAULT =
      new LocatorRecipe(
          null,
          new Tolerant("uotsdf", Map.of()),
          new TradeOff(0.5, 0, 1),
          Lighting.NONE,
          null,
          List.of());

  /** UOTSDF, whose plugin lies in a layer above this one. */
  private record Tolerant(String key, Map<String, String> options) implements FilterFormula {
    @Override
    public Spectrum design(ClassSpectra x) {
      return x.divided(x.own().mean(), x::tradedOff);
    }
  }

  public LocatorRecipe withSymmetry(Symmetry kind) {
    return new LocatorRecipe(kind, formula, tradeOff, lighting, window, background);
  }

  /** A recipe for a template of this formula. */
  public LocatorRecipe withFormula(FilterFormula other) {
    return new LocatorRecipe(Symmetry.NONE, other, tradeOff, lighting, window, background);
  }

  public LocatorRecipe withLighting(Lighting other) {
    return new LocatorRecipe(symmetry, formula, tradeOff, other, window, background);
  }

  /** Learns from the marks of one source or, if it has none, from each frame as one example. */
  public LocatorFit learn(FrameSource marked, Task task) {
    return learn(List.of(ExampleSource.of(marked)), task);
  }

  /** Learns from several sources, and from what else is known of them. */
  public LocatorFit learn(List<ExampleSource> sources, Task task) {
    return new LocatorLearner(this, new RoundLearner(1)).fit(sources, task);
  }
}
