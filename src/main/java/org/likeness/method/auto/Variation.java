package org.likeness.method.auto;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.NearestLearner;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.Gallery;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Monitor;
import org.likeness.task.Task;

/**
 * How the shape varies within a stack, which tells apart kinds whose single frames look alike. The
 * distance between two stacks is multiplied by exp(gain × (d − usual)), where d is their distance
 * under the projection kernel. A short stack spans too little, so its distances stay as they are.
 */
final class Variation {
  private static final String USUAL = "resemblance-variation";
  private static final String SHAPE = "hog";
  private static final double GAIN = 5;

  private final List<Description> sequences;
  private final int leastLength;
  private final KernelTerm term;
  private final Gallery gallery;
  private final double usual;

  private Variation(TrainingSet training, KernelTerm term, double usual, Task task) {
    this.sequences = training.sequences();
    this.leastLength = training.medianLength();
    this.term = term;
    this.gallery = term.gallery(sequences, task);
    this.usual = usual;
  }

  /** Empty without stacks, without shape, or with too few examples to show what is usual. */
  static Optional<Variation> fit(
      TrainingSet training, TrainingSet sample, List<Descriptor> descriptors, Task task) {
    return term(training, descriptors)
        .flatMap(
            term -> {
              float[][] matrix = term.matrix(sample.sequences(), task);
              double usual = new Spreads(NearestLearner.heldOut(sample, matrix), sample, 0).usual();
              return of(training, term, usual, task);
            });
  }

  static Optional<Variation> restore(
      TrainingSet training, List<Descriptor> descriptors, ArrayStore store) {
    double usual = store.doubles(USUAL, 1)[0];
    if (usual < 0 || usual > 1) {
      throw new IllegalArgumentException("the array " + USUAL + " has a value out of range");
    }
    return term(training, descriptors)
        .flatMap(term -> of(training, term, usual, new Task(1, Monitor.SILENT)));
  }

  /** A usual distance of 0 stands for none. */
  static void save(Optional<Variation> variation, ArrayStore store) {
    store.put(USUAL, new double[] {variation.map(known -> known.usual).orElse(0.0)});
  }

  private static Optional<Variation> of(
      TrainingSet training, KernelTerm term, double usual, Task task) {
    return usual > 0
        ? Optional.of(new Variation(training, term, Math.min(1, usual), task))
        : Optional.empty();
  }

  private static Optional<KernelTerm> term(TrainingSet training, List<Descriptor> descriptors) {
    int dimension = Candidates.dimension(training.medianLength());
    return descriptors.stream()
        .filter(each -> dimension > 1 && each.key().equals(SHAPE))
        .map(shape -> new KernelTerm(shape, Kernel.PROJECTION, dimension, Optional.empty()))
        .findFirst();
  }

  /** Changes the similarities between all training sequences, in place. */
  void adjust(float[][] matrix, Task task) {
    float[][] projections = gallery.similarities(task)[0];
    for (int i : longEnough(sequences)) {
      adjust(matrix[i], projections[i]);
    }
  }

  /** Changes each probe's similarities to the training sequences, in place. */
  void adjust(List<Description> probes, float[][] rows, Task task) {
    int[] chosen = longEnough(probes);
    if (chosen.length > 0) {
      List<Description> stacks = IntStream.of(chosen).mapToObj(probes::get).toList();
      float[][] projections = gallery.similarities(term.frames(stacks, task), task)[0];
      for (int i = 0; i < chosen.length; i++) {
        adjust(rows[chosen[i]], projections[i]);
      }
    }
  }

  private void adjust(float[] row, float[] projections) {
    for (int j : longEnough(sequences)) {
      row[j] = (float) (1 - (1.0 - row[j]) * Math.exp(GAIN * (1 - projections[j] - usual)));
    }
  }

  /** Whether a stack's distances are changed. */
  boolean covers(Description stack) {
    return stack.length() >= leastLength;
  }

  private int[] longEnough(List<Description> stacks) {
    return IntStream.range(0, stacks.size()).filter(i -> covers(stacks.get(i))).toArray();
  }
}
