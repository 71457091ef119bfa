package org.likeness.locate.template;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.algebra.Vectors;
import org.likeness.filter.FilterDesign;
import org.likeness.filter.FilterFormula;
import org.likeness.filter.FilterInput;
import org.likeness.filter.FilterPictures;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.filter.TradeOff;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.locate.marked.HitTally;
import org.likeness.locate.marked.MarkedPiece;
import org.likeness.locate.marked.PeakScores;
import org.likeness.locate.marked.PictureSample;
import org.likeness.locate.marked.TestedFilter;
import org.likeness.locate.scan.BandScan;
import org.likeness.locate.scan.ObjectFilter;
import org.likeness.locate.scan.Peak;
import org.likeness.locate.scan.PeakSuppression;
import org.likeness.task.Task;

/** Designs a template by the formula of a correlation filter, and learns its threshold. */
public final class TemplateDesign {
  /**
   * Far above that of recognition. A search meets millions of windows of noise, and a filter that
   * amplifies the frequencies which the objects lack would score those as high as the objects.
   */
  private static final double FLOOR = 0.5;

  private static final int FOLDS = 5;
  private static final int MOST_COMPARED = 50;

  /** How far the threshold is expected to be from the widest gap, once mistakes are known. */
  private static final double THRESHOLD_DEVIATION = 0.05;

  private final TemplateExamples examples;
  private final PictureSample background;
  private final FilterDesign design;
  private final Task task;
  private final List<Spectrum> spectra;
  private final List<Spectrum> others = new ArrayList<>();
  private final Spectrum filter;

  /**
   * Designs the filter.
   *
   * @param background pictures with no object. They give the noise spectrum and the false class,
   *     which otherwise are white noise and the marked pictures at large
   */
  public TemplateDesign(
      TemplateExamples examples,
      PictureSample background,
      FilterFormula formula,
      TradeOff tradeOff,
      Task task) {
    this.examples = examples;
    this.background = background;
    this.task = task;
    Size window = examples.window();
    spectra =
        spectra(task.map("Cutting examples", examples.patches(), patch -> patch.chip(window)));
    List<Spectrum> noise = spectra(background.chips(window));
    if (formula.contrastsClasses()) {
      others.addAll(
          noise.isEmpty() ? unlikeExamples(spectra(examples.scenery().chips(window))) : noise);
      others.addAll(
          spectra(examples.negatives().stream().map(patch -> patch.chip(window)).toList()));
    }
    design =
        new FilterDesign(
            formula,
            tradeOff,
            noise.isEmpty() ? NoiseSpectrum.WHITE : NoiseSpectrum.of(noise),
            FLOOR);
    filter = design.filter(spectra, others, task);
  }

  /** The examples' mean and variance, and the template. */
  public FilterPictures pictures() {
    FilterPictures pictures = FilterPictures.of(spectra, filter);
    return new FilterPictures(
        pictures.mean(), pictures.variance(), TemplateWeights.of(filter).weights());
  }

  /** The filter, unless the examples have nothing in common. */
  public Optional<TestedFilter> tested(List<MarkedPiece> pieces) {
    TemplateFilter detector = new TemplateFilter(TemplateWeights.of(filter), examples.object());
    double[] heldOut = crossValidate(some -> TemplateWeights.of(design.filter(some, others, task)));
    if (heldOut[heldOut.length / 2] <= 0) {
      return Optional.empty();
    }
    double gap =
        TemplateThreshold.of(
            heldOut,
            scores(detector, examples.scenery()).toArray(),
            scores(detector, background).max().orElse(0),
            detector.template());
    List<List<Peak>> peaks = peaks(detector, pieces.stream().map(MarkedPiece::pixels).toList());
    Size object = examples.object();
    PeakScores evidence =
        new PeakScores(
            pieces, peaks, HitTally.TOLERANCE * Math.min(object.width(), object.height()));
    double threshold =
        evidence.knowsOthers()
            ? evidence.threshold(score -> -Math.pow((score - gap) / THRESHOLD_DEVIATION, 2) / 2)
            : gap;
    return Optional.of(
        new TestedFilter(
            design.kind().key(), detector, object, threshold, heldOut, peaks, evidence));
  }

  private List<Spectrum> spectra(List<Frame> chips) {
    Fourier fourier = new Fourier(examples.window().width(), examples.window().height());
    return task.map(
        "Computing spectra",
        chips,
        chip -> FilterInput.PIXELS.spectrum(TemplateWeights.faded(chip), fourier));
  }

  /** A window at a random place may hold an object or part of one, which would shift the peak. */
  private List<Spectrum> unlikeExamples(List<Spectrum> windows) {
    ToDoubleFunction<Spectrum> likeness =
        window ->
            spectra.stream()
                .limit(MOST_COMPARED)
                .mapToDouble(
                    one ->
                        Vectors.dot(one.real(), window.real())
                            + Vectors.dot(one.imaginary(), window.imaginary()))
                .sum();
    double usual =
        spectra.stream().limit(MOST_COMPARED).mapToDouble(likeness).average().orElseThrow();
    return windows.stream().filter(window -> likeness.applyAsDouble(window) < usual / 4).toList();
  }

  /** A lone example is scored by its own filter. */
  private double[] crossValidate(Function<List<Spectrum>, TemplateWeights> designOf) {
    int count = spectra.size();
    List<TemplateWeights> templates =
        task.map(
            "Designing filters",
            IntStream.range(0, Math.min(FOLDS, count)).boxed().toList(),
            fold ->
                designOf.apply(
                    IntStream.range(0, count)
                        .filter(i -> count == 1 || i % FOLDS != fold)
                        .mapToObj(spectra::get)
                        .toList()));
    double[] scores = new double[count];
    task.forEach(
        "Cross-validating",
        count,
        i -> scores[i] = examples.patches().get(i).score(templates.get(i % FOLDS), task));
    Arrays.sort(scores);
    return scores;
  }

  private DoubleStream scores(ObjectFilter detector, PictureSample sample) {
    return peaks(detector, sample.views()).stream().flatMap(List::stream).mapToDouble(Peak::score);
  }

  private List<List<Peak>> peaks(ObjectFilter detector, List<Frame> views) {
    return task.map(
        "Searching the pictures",
        views,
        view ->
            detector.distinct(
                BandScan.upright(view, detector, task).peaks(Double.MIN_NORMAL),
                PeakSuppression.SPACING,
                task));
  }
}
