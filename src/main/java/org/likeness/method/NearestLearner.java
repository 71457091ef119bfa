package org.likeness.method;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Gallery;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/**
 * A probe goes to the label of the training sequence that it is most like, by the normalised mean
 * polynomial kernel. The degree is chosen by cross-validation, unless the user gave it.
 */
public record NearestLearner(DescriptorKind descriptor, KernelTuning tuning) implements Learner {
  private static final String DEGREE = "nearest-degree";

  @Override
  public Set<DescriptorKind> descriptors() {
    return Set.of(descriptor);
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    List<FrameSet> sequences = Description.viewOfEach(training.sequences(), descriptor);
    int[] degrees = tuning.orders(kernel(), sequences);
    // Between single pictures every degree gives the same ranking.
    if (training.foldCount() == 1
        || sequences.stream().allMatch(sequence -> sequence.length() == 1)) {
      degrees = new int[] {degrees[0]};
    }
    int best = 0;
    List<Scores> heldOut = List.of();
    if (training.foldCount() > 1) {
      List<List<Scores>> trials =
          Arrays.stream(kernel().gallery(sequences, degrees).similarities(task))
              .map(matrix -> heldOut(training, matrix))
              .toList();
      long[] right = trials.stream().mapToLong(scores -> countRight(training, scores)).toArray();
      for (int i = 1; i < right.length; i++) {
        best = right[i] > right[best] ? i : best;
      }
      heldOut = trials.get(best);
    }
    return new Fit(
        scorer(training, degrees[best]),
        "nearest sequence, " + tuning.describe(kernel(), degrees[best]),
        heldOut);
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    return scorer(training, store.ints(DEGREE, 1, 1, KernelTuning.MOST_DEGREE)[0]);
  }

  private Kernel kernel() {
    return tuning.variantOf(Kernel.MEAN_POLYNOMIAL);
  }

  private Scorer scorer(TrainingSet training, int degree) {
    Gallery gallery =
        kernel().gallery(Description.viewOfEach(training.sequences(), descriptor), degree);
    return new Scorer() {
      @Override
      public List<Scores> score(List<Description> probes, Task task) {
        return Arrays.stream(rows(probes, task)).map(row -> nearest(training, row, -1)).toList();
      }

      private float[][] rows(List<Description> probes, Task task) {
        return gallery.similarities(Description.viewOfEach(probes, descriptor), task)[0];
      }

      @Override
      public Optional<float[][]> similarities(List<Description> probes, Task task) {
        return Optional.of(rows(probes, task));
      }

      @Override
      public void save(ArrayStore store) {
        store.put(DEGREE, new int[] {degree});
      }
    };
  }

  public static List<Scores> heldOut(TrainingSet training, float[][] matrix) {
    return IntStream.range(0, training.count())
        .mapToObj(i -> nearest(training, matrix[i], training.folds()[i]))
        .toList();
  }

  private static long countRight(TrainingSet training, List<Scores> scores) {
    return IntStream.range(0, training.count())
        .filter(i -> scores.get(i).best() == training.labels()[i])
        .count();
  }

  public static Scores nearest(TrainingSet training, float[] similarities, int withoutFold) {
    double[] byLabel = new double[training.labelCount()];
    Arrays.fill(byLabel, Double.NEGATIVE_INFINITY);
    for (int i = 0; i < similarities.length; i++) {
      if (training.folds()[i] != withoutFold) {
        byLabel[training.labels()[i]] = Math.max(byLabel[training.labels()[i]], similarities[i]);
      }
    }
    return Scores.of(byLabel);
  }
}
