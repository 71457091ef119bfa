package org.likeness.method;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Gallery;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;

/**
 * A probe goes to the label of the training sequence that it is most like, by the normalised mean
 * polynomial kernel. The degree is chosen by cross-validation, unless the user gave it.
 */
@PublicApi
public record NearestLearner(String descriptor, KernelTuning tuning) implements Learner {
  private static final String DEGREE = "nearest-degree";

  @Override
  public List<String> descriptors() {
    return List.of(descriptor);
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
    return scorer(
        training,
        (probes, task) -> gallery.similarities(Description.viewOfEach(probes, descriptor), task)[0],
        store -> store.put(DEGREE, new int[] {degree}));
  }

  /** Scores each label by its most similar sequence, given probes' similarities to all. */
  public static Scorer scorer(
      TrainingSet training,
      BiFunction<List<Description>, Task, float[][]> rows,
      Consumer<ArrayStore> saver) {
    return new KernelScorer(rows, row -> nearest(training, row, -1), saver);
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
