package org.likeness.method.filter;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.descriptor.Description;
import org.likeness.filter.FilterBank;
import org.likeness.filter.FilterDesign;
import org.likeness.filter.FilterInput;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.filter.Scoring;
import org.likeness.filter.TradeOff;
import org.likeness.image.Size;
import org.likeness.method.Fit;
import org.likeness.method.Learner;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.store.ArrayStore;
import org.likeness.task.Keys;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Recognition by one correlation filter for each label. */
public record FilterLearner(FilterDesign design, Scoring scoring, FilterInput input)
    implements Learner {
  /** A bin is two floats, and a constrained design holds it as two doubles besides. */
  private static final int BYTES_PER_SAMPLE = 12;

  /** Each filter is held as a spectrum, as a block's lanes and as a file's bytes. */
  private static final int COPIES_OF_FILTER = 2;

  public FilterLearner {
    design.kind().check(scoring);
  }

  /** The noise of background pictures, described as the training set is. */
  public NoiseSpectrum noiseOf(List<Description> background, Size size) {
    Fourier fourier = new Fourier(size.width(), size.height());
    return NoiseSpectrum.of(
        background.stream()
            .flatMap(b -> FilterScorer.spectra(b, input, fourier).stream())
            .toList());
  }

  /** This learner, made to tolerate some noise. */
  public FilterLearner with(NoiseSpectrum noise) {
    return new FilterLearner(
        new FilterDesign(design.kind(), design.tradeOff(), noise), scoring, input);
  }

  @Override
  public List<String> descriptors() {
    return List.of(FilterScorer.PIXELS);
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    double frames = training.sequences().stream().mapToDouble(Description::length).sum();
    Limits.checkMemory(
        "Designing the filters",
        (frames + COPIES_OF_FILTER * training.labelCount())
            * input.planes()
            * training.size().pixels()
            * BYTES_PER_SAMPLE,
        "Use a smaller size, or fewer frames.");
    Fourier fourier = new Fourier(training.size().width(), training.size().height());
    List<List<Spectrum>> spectra =
        task.map(
            "Computing spectra",
            training.sequences(),
            s -> FilterScorer.spectra(s, input, fourier));
    Scores[] heldOut = new Scores[training.foldCount() > 1 ? training.count() : 0];
    for (int fold = 0; fold < training.foldCount() && heldOut.length > 0; fold++) {
      FilterScorer scorer = train(training, spectra, training.outsideFold(fold), task);
      int[] probes = training.inFold(fold);
      task.forEach(
          "Cross-validating",
          probes.length,
          i ->
              heldOut[probes[i]] =
                  scorer.score(training.sequences().get(probes[i]), spectra.get(probes[i]), task));
    }
    int[] all = IntStream.range(0, training.count()).toArray();
    return new Fit(train(training, spectra, all, task), choices(), List.of(heldOut));
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    Spectrum shape = shape(training.size());
    int[] labels = IntStream.range(0, training.labelCount()).toArray();
    FilterBank bank = FilterArrays.bank(store, shape, labels.length, scoring);
    return new FilterScorer(bank, input, labels, labels.length);
  }

  private FilterScorer train(
      TrainingSet training, List<List<Spectrum>> spectra, int[] chosen, Task task) {
    SortedMap<Integer, List<Spectrum>> classes = new TreeMap<>();
    for (int i : chosen) {
      classes
          .computeIfAbsent(training.labels()[i], label -> new ArrayList<>())
          .addAll(spectra.get(i));
    }
    return train(classes, training.labelCount(), task);
  }

  /** Designs a filter for each of some labels, from the spectra of its frames. */
  public FilterScorer train(SortedMap<Integer, List<Spectrum>> classes, int labelCount, Task task) {
    FilterBank bank = design.bank(List.copyOf(classes.values()), scoring, task);
    int[] labels = classes.keySet().stream().mapToInt(Integer::intValue).toArray();
    return new FilterScorer(bank, input, labels, labelCount);
  }

  private Spectrum shape(Size size) {
    return Spectrum.zeros(size.width(), size.height(), input.planes());
  }

  /** The kind of filter and its options, in words. */
  public String choices() {
    StringJoiner choices = new StringJoiner(", ");
    choices.add(
        design.kind().key() + " filter" + (input == FilterInput.PIXELS ? "" : " on binary planes"));
    choices.add("scoring " + Keys.of(scoring));
    if (design.kind().tradesOff()) {
      TradeOff weights = design.tradeOff();
      choices.add(
          Text.format(
              "alpha %s, beta %s, gamma %s", weights.alpha(), weights.beta(), weights.gamma()));
    }
    if (!design.noise().isWhite()) {
      choices.add("noise from background pictures");
    }
    return choices.toString();
  }
}
