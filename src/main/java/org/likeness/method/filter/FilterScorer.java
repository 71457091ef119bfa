package org.likeness.method.filter;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.algebra.Tail;
import org.likeness.descriptor.Description;
import org.likeness.filter.FilterBank;
import org.likeness.filter.FilterInput;
import org.likeness.filter.Scoring;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.sequence.FrameSet;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/** Scores a sequence by the weighted mean of its frames' scores against each label's filter. */
public final class FilterScorer implements Scorer {
  /** The key of the descriptor that filters read. */
  public static final String PIXELS = "pixels";

  private static final int NOISE_PICTURES = 100;
  private static final double NOISE_ACCEPTED = 0.01;

  private final FilterBank bank;
  private final FilterInput input;
  private final int[] labelOfFilter;
  private final int labelCount;
  private final Fourier fourier;

  FilterScorer(FilterBank bank, FilterInput input, int[] labelOfFilter, int labelCount) {
    this.bank = bank;
    this.input = input;
    this.labelOfFilter = labelOfFilter;
    this.labelCount = labelCount;
    fourier = new Fourier(bank.filters().get(0).width(), bank.filters().get(0).height());
  }

  public FilterBank bank() {
    return bank;
  }

  /** The spectra of a sequence's frames. */
  public static List<Spectrum> spectra(Description sequence, FilterInput input, Fourier fourier) {
    FrameSet frames = sequence.view(PIXELS);
    return IntStream.range(0, frames.length())
        .mapToObj(frame -> input.spectrum(frames.rawFrame(frame), fourier))
        .toList();
  }

  @Override
  public List<Scores> score(List<Description> probes, Task task) {
    return task.map(
        "Correlating", probes, probe -> score(probe, spectra(probe, input, fourier), task));
  }

  /** The scores of a probe whose spectra are at hand. */
  public Scores score(Description probe, List<Spectrum> spectra, Task task) {
    FrameSet frames = probe.view(PIXELS);
    double[][] byFrame = bank.score(spectra, task);
    double[] scores = new double[labelCount];
    Arrays.fill(scores, Double.NEGATIVE_INFINITY);
    for (int filter = 0; filter < labelOfFilter.length; filter++) {
      double mean = 0;
      for (int frame = 0; frame < byFrame.length; frame++) {
        mean += frames.weight(frame) * byFrame[frame][filter];
      }
      scores[labelOfFilter[filter]] = mean;
    }
    return Scores.of(scores);
  }

  /** Every plane has a peak: that of n samples of noise is about √(2 ln n) deviations high. */
  @Override
  public double noiseLevel(Task task) {
    if (bank.scoring() == Scoring.DISTANCE) {
      return Double.NEGATIVE_INFINITY;
    }
    Random random = new Random(0);
    double[] best = new double[NOISE_PICTURES];
    for (int picture = 0; picture < best.length; picture++) {
      float[] noise = new float[fourier.width() * fourier.height()];
      for (int i = 0; i < noise.length; i++) {
        noise[i] = random.nextFloat();
      }
      double[] scores = bank.score(List.of(input.spectrum(noise, fourier)), task)[0];
      best[picture] = Arrays.stream(scores).max().orElseThrow();
    }
    return Tail.exceededBy(NOISE_ACCEPTED, best);
  }

  @Override
  public void save(ArrayStore store) {
    FilterArrays.put(store, bank);
  }
}
