package org.likeness.threshold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.likeness.image.Size;
import org.likeness.method.Fit;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.Trials;
import org.likeness.task.Task;

class AssessmentTest {
  private static final int COUNT = 1000;

  /** The interval is SciPy's binomtest(8, 10).proportion_ci(method="wilson"). */
  @Test
  void countsTheAnswersThatWereTested() {
    int[] labels = {0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2};
    int[] answers = {0, 0, 0, 1, 1, 1, 1, 1, 1, 1, Assessment.UNTESTED};
    Assessment tested = new Assessment(labels, answers, new int[0], new Probabilities(1, 1));
    assertThat(tested.accuracy()).isEqualTo(0.8);
    assertThat(tested.interval().low()).isCloseTo(0.4902, within(1e-4));
    assertThat(tested.interval().high()).isCloseTo(0.9433, within(1e-4));
    assertThat(tested.confusions()).containsExactly(new Assessment.Confusion(0, 1, 2));
    assertThat(tested.tested(2)).isZero();
  }

  /** Two unit normal laws whose means are 2 apart have the log odds 2x. */
  @Test
  void theProbabilitiesAreThoseOfTheLawThatDrewTheScores() {
    Random random = new Random(1);
    int[] labels = IntStream.range(0, COUNT).map(i -> i % 2).toArray();
    List<Scores> heldOut =
        Arrays.stream(labels)
            .mapToObj(label -> scores(2 * label - 1 + random.nextGaussian(), 0.9))
            .toList();
    TrainingSet training =
        new TrainingSet(List.of(), labels, new int[COUNT], new boolean[2], new Size(1, 1));
    Threshold threshold = Threshold.at(Trials.of(heldOut, labels), 0.8, "");
    Probabilities fitted =
        Probabilities.of(training, new Fit(null, "", heldOut), threshold, Task.silent());
    assertThat(fitted.of(scores(1.1, 0.9), 1, threshold))
        .isCloseTo(1 / (1 + Math.exp(-2.2)), within(0.02));
    assertThat(fitted.of(scores(1.1, 0.2), 1, threshold)).isLessThan(0.01);
  }

  @Test
  void theLimitKeepsMostOfALogNormalLawFromFewOrManyExamples() {
    Random random = new Random(1);
    for (int count : new int[] {6, 30, 500}) {
      int kept = 0;
      for (int trial = 0; trial < COUNT; trial++) {
        double[] distances =
            IntStream.range(0, count)
                .mapToDouble(i -> Math.exp(0.45 * random.nextGaussian()))
                .toArray();
        kept += Math.exp(0.45 * random.nextGaussian()) < DistanceLimit.of(distances) ? 1 : 0;
      }
      assertThat(kept).isBetween(960, 999);
    }
  }

  private static Scores scores(double lead, double resemblance) {
    return new Scores(new double[] {resemblance, resemblance}, new double[] {0, lead});
  }
}
