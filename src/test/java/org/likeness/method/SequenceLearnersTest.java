package org.likeness.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.descriptor.Description;
import org.likeness.image.Size;
import org.likeness.method.subspace.SubspaceLearner;
import org.likeness.method.svm.SvmLearner;
import org.likeness.recognizer.Settings;
import org.likeness.sequence.Distance;
import org.likeness.sequence.Distances;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.sequence.Subspace;
import org.likeness.store.ArrayStore;
import org.likeness.task.Monitor;
import org.likeness.task.Task;
import org.likeness.task.UsageException;
import org.likeness.testing.Sequences;

/** What holds for every learner on kernels or subspaces. */
class SequenceLearnersTest {
  private static final String PIXELS = "pixels";
  private static final KernelTuning CLASS_WISE =
      new KernelTuning(null, null, null, null, Dictionary.CLASS, null, null);

  private final Task task = Task.silent();
  private final Random random = new Random(1);

  static List<Learner> learners() {
    return List.of(
        SvmLearner.of(Kernel.MEAN_POLYNOMIAL, PIXELS, KernelTuning.AUTO),
        SvmLearner.of(
            Kernel.MEAN_POLYNOMIAL, PIXELS, new KernelTuning(null, null, 10.0, null, null, 0.1, 2)),
        SvmLearner.of(Kernel.PROJECTION, PIXELS, KernelTuning.AUTO),
        SvmLearner.of(Kernel.BINET_CAUCHY, PIXELS, KernelTuning.AUTO),
        SubspaceLearner.gdMsm(PIXELS, KernelTuning.AUTO),
        SubspaceLearner.gdMsm(PIXELS, CLASS_WISE),
        SubspaceLearner.cmsm(PIXELS, KernelTuning.AUTO));
  }

  /** Frames that all labels share a part of, and that vary in three axes of the label's own. */
  private Description sequence(int label, int length) {
    FrameSet frames =
        Sequences.generate(
            length,
            30,
            (frame, i) ->
                i / 3 == label
                    ? 1 + 0.4 * random.nextGaussian()
                    : 0.1 + 0.01 * random.nextGaussian());
    return new Description(Map.of(PIXELS, frames));
  }

  /** Labels 0 and 1 are members. */
  private TrainingSet training(int length, int... labels) {
    boolean[] members = new boolean[Arrays.stream(labels).max().orElseThrow() + 1];
    Arrays.fill(members, 0, Math.min(2, members.length), true);
    return new TrainingSet(
        Arrays.stream(labels).mapToObj(label -> sequence(label, length)).toList(),
        labels,
        Folds.assign(labels, Collections.nCopies(labels.length, ""), 3),
        members,
        new Size(6, 5));
  }

  @ParameterizedTest
  @MethodSource("learners")
  void probesGetTheirLabelAndAStrangerResemblesNoneAsMuch(Learner learner) {
    Fit fit = learner.fit(training(6, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3), task);
    List<Scores> scores =
        fit.scorer()
            .score(IntStream.range(0, 5).mapToObj(label -> sequence(label, 6)).toList(), task);

    double stranger = Arrays.stream(scores.get(4).resemblance()).max().orElseThrow();
    for (int label = 0; label < 4; label++) {
      assertThat(scores.get(label).best()).isEqualTo(label);
      assertThat(scores.get(label).resemblance()[label])
          .isGreaterThan(stranger)
          .isLessThanOrEqualTo(1);
      assertThat(fit.heldOut().get(3 * label).best()).isEqualTo(label);
    }
  }

  @ParameterizedTest
  @MethodSource("learners")
  void aRestoredScorerGivesOneProbeWhatTheTrainedOneGaveItInABatch(Learner learner) {
    TrainingSet training = training(4, 0, 0, 1, 1, 2, 2);
    List<Description> probes = List.of(sequence(0, 7), sequence(2, 4), sequence(1, 1));
    Scorer trained = learner.fit(training, task).scorer();
    ArrayStore store = new ArrayStore();
    trained.save(store);

    Scores alone =
        learner
            .restore(training, store)
            .score(probes.subList(1, 2), new Task(1, Monitor.SILENT))
            .get(0);

    assertThat(alone).usingRecursiveComparison().isEqualTo(trained.score(probes, task).get(1));
  }

