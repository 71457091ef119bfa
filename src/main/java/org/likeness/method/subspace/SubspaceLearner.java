package org.likeness.method.subspace;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.method.Dictionary;
import org.likeness.method.Fit;
import org.likeness.method.FrameResemblance;
import org.likeness.method.KernelTuning;
import org.likeness.method.Learner;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.Distance;
import org.likeness.sequence.Lazy;
import org.likeness.sequence.Subspace;
import org.likeness.store.ArrayStore;
import org.likeness.task.Keys;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * The mutual subspace methods, GD-MSM and CMSM: a probe goes to the label whose pooled frames span
 * the nearest subspace. The dimension is chosen by training accuracy, then by held-out accuracy.
 */
public final class SubspaceLearner implements Learner {
  private static final String DIMENSION = "subspace-dimension";

  /** Probes are scored in groups, so that memory does not grow with probes times labels. */
  private static final int PROBES_AT_ONCE = 256;

  private final Rule rule;
  private final KernelTuning tuning;

  /** How probes are compared, apart from the dimension. */
  record Rule(String descriptor, Distance distance, boolean classWise, boolean constrained) {}

  private SubspaceLearner(String descriptor, KernelTuning tuning, boolean constrained) {
    // Unlike the sums, the average does not favour labels of low rank, which have fewer angles.
    Distance distance = Objects.requireNonNullElse(tuning.distance(), Distance.AVERAGE);
    this.rule =
        new Rule(
            descriptor,
            distance,
            !constrained && tuning.dictionary() == Dictionary.CLASS,
            constrained);
    this.tuning = tuning;
  }

  /** The Grassmann distance mutual subspace method. */
  public static Learner gdMsm(String descriptor, KernelTuning tuning) {
    return FrameResemblance.around(new SubspaceLearner(descriptor, tuning, false), descriptor);
  }

  /** The constrained mutual subspace method. */
  public static Learner cmsm(String descriptor, KernelTuning tuning) {
    return FrameResemblance.around(new SubspaceLearner(descriptor, tuning, true), descriptor);
  }

  @Override
  public List<String> descriptors() {
    return List.of(rule.descriptor());
  }

  @Override
  public Fit fit(TrainingSet training, Task task) {
    int[] dimensions = tuning.dimensions(mostFramesOfOneGroup(training));
    List<Subspace> subspaces =
        subspaces(training.sequences(), Arrays.stream(dimensions).max().orElseThrow(), task);
    int dimension =
        dimensions.length == 1 ? dimensions[0] : choose(training, subspaces, dimensions, task);
    Scores[] heldOut = new Scores[training.foldCount() > 1 ? training.count() : 0];
    for (int fold = 0; fold < training.foldCount() && heldOut.length > 0; fold++) {
      int[] tests = training.inFold(fold);
      List<Scores> scores =
          new SubspaceDictionary(
                  rule, training, training.outsideFold(fold), new int[] {dimension}, task)
              .score(at(subspaces, tests), task)
              .get(0);
      for (int i = 0; i < tests.length; i++) {
        heldOut[tests[i]] = scores.get(i);
      }
    }
    String method =
        rule.constrained()
            ? "cmsm"
            : "gd-msm, " + (rule.classWise() ? "class" : "subject") + " dictionary";
    return new Fit(
        scorer(training, dimension),
        Text.format("%s, %s distance, dimension %d", method, Keys.of(rule.distance()), dimension),
        List.of(heldOut));
  }

  @Override
  public Scorer restore(TrainingSet training, ArrayStore store) {
    return scorer(training, store.ints(DIMENSION, 1, 1, KernelTuning.MOST_DIMENSION)[0]);
  }

  private int choose(TrainingSet training, List<Subspace> subspaces, int[] dimensions, Task task) {
    int[] all = IntStream.range(0, training.count()).toArray();
    int[] right = countRight(training, all, all, subspaces, dimensions, task);
    int[] tied = withMost(dimensions, right);
    int[] heldOutRight = new int[tied.length];
    for (int fold = 0;
        fold < training.foldCount() && training.foldCount() > 1 && tied.length > 1;
        fold++) {
      int[] inFold =
          countRight(
              training, training.outsideFold(fold), training.inFold(fold), subspaces, tied, task);
      Arrays.setAll(heldOutRight, d -> heldOutRight[d] + inFold[d]);
    }
    return withMost(tied, heldOutRight)[0];
  }

  private int[] countRight(
      TrainingSet training,
      int[] pooled,
      int[] tests,
      List<Subspace> subspaces,
      int[] dimensions,
      Task task) {
    SubspaceDictionary dictionary =
        new SubspaceDictionary(rule, training, pooled, dimensions, task);
    int[] right = new int[dimensions.length];
    for (int from = 0; from < tests.length; from += PROBES_AT_ONCE) {
      int[] group = Arrays.copyOfRange(tests, from, Math.min(tests.length, from + PROBES_AT_ONCE));
      List<List<Scores>> scores = dictionary.score(at(subspaces, group), task);
      for (int d = 0; d < right.length; d++) {
        for (int i = 0; i < group.length; i++) {
          right[d] += dictionary.isRight(scores.get(d).get(i), training.labels()[group[i]]) ? 1 : 0;
        }
      }
    }
    return right;
  }

  private Scorer scorer(TrainingSet training, int dimension) {
    // The subspaces follow from the training set, and would double the size of the model file.
    Lazy<SubspaceDictionary> dictionary = new Lazy<>();
    int[] all = IntStream.range(0, training.count()).toArray();
    return new Scorer() {
      @Override
      public List<Scores> score(List<Description> probes, Task task) {
        return dictionary
            .get(() -> new SubspaceDictionary(rule, training, all, new int[] {dimension}, task))
            .score(subspaces(probes, dimension, task), task)
            .get(0);
      }

      @Override
      public void save(ArrayStore store) {
        store.put(DIMENSION, new int[] {dimension});
      }
    };
  }

  private List<Subspace> subspaces(List<Description> sequences, int dimension, Task task) {
    return Subspace.ofEach(Description.viewOfEach(sequences, rule.descriptor()), dimension, task);
  }

  private int mostFramesOfOneGroup(TrainingSet training) {
    int[] frames = new int[training.labelCount()];
    for (int i = 0; i < training.count(); i++) {
      frames[rule.classWise() ? 0 : training.labels()[i]] += training.sequences().get(i).length();
    }
    return Arrays.stream(frames).max().orElseThrow();
  }

  private static int[] withMost(int[] dimensions, int[] counts) {
    int most = Arrays.stream(counts).max().orElseThrow();
    return IntStream.range(0, counts.length)
        .filter(d -> counts[d] == most)
        .map(d -> dimensions[d])
        .toArray();
  }

  private static List<Subspace> at(List<Subspace> subspaces, int[] indices) {
    return Arrays.stream(indices).mapToObj(subspaces::get).toList();
  }
}
