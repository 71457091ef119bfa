package org.likeness.threshold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.algebra.Tail;
import org.likeness.descriptor.Description;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Size;
import org.likeness.method.CosineLearner;
import org.likeness.method.Fit;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.FrameSet;
import org.likeness.task.Task;

class ThresholdsTest {
  private static final int DIMENSION = 40;

  @Test
  void aLargeSampleGivesItsOwnQuantile() {
    assertThat(Tail.exceededBy(0.01, IntStream.rangeClosed(1, 1000).asDoubleStream().toArray()))
        .isEqualTo(990);
  }

  @Test
  void aSmallSampleIsExtrapolatedToTheKnownQuantileOfAnExponentialLaw() {
    Random random = new Random(3);
    double mean =
        IntStream.range(0, 2000)
            .mapToDouble(
                i ->
                    Tail.exceededBy(
                        0.001, DoubleStream.generate(random::nextExponential).limit(100).toArray()))
            .average()
            .orElseThrow();
    assertThat(mean).isCloseTo(Math.log(1000), within(0.2));
  }

  @ParameterizedTest
  @CsvSource({"1, 0.15", "2, 0.15", "10, 0.15", "10, 0.075", "1000, 0.15", "1000, 0.075"})
  void syntheticStrangersAreKeptOutHoweverManyAndAlikeThePeopleAre(int people, double typicalGap) {
    Random random = new Random(4);
    List<Description> enrolled =
        Stream.generate(() -> face(random, typicalGap)).limit(people).toList();
    TrainingSet training =
        new TrainingSet(
            enrolled,
            IntStream.range(0, people).toArray(),
            new int[people],
            new boolean[people],
            new Size(2, 2));
    Fit fit = new CosineLearner("learned", null).fit(training, Task.silent());
    double threshold =
        new NetworkThreshold(
                FaceNetwork.DLIB.calibration(training.sequences().get(0).direction()).strangers(),
                training,
                fit,
                0.01)
            .aligned()
            .value();
    List<Description> strangers =
        Stream.generate(() -> face(random, typicalGap)).limit(1000).toList();
    long accepted =
        fit.scorer().score(strangers, Task.silent()).stream()
            .filter(scores -> scores.reported(scores.best()) >= threshold)
            .count();
    assertThat(accepted).isLessThanOrEqualTo(15);
    assertThat(threshold).isBetween(0.945, 0.985);
  }

  @Test
  void theReportedScoresFollowThePreference() {
    Scores scores = new Scores(new double[] {0.9, 0.7, 0.8}, new double[] {-1, 1, 0.5});
    assertThat(scores.best()).isEqualTo(1);
    assertThat(scores.reported(1)).isEqualTo(0.7);
    assertThat(scores.reported(scores.bestExcept(1))).isCloseTo(0.2, within(1e-12));
  }

  /** A vector whose cosine with another such is about {@code 1 - gap}. */
  private static Description face(Random random, double gap) {
    float[] vector = new float[DIMENSION + 1];
    vector[DIMENSION] = (float) Math.sqrt(1 - gap);
    for (int i = 0; i < DIMENSION; i++) {
      vector[i] = (float) (random.nextGaussian() * Math.sqrt(gap / DIMENSION));
    }
    return new Description(Map.of("learned", FrameSet.of(List.of(vector))));
  }
}
