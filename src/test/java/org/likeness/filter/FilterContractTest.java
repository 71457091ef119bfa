package org.likeness.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.algebra.Vectors;
import org.likeness.task.Task;
import org.likeness.testing.Direct;
import org.likeness.testing.Installed;

/** What every kind of filter promises. */
class FilterContractTest {
  private static final int WIDTH = 24;
  private static final int HEIGHT = 23;
  private static final List<FilterFormula> CONSTRAINED =
      List.of(
          Installed.filter("ecp"),
          Installed.filter("mvsdf"),
          Installed.filter("mace"),
          Installed.filter("otsdf"));

  private final Task task = Task.silent();
  private final Fourier fourier = new Fourier(WIDTH, HEIGHT);
  private final List<Spectrum> examples = takes(1, 0, 4);
  private final List<Spectrum> others =
      Stream.concat(takes(2, 0, 3).stream(), takes(3, 0, 3).stream()).toList();

  static List<FilterFormula> constrained() {
    return Stream.concat(CONSTRAINED.stream(), Stream.of(Installed.filter("zaotsdf"))).toList();
  }

  @ParameterizedTest
  @MethodSource("constrained")
  void constraintsAreMetEvenWithDuplicates(FilterFormula kind) {
    List<Spectrum> repeated = Stream.concat(examples.stream(), examples.stream().limit(2)).toList();
    Spectrum filter = coloured(kind).filter(repeated, others, task);
    for (Spectrum example : examples) {
      assertThat(plane(example, filter)[0]).isCloseTo(1, within(1e-4));
    }
  }

  @Test
  void eachConstrainedFilterIsBestByItsOwnMeasure() {
    NoiseSpectrum noise = coloured(Installed.filter("mvsdf")).noise();
    assertThat(
            least(
                h ->
                    examples.stream()
                        .mapToDouble(x -> Math.pow(Direct.rootMeanSquare(plane(x, h)), 2))
                        .sum()))
        .isEqualTo(Installed.filter("mace"));
    assertThat(least(h -> energy(h, bin -> 1))).isEqualTo(Installed.filter("ecp"));
    assertThat(least(h -> energy(h, noise::at))).isEqualTo(Installed.filter("mvsdf"));
    Moments moments = Moments.of(examples);
    TradeOff weights = coloured(Installed.filter("otsdf")).tradeOff();
    assertThat(
            least(
                h ->
                    energy(
                        h,
                        bin ->
                            weights.alpha() * noise.at(bin)
                                + weights.beta() * moments.power(bin)
                                + weights.gamma() * moments.variance(bin))))
        .isEqualTo(Installed.filter("otsdf"));
  }

  @ParameterizedTest
  @MethodSource(Installed.FILTERS)
  void thePeakFollowsAShift(FilterFormula kind) {
    float[] picture = picture(1, 9);
    float[] shifted = new float[picture.length];
    for (int i = 0; i < picture.length; i++) {
      shifted[(i / WIDTH + 20) % HEIGHT * WIDTH + (i + 5) % WIDTH] = picture[i];
    }
    double[] plane = plane(spectrum(shifted), coloured(kind).filter(examples, others, task));
    assertThat(peakOf(plane)).isEqualTo(20 * WIDTH + 5);
  }

  @ParameterizedTest
  @MethodSource(Installed.FILTERS)
  void bothRatiosEqualThoseOfDirectCorrelation(FilterFormula kind) {
    Spectrum filter = coloured(kind).filter(examples, others, task);
    Spectrum probe = spectrum(picture(1, 9));
    double[] plane = plane(probe, filter);
    int peak = peakOf(plane);
    double[] sidelobes =
        IntStream.range(0, 21 * 21)
            .filter(i -> Math.abs(i % 21 - 10) > 2 || Math.abs(i / 21 - 10) > 2)
            .mapToDouble(
                i ->
                    plane[
                        Math.floorMod(peak / WIDTH + i / 21 - 10, HEIGHT) * WIDTH
                            + Math.floorMod(peak + i % 21 - 10, WIDTH)])
            .toArray();
    assertThat(score(probe, filter, Scoring.PLANE))
        .isCloseTo(ratio(plane[peak], plane), within(1e-3));
    assertThat(score(probe, filter, Scoring.SIDELOBE))
        .isCloseTo(ratio(plane[peak], sidelobes), within(1e-3));
  }

  @ParameterizedTest
  @MethodSource(Installed.FILTERS)
  void oneDuplicatedBlankOrMoreImagesThanPixelsGiveASoundFilter(FilterFormula kind) {
    FilterDesign design = Installed.design(kind);
    Spectrum one = examples.get(0);
    for (List<Spectrum> few :
        List.of(List.of(one), List.of(one, one, one), List.of(one, one.blank()))) {
      Spectrum filter = design.filter(few, List.of(), task);
      assertThat(score(one, filter, Scoring.PLANE))
          .isFinite()
          .isGreaterThan(score(others.get(0), filter, Scoring.PLANE));
      assertThat(score(one.blank(), filter, Scoring.SIDELOBE)).isZero();
    }
    assertThat(score(one, design.filter(List.of(one.blank()), List.of(), task), Scoring.PLANE))
        .isZero();
    Fourier tiny = new Fourier(3, 2);
    Random random = new Random(4);
    List<Spectrum> many =
        Stream.generate(() -> FilterInput.PIXELS.spectrum(Direct.noise(random, 6), tiny))
            .limit(40)
            .toList();
    assertThat(score(many.get(0), design.filter(many, many.subList(0, 9), task), Scoring.SIDELOBE))
        .isBetween(0.1, Math.sqrt(6));
  }