  @ParameterizedTest
  @MethodSource("learners")
  void oneThresholdPartsMembersFromStrangersOfAnyLength(Learner learner) {
    Scorer scorer = learner.fit(training(10, 0, 0, 0, 1, 1, 1, 2, 2, 2), task).scorer();

    for (int length : new int[] {1, 3, 30}) {
      List<Scores> scores = scorer.score(List.of(sequence(1, length), sequence(5, length)), task);
      assertThat(scores.get(0).best()).isEqualTo(1);
      assertThat(scores.get(0).reported(1)).isGreaterThan(0.5);
      assertThat(scores.get(1).reported(scores.get(1).best())).isLessThan(0.5);
    }
  }

  @ParameterizedTest
  @MethodSource("learners")
  void onePictureALabelIsEnough(Learner learner) {
    Fit fit = learner.fit(training(1, 0, 1, 2), task);

    assertThat(fit.scorer().score(List.of(sequence(2, 1)), task).get(0).best()).isEqualTo(2);
    assertThat(fit.heldOut().get(1).preference()[1]).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(fit.heldOut().get(1).resemblance()[0]).isBetween(0.0, 0.5);
  }

  @ParameterizedTest
  @MethodSource("learners")
  void oneSequenceResemblesItselfFullyAndABlankNotAtAll(Learner learner) {
    TrainingSet training = training(6, 0);
    Description blank = new Description(Map.of(PIXELS, Sequences.of(new float[30])));
    Fit fit = learner.fit(training, task);

    List<Scores> scores = fit.scorer().score(List.of(training.sequences().get(0), blank), task);

    assertThat(fit.heldOut()).isEmpty();
    assertThat(scores.get(0).reported(0)).isCloseTo(1, within(1e-5));
    assertThat(scores.get(1).reported(0)).isZero();
  }

  @Test
  void theClassDictionaryLetsThePooledSidesDecide() {
    TrainingSet training = training(6, 0, 1, 2, 3);
    KernelTuning tuning =
        new KernelTuning(null, 2, null, Distance.GEODESIC, Dictionary.CLASS, null, null);
    List<FrameSet> frames = Description.viewOfEach(training.sequences(), PIXELS);
    Description probe = sequence(1, 6);
    float[] toSides =
        Distances.between(
                Subspace.ofEach(List.of(probe.view(PIXELS)), 2, task),
                List.of(
                    Subspace.of(frames.subList(0, 2), 2, task),
                    Subspace.of(frames.subList(2, 4), 2, task)),
                List.of(Distance.GEODESIC),
                new int[] {2},
                task)
            .matrix(Distance.GEODESIC, 2)[0];

    double[] preference =
        SubspaceLearner.gdMsm(PIXELS, tuning)
            .fit(training, task)
            .scorer()
            .score(List.of(probe), task)
            .get(0)
            .preference();

    assertThat(preference[1] - Math.max(preference[2], preference[3]))
        .isCloseTo(toSides[1] - toSides[0], within(1e-6));
  }

  @Test
  void contradictoryOrImpossibleOptionsAreRefusedByName() {
    KernelTuning mixtures = new KernelTuning(null, null, null, null, null, null, 3);

    assertThatThrownBy(() -> SvmLearner.of(Kernel.PROJECTION, PIXELS, mixtures))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("components");
    assertThatThrownBy(() -> new KernelTuning(3, null, null, null, null, 0.1, null))
        .hasMessageContaining("degree 2");
    assertThatThrownBy(() -> Settings.builder().option("cost", Double.NaN))
        .hasMessageContaining("cost cannot be \"NaN\"");
  }
}
