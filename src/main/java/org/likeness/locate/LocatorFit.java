package org.likeness.locate;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.filter.FilterDesign;
import org.likeness.filter.FilterFormula;
import org.likeness.filter.FilterInput;
import org.likeness.filter.FilterPictures;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.filter.TradeOff;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

/**
 * The outcome of building a locator.
 *
 * @param heldOut each example's score from a filter that was designed without it, in rising order;
 *     a lone example is scored by its own filter
 */
public record LocatorFit(
    FilterFormula kind, Locator locator, FilterPictures pictures, double[] heldOut) {
  /** UOTSDF's weights for locating, where tolerance matters more than a sharp peak. */
  public static final TradeOff TRADE_OFF = new TradeOff(0.5, 0, 1);

  /**
   * Far above that of recognition. A search meets millions of windows of noise, and a filter that
   * amplifies the frequencies which the objects lack would score those as high as the objects.
   */
  private static final double FLOOR = 0.5;

  private static final int FOLDS = 5;

  /**
   * Designs the filter and learns its threshold.
   *
   * @param background pictures with no object. They give the noise spectrum and the false class,
   *     which otherwise are white noise and the marked pictures at large
   */
  public static LocatorFit of(
      Examples examples,
      PictureSample background,
      FilterFormula kind,
      TradeOff tradeOff,
      Task task) {
    Size window = examples.window();
    List<Spectrum> spectra =
        spectra(
            task.map("Cutting examples", examples.patches(), patch -> patch.chip(window)),
            window,
            task);
    List<Spectrum> noise = spectra(background.chips(window), window, task);
    List<Spectrum> others =
        noise.isEmpty() && kind.contrastsClasses()
            ? spectra(examples.scenery().chips(window), window, task)
            : noise;
    FilterDesign design =
        new FilterDesign(
            kind, tradeOff, noise.isEmpty() ? NoiseSpectrum.WHITE : NoiseSpectrum.of(noise), FLOOR);
    Spectrum filter = design.filter(spectra, others, task);
    Template template = Template.of(filter);
    double[] heldOut =
        crossValidate(
            examples.patches(),
            spectra,
            some -> Template.of(design.filter(some, others, task)),
            task);
    if (heldOut[heldOut.length / 2] <= 0) {
      throw new LikenessException(
          "The examples are flat, or have nothing in common. Centre each on an object of one kind.");
    }
    Locator draft = new Locator(template, Lighting.NONE, examples.object(), Double.MIN_NORMAL);
    double threshold =
        HitThreshold.of(
            heldOut,
            peaks(draft, examples.scenery(), task).toArray(),
            peaks(draft, background, task).max().orElse(0),
            template);
    FilterPictures pictures = FilterPictures.of(spectra, filter);
    return new LocatorFit(
        kind,
        new Locator(template, examples.lighting(), examples.object(), threshold),
        new FilterPictures(pictures.mean(), pictures.variance(), template.weights()),
        heldOut);
  }

  /** Learns from marked sources, with no lighting step and no background. */
  public static LocatorFit of(List<? extends FrameSource> marked, FilterFormula kind, Task task) {
    return of(
        new Examples(marked, Lighting.NONE, null, task),
        new PictureSample(),
        kind,
        TRADE_OFF,
        task);
  }

  /** Whether pure noise can reach the threshold, because the examples score little better. */
  public boolean admitsNoise() {
    return locator.threshold() < HitThreshold.noiseLevel(locator.template());
  }

  private static List<Spectrum> spectra(List<Frame> chips, Size window, Task task) {
    Fourier fourier = new Fourier(window.width(), window.height());
    return task.map(
        "Computing spectra",
        chips,
        chip -> FilterInput.PIXELS.spectrum(Template.faded(chip), fourier));
  }

  private static double[] crossValidate(
      List<Patch> patches,
      List<Spectrum> spectra,
      Function<List<Spectrum>, Template> design,
      Task task) {
    int count = patches.size();
    List<Template> templates =
        task.map(
            "Designing filters",
            IntStream.range(0, Math.min(FOLDS, count)).boxed().toList(),
            fold ->
                design.apply(
                    IntStream.range(0, count)
                        .filter(i -> count == 1 || i % FOLDS != fold)
                        .mapToObj(spectra::get)
                        .toList()));
    double[] scores = new double[count];
    task.forEach(
        "Cross-validating",
        count,
        i -> scores[i] = patches.get(i).score(templates.get(i % FOLDS), task));
    Arrays.sort(scores);
    return scores;
  }

  private static DoubleStream peaks(Locator locator, PictureSample scenery, Task task) {
    return task
        .map("Searching the pictures", scenery.views(), view -> locator.locate(view, task))
        .stream()
        .flatMap(List::stream)
        .mapToDouble(Hit::score);
  }
}