  @ParameterizedTest
  @MethodSource(Installed.FILTERS)
  void aBankEqualsItsFiltersDesignedOneByOne(FilterFormula kind) {
    FilterBank bank =
        coloured(kind)
            .bank(
                List.of(examples, others.subList(0, 3), others.subList(3, 6)), Scoring.PLANE, task);
    Spectrum probe = spectrum(picture(1, 9));
    double[] scores = bank.score(List.of(probe), task)[0];
    assertThat(scores[0])
        .isCloseTo(
            score(probe, coloured(kind).filter(examples, others, task), Scoring.PLANE),
            within(1e-4))
        .isGreaterThan(Math.max(scores[1], scores[2]));
  }

  @Test
  void aScoreDoesNotDependOnTheOtherFiltersOrProbes() {
    List<Spectrum> filters = takes(1, 0, 230);
    double[][] together =
        FilterBank.byRatio(filters, Scoring.PLANE).score(filters.subList(0, 11), task);
    assertThat(together[10][229])
        .isEqualTo(score(filters.get(10), filters.get(229), Scoring.PLANE));
  }

  @Test
  void mmcfGivesEachExampleTheMultiplierThatItsSlackCallsFor() {
    // With T = 1 the optimum is h = Σ ±ξx / softness: the condition of Karush, Kuhn and Tucker.
    List<Spectrum> near = takes(1, 20, 23);
    List<Spectrum> wrong = Stream.concat(near.stream(), others.stream()).toList();
    Spectrum filter =
        new FilterDesign(Installed.filter("mmcf"), new TradeOff(1, 0, 0), NoiseSpectrum.WHITE, 0)
            .filter(examples, wrong, task);
    float[] expected = new float[WIDTH * HEIGHT];
    for (Spectrum one : Stream.concat(examples.stream(), wrong.stream()).toList()) {
      double peak = plane(one, filter)[0];
      double slack = examples.contains(one) ? Math.max(0, 1 - peak) : -Math.max(0, peak);
      Vectors.addScaled(expected, fourier.inverse(one), (float) (slack / MarginDesign.SOFTNESS));
    }
    assertThat(fourier.inverse(filter)).containsExactly(expected, within(1e-3f));
    assertThat(plane(near.get(0), filter)[0]).isLessThan(plane(examples.get(0), filter)[0] - 0.2);
  }

  @Test
  void zeroAliasingFiltersAreTheBestByLinearCorrelation() {
    Function<String, Spectrum> design =
        key ->
            new FilterDesign(Installed.filter(key), new TradeOff(0.1, 1, 0), NoiseSpectrum.WHITE, 0)
                .filter(examples, others, task);
    Spectrum mean = Moments.of(examples).mean();
    ToDoubleFunction<Spectrum> cost = h -> linearEnergy(h) + 0.1 * energy(h, bin -> 1);
    ToDoubleFunction<Spectrum> ratio = h -> Math.pow(plane(mean, h)[0], 2) / cost.applyAsDouble(h);
    assertThat(cost.applyAsDouble(design.apply("zaotsdf")))
        .isLessThan(0.97 * cost.applyAsDouble(design.apply("otsdf")));
    Spectrum best = design.apply("zauotsdf");
    assertThat(ratio.applyAsDouble(best))
        .isGreaterThan(1.03 * ratio.applyAsDouble(design.apply("uotsdf")));
    // Th = m gives hᵀTh = hᵀm.
    assertThat(cost.applyAsDouble(best)).isCloseTo(plane(mean, best)[0], within(1e-3));
  }

  /** The examples' mean energy over all shifts, with zeros past their edges. */
  private double linearEnergy(Spectrum filter) {
    Function<Spectrum, float[]> padded =
        spectrum -> {
          float[] picture = fourier.inverse(spectrum);
          float[] wide = new float[4 * picture.length];
          IntStream.range(0, HEIGHT)
              .forEach(y -> System.arraycopy(picture, y * WIDTH, wide, 2 * y * WIDTH, WIDTH));
          return wide;
        };
    return examples.stream()
            .flatMapToDouble(
                x ->
                    Arrays.stream(
                        Direct.correlation(
                            padded.apply(x), padded.apply(filter), 2 * WIDTH, 2 * HEIGHT)))
            .map(value -> value * value)
            .sum()
        / examples.size();
  }

