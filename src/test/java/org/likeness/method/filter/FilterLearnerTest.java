package org.likeness.method.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.descriptor.Description;
import org.likeness.filter.FilterDesign;
import org.likeness.filter.FilterFormula;
import org.likeness.filter.FilterInput;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.filter.Scoring;
import org.likeness.filter.TradeOff;
import org.likeness.image.FrameReader;
import org.likeness.image.Size;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.FrameSet;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;
import org.likeness.task.UsageException;
import org.likeness.testing.Installed;
import org.likeness.testing.Patterns;

class FilterLearnerTest {
  private static final Size SIZE = new Size(Patterns.SIDE, Patterns.SIDE);

  private final Task task = Task.silent();
  private final TrainingSet training =
      new TrainingSet(
          IntStream.range(0, 7).mapToObj(i -> take(i / 3, i, 2)).toList(),
          new int[] {0, 0, 0, 1, 1, 1, 2},
          new int[] {0, 1, 2, 0, 1, 2, 0},
          new boolean[] {true, true, true},
          SIZE);
  private final List<Description> probes = List.of(take(0, 9, 1), take(1, 9, 3), take(2, 9, 30));

  static Stream<FilterLearner> learners() {
    return Stream.concat(
        Installed.filters().stream().map(kind -> learner(kind, Scoring.PLANE, FilterInput.PIXELS)),
        Stream.of(
            learner(Installed.filter("mace"), Scoring.SIDELOBE, FilterInput.BINARY_PLANES),
            learner(Installed.filter("dccf"), Scoring.DISTANCE, FilterInput.PIXELS),
            learner(Installed.filter("dccf"), Scoring.DISTANCE, FilterInput.BINARY_PLANES)));
  }

  @ParameterizedTest
  @MethodSource("learners")
  void namesProbesOfAnyLengthAndScoresTheSameWhenRestored(FilterLearner learner) {
    Scorer scorer = learner.fit(training, task).scorer();
    List<Scores> scores = scorer.score(probes, task);
    assertThat(scores).extracting(Scores::best).containsExactly(0, 1, 2);
    ArrayStore store = new ArrayStore();
    scorer.save(store);
    assertThat(
            learner.restore(training, store).score(probes.subList(1, 2), task).get(0).resemblance())
        .isEqualTo(scores.get(1).resemblance());
  }

  @Test
  void aHeldOutSequenceHasNoPartInItsOwnScore() {
    List<Scores> heldOut =
        learner(Installed.filter("mmdtc"), Scoring.PLANE, FilterInput.PIXELS)
            .fit(training, task)
            .heldOut();
    assertThat(heldOut.subList(0, 6)).extracting(Scores::best).containsExactly(0, 0, 0, 1, 1, 1);
    assertThat(heldOut.get(6).resemblance()[2]).isEqualTo(Double.NEGATIVE_INFINITY);
  }

  @Test
  void onlyDccfHasADistance() {
    assertThatThrownBy(
            () -> learner(Installed.filter("mace"), Scoring.DISTANCE, FilterInput.PIXELS))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("method=dccf");
  }

  private double[] first(Scorer scorer) {
    return scorer.score(probes, task).get(0).resemblance();
  }

  private static FilterLearner learner(FilterFormula kind, Scoring scoring, FilterInput input) {
    return new FilterLearner(
        new FilterDesign(kind, new TradeOff(0.1, 1, 0), NoiseSpectrum.WHITE), scoring, input);
  }

  private static Description take(int pattern, int take, int length) {
    try (FrameReader frames = Patterns.take(pattern, take, length).open()) {
      List<float[]> pixels =
          IntStream.range(0, length).mapToObj(i -> frames.read(i).grey()).toList();
      return new Description(Map.of("pixels", FrameSet.of(pixels)));
    }
  }
}
