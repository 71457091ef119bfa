package org.likeness.filter;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.likeness.algebra.Spectrum;
import org.likeness.task.Task;

/**
 * A kind of filter with its options. It designs from spectra that {@link FilterInput} made.
 *
 * @param floor added to every denominator. Pictures of unit length have a mean power of 1, so it is
 *     relative
 */
public record FilterDesign(
    FilterFormula kind, TradeOff tradeOff, NoiseSpectrum noise, double floor) {
  /** The floor for recognition: just enough that no division can fail. */
  static final double FLOOR = 1e-3;

  /** A design for recognition. */
  public FilterDesign(FilterFormula kind, TradeOff tradeOff, NoiseSpectrum noise) {
    this(kind, tradeOff, noise, FLOOR);
  }

  /** The filter of at least one example. Only some kinds read the others, which may be none. */
  public Spectrum filter(List<Spectrum> examples, List<Spectrum> others, Task task) {
    Moments falseClass = others.isEmpty() ? new Moments(examples.get(0)) : Moments.of(others);
    return filter(examples, trueClass -> falseClass, () -> others, task);
  }

  /**
   * A bank with one filter for each class, none of them empty; a filter's false class is all the
   * other classes. The cost is linear in the number of examples, unless the formula reads the false
   * ones.
   */
  public FilterBank bank(List<List<Spectrum>> classes, Scoring scoring, Task task) {
    kind.check(scoring);
    if (scoring == Scoring.DISTANCE) {
      List<Moments> moments = task.map("Designing filters", classes, Moments::of);
      List<Spectrum> means = moments.stream().map(Moments::mean).toList();
      return FilterBank.byDistance(means, DistanceTransform.power(moments, floor, task));
    }
    Moments all =
        kind.contrastsClasses()
            ? Moments.of(classes.stream().flatMap(List::stream).toList())
            : new Moments(classes.get(0).get(0));
    return FilterBank.byRatio(
        task.map(
            "Designing filters",
            IntStream.range(0, classes.size()).boxed().toList(),
            i -> filter(classes.get(i), all::without, () -> allBut(classes, i), task)),
        scoring);
  }

  private static List<Spectrum> allBut(List<List<Spectrum>> classes, int own) {
    return IntStream.range(0, classes.size())
        .filter(i -> i != own)
        .mapToObj(classes::get)
        .flatMap(List::stream)
        .toList();
  }

  private Spectrum filter(
      List<Spectrum> examples,
      UnaryOperator<Moments> falseClassOf,
      Supplier<List<Spectrum>> falseExamples,
      Task task) {
    Moments own = Moments.of(examples);
    return kind.design(
        new ClassSpectra(examples, own, () -> falseClassOf.apply(own), falseExamples, this, task));
  }
}