  @Test
  void mdtcHasTheLargestRatioOfFalseToTrueEnergy() {
    Moments own = Moments.of(examples);
    Moments rest = Moments.of(others);
    ToDoubleFunction<Spectrum> ratio =
        h ->
            (energy(h, rest::variance)
                    + WIDTH * HEIGHT * Math.pow(plane(own.meanLess(rest), h)[0], 2))
                / energy(h, bin -> own.variance(bin) + FilterDesign.FLOOR);
    Spectrum best = coloured(Installed.filter("mdtc")).filter(examples, others, task);
    Random random = new Random(5);
    for (int trial = 0; trial < 5; trial++) {
      assertThat(ratio.applyAsDouble(best.times(bin -> 1 + 0.05 * random.nextGaussian())))
          .isLessThan(ratio.applyAsDouble(best));
    }
    assertThat(
            ratio.applyAsDouble(coloured(Installed.filter("mmdtc")).filter(examples, others, task)))
        .isLessThan(ratio.applyAsDouble(best));
  }

  @Test
  void theDistanceIsThatOfTheBestShiftAfterTheTwoClassTransform() {
    FilterBank bank =
        Installed.design(Installed.filter("dccf"))
            .bank(List.of(examples, others), Scoring.DISTANCE, task);
    Moments own = Moments.of(examples);
    Moments rest = Moments.of(others);
    Spectrum transform =
        own.meanLess(rest)
            .times(bin -> 1 / ((own.variance(bin) + rest.variance(bin)) / 2 + FilterDesign.FLOOR));
    double scale =
        (energy(own.mean(), transform::power) + energy(rest.mean(), transform::power)) / 2;
    Spectrum probe = spectrum(picture(1, 9));
    float[] seen = fourier.inverse(probe.correlate(transform, probe.blank()));
    float[] mean = fourier.inverse(own.mean().correlate(transform, probe.blank()));
    double distance =
        IntStream.range(0, seen.length).mapToDouble(i -> Math.pow(seen[i] - mean[i], 2)).sum()
            / scale;
    double[] scores = bank.score(List.of(probe), task)[0];
    assertThat(scores[0]).isCloseTo(-distance, within(1e-4)).isGreaterThan(scores[1]);
  }

  @Test
  void binaryPlanesIgnoreAnyRisingChangeOfBrightness() {
    float[] picture = picture(1, 0);
    float[] bent = picture.clone();
    for (int i = 0; i < bent.length; i++) {
      bent[i] = (float) Math.exp(bent[i] / 2);
    }
    Spectrum planes = FilterInput.BINARY_PLANES.spectrum(picture, fourier);
    assertThat(planes.planes()).isEqualTo(8);
    assertThat(energy(planes, bin -> 1)).isCloseTo(1, within(1e-5));
    assertThat(FilterInput.BINARY_PLANES.spectrum(bent, fourier).real()).isEqualTo(planes.real());
  }

  private FilterFormula least(ToDoubleFunction<Spectrum> measure) {
    return Collections.min(
        CONSTRAINED,
        Comparator.comparingDouble(
            kind -> measure.applyAsDouble(coloured(kind).filter(examples, others, task))));
  }

  private FilterDesign coloured(FilterFormula kind) {
    return new FilterDesign(kind, new TradeOff(0.5, 1, 0.7), NoiseSpectrum.of(others));
  }

  private double score(Spectrum probe, Spectrum filter, Scoring scoring) {
    return FilterBank.byRatio(List.of(filter), scoring).score(List.of(probe), task)[0][0];
  }

  private double[] plane(Spectrum probe, Spectrum filter) {
    return Direct.correlation(fourier.inverse(probe), fourier.inverse(filter), WIDTH, HEIGHT);
  }

  private List<Spectrum> takes(int pattern, int from, int to) {
    return IntStream.range(from, to).mapToObj(take -> spectrum(picture(pattern, take))).toList();
  }

  private Spectrum spectrum(float[] picture) {
    return FilterInput.PIXELS.spectrum(picture, fourier);
  }

  private static float[] picture(int pattern, int take) {
    float[] picture = Direct.noise(new Random(7919L * pattern), WIDTH * HEIGHT);
    float[] noise = Direct.noise(new Random(104_729L * pattern + 31L * take), picture.length);
    for (int i = 0; i < picture.length; i++) {
      picture[i] += 0.3f * noise[i];
    }
    return picture;
  }

  private static double energy(Spectrum spectrum, IntToDoubleFunction gain) {
    double[] weights = spectrum.parsevalWeights();
    return IntStream.range(0, weights.length)
        .mapToDouble(bin -> weights[bin] * gain.applyAsDouble(bin) * spectrum.power(bin))
        .sum();
  }

  private static int peakOf(double[] plane) {
    return IntStream.range(0, plane.length)
        .boxed()
        .max(Comparator.comparingDouble(i -> plane[i]))
        .orElseThrow();
  }

  private static double ratio(double peak, double[] values) {
    double mean = Arrays.stream(values).average().orElseThrow();
    return (peak - mean)
        / Direct.rootMeanSquare(Arrays.stream(values).map(value -> value - mean).toArray());
  }
}
