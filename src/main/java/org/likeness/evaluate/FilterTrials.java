package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.descriptor.Description;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.result.Variant;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.Split;
import org.likeness.filter.FilterInput;
import org.likeness.image.Size;
import org.likeness.method.Scores;
import org.likeness.method.filter.FilterLearner;
import org.likeness.method.filter.FilterScorer;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/**
 * Tests filters on spectra that are computed once. The designs and scores are those of {@link
 * FilterLearner}, without the cross-validation that only a threshold needs.
 */
final class FilterTrials {
  /**
   * Scored once before any timing, so that the first filter does not pay for compiling the code.
   */
  private static final int WARM_UP_PROBES = 400;

  private final Dataset data;
  private final Described described;
  private final FilterInput input;
  private final FilterGallery gallery;
  private final Task task;
  private final Fourier fourier;
  private final List<List<Spectrum>> spectra;
  private boolean warm;

  FilterTrials(
      Dataset data, Described described, FilterInput input, FilterGallery gallery, Task task) {
    this.data = data;
    this.described = described;
    this.input = input;
    this.gallery = gallery;
    this.task = task;
    Size size = described.pipeline().cropping().size();
    List<Description> all = described.descriptions();
    double samples = all.stream().mapToDouble(Description::length).sum() * size.pixels();
    Limits.checkMemory(
        "The filter study", samples * (input.planes() + 1) * Float.BYTES, "Lower frames or size.");
    fourier = new Fourier(size.width(), size.height());
    spectra = task.map("Computing spectra", all, this::spectraOf);
  }

  /** Trains on the split's sequences as {@code training} has them, and tests on whole ones. */
  Trial run(Split split, Described training, FilterLearner learner, Variant variant) {
    SortedMap<Integer, List<Spectrum>> classes = new TreeMap<>();
    for (int sequence : described.trainable(split).train()) {
      Description used = training.description(sequence);
      List<Spectrum> whole = spectra.get(sequence);
      classes
          .computeIfAbsent(data.label(sequence), label -> new ArrayList<>())
          .addAll(used.length() == whole.size() ? whole : spectraOf(used));
    }
    int labels = data.labels().size();
    if (!warm) {
      score(
          learner.train(classes, labels, task), Arrays.stream(split.test()).limit(WARM_UP_PROBES));
      warm = true;
    }
    Stopwatch stopwatch = new Stopwatch();
    FilterScorer scorer = learner.train(classes, labels, task);
    List<Probe> probes = score(scorer, Arrays.stream(split.test()));
    double seconds = stopwatch.seconds();
    gallery.add(
        variant,
        classes.keySet().stream().map(data.labels()::get).toList(),
        List.copyOf(classes.values()),
        scorer.bank());
    return new Trial(split.name(), probes, Trial.ACCEPT_ALL, learner.choices(), seconds);
  }

  private List<Probe> score(FilterScorer scorer, IntStream sequences) {
    return task.map(
        "Correlating",
        sequences.boxed().toList(),
        i -> {
          Scores scores = scorer.score(described.description(i), spectra.get(i), task);
          return new Probe(i, Probe.ALONE, data.label(i), scores.reported());
        });
  }

  private List<Spectrum> spectraOf(Description sequence) {
    return FilterScorer.spectra(sequence, input, fourier);
  }
}
