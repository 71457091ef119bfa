package org.likeness.method.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.image.Size;
import org.likeness.method.Fit;
import org.likeness.method.Folds;
import org.likeness.method.HeldOutAccuracy;
import org.likeness.method.KernelTuning;
import org.likeness.method.Learner;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.plugin.descriptor.Hog;
import org.likeness.plugin.descriptor.Lbp;
import org.likeness.plugin.method.Nearest;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;
import org.likeness.testing.Sequences;
import org.likeness.threshold.ObjectThreshold;

class AutoLearnerTest {
  private static final Task TASK = Task.silent();
  private static final List<Descriptor> OPEN = List.of(new Hog(), new Lbp());
  private static final Learner AUTO = new AutoLearner(OPEN, null, KernelTuning.AUTO);
  private static final int DIMENSION = 24;

  private final Random random = new Random(1);

  @Test
  void theOnlyInformativeDescriptorTakesTheWholeBlend() {
    Fit byShape = AUTO.fit(training(4, 3, label -> probe(label, 9, 6)), TASK);
    Fit byTexture = AUTO.fit(training(4, 3, label -> probe(9, label, 6)), TASK);
    assertThat(byShape.choices()).contains("shape (hog").doesNotContain("lbp");
    assertThat(byTexture.choices()).contains("texture and colour (lbp").doesNotContain("hog");
    assertThat(score(byTexture.scorer(), probe(9, 2, 6)).best()).isEqualTo(2);
  }

  @Test
  void descriptorsThatEachSeeHalfOfTheDifferenceAreBlended() {
    Fit fit = AUTO.fit(training(4, 40, label -> probe(label / 2, label % 2, 1)), TASK);
    assertThat(fit.choices()).contains("hog", "lbp");
    for (int label = 0; label < 4; label++) {
      assertThat(score(fit.scorer(), probe(label / 2, label % 2, 1)).best()).isEqualTo(label);
    }
  }

  @Test
  void anObjectThatDiffersOnlyInTheUnusedDescriptorIsFlagged() {
    TrainingSet training = training(4, 5, label -> probe(label, 9, 6));
    Fit fit = AUTO.fit(training, TASK);
    double threshold = ObjectThreshold.of(training, fit, String::valueOf, TASK).value();
    assertThat(score(fit.scorer(), probe(1, 9, 6)).reported(1)).isGreaterThan(threshold);
    assertThat(score(fit.scorer(), probe(1, 3, 6)).reported(1)).isLessThan(threshold);
  }

  @Test
  void oneLabelWithOneSequenceStillTellsLikeFromUnlike() {
    Scorer scorer = AUTO.fit(training(1, 1, label -> probe(0, 0, 1)), TASK).scorer();
    assertThat(score(scorer, probe(0, 0, 1)).reported(0)).isGreaterThan(0.8);
    assertThat(score(scorer, probe(1, 1, 1)).reported(0)).isLessThan(0.5);
  }

  @Test
  void whatTheUserFixedIsKept() {
    TrainingSet training = training(3, 3, label -> probe(label, label, 6));
    KernelTuning dimension = new KernelTuning(null, 2, 7.0, null, null, null, null);
    assertThat(new AutoLearner(OPEN.subList(1, 2), null, dimension).fit(training, TASK).choices())
        .isEqualTo("SVM on texture and colour (lbp, projection, dimension 2), cost 7");
    assertThat(
            new AutoLearner(OPEN, Kernel.BINET_CAUCHY, KernelTuning.AUTO)
                .fit(training, TASK)
                .choices())
        .contains("binet-cauchy")
        .doesNotContain("projection", "mean-polynomial");
  }

  @Test
  void aMethodWithoutAKernelGetsTheBetterDescriptor() {
    Fit fit = nearest().fit(training(4, 3, label -> probe(9, label, 2)), TASK);
    assertThat(fit.choices()).endsWith("texture and colour (lbp)");
  }

  @Test
  void aRestoredScorerGivesTheSameScores() {
    TrainingSet training = training(4, 4, label -> probe(label / 2, label % 2, 6));
    Description probe = probe(1, 0, 3);
    for (Learner learner : List.of(AUTO, nearest())) {
      Scorer fitted = learner.fit(training, TASK).scorer();
      ArrayStore store = new ArrayStore();
      fitted.save(store);
      assertThat(score(learner.restore(training, store), probe))
          .usingRecursiveComparison()
          .isEqualTo(score(fitted, probe));
    }
  }

  @Test
  void aLargeSetIsComparedOnASampleAndLearnedWhole() {
    TrainingSet training = training(2, 400, label -> probe(label, label, 1));
    assertThat(AutoLearner.sample(training)).hasSize(600).isSorted();
    List<Scores> heldOut = AUTO.fit(training, TASK).heldOut();
    assertThat(HeldOutAccuracy.of(heldOut, training.labels()).right()).isEqualTo(800);
  }

  @Test
  void theMisfitIsOneLessTheSquaredCorrelationWithTheTruth() {
    // The centred preferences of label 0 are 3, 1 and -1, and the truth is the same each time.
    List<Scores> heldOut =
        Stream.of(6, 2, -2).map(lead -> Scores.of(new double[] {lead, 0})).toList();
    HeldOutAccuracy merit = HeldOutAccuracy.of(heldOut, new int[3]);
    assertThat(merit.right()).isEqualTo(2);
    assertThat(merit.misfit()).isCloseTo(1 - 9.0 / (11 * 3), within(1e-12));
  }

  private static Learner nearest() {
    return new Nearest().choosingAmong(OPEN);
  }

  private static Scores score(Scorer scorer, Description probe) {
    return scorer.score(List.of(probe), TASK).get(0);
  }

  private static TrainingSet training(int labelCount, int each, IntFunction<Description> draw) {
    int[] labels = IntStream.range(0, labelCount * each).map(i -> i / each).toArray();
    return new TrainingSet(
        Arrays.stream(labels).mapToObj(draw).toList(),
        labels,
        Folds.assign(labels, Collections.nCopies(labels.length, ""), 5),
        new boolean[labelCount],
        new Size(8, 8));
  }

  /** Noisy frames with a peak at one place in each descriptor. */
  private Description probe(int shape, int texture, int length) {
    return new Description(Map.of("hog", peaked(shape, length), "lbp", peaked(texture, length)));
  }

  private FrameSet peaked(int peak, int length) {
    return Sequences.generate(
        length, DIMENSION, (frame, i) -> (i == peak ? 6 : 0) + random.nextDouble());
  }
}
