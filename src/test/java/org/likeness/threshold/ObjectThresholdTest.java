package org.likeness.threshold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.ByteFrame;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;
import org.likeness.method.Trials;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Decision;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Settings;
import org.likeness.task.Task;
import org.likeness.testing.Patterns;

class ObjectThresholdTest {
  private final Task task = Task.silent();

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void oneWrongExampleLeavesTheThresholdWhereItWas(int labels) {
    List<Example> examples =
        new ArrayList<>(Patterns.examples(6, IntStream.range(0, labels).toArray()));
    double clean = train(examples, "nearest").threshold().value();
    byte[] speck = new byte[Patterns.SIDE * Patterns.SIDE];
    speck[0] = 1;
    examples.add(
        new Example(
            Patterns.label(0),
            FrameSource.of(
                "empty", List.of(new ByteFrame(Patterns.SIDE, Patterns.SIDE, 1, speck)))));
    assertThat(train(examples, "nearest").threshold().value()).isCloseTo(clean, within(0.01));
  }

  @Test
  void aLabelThatVariesMoreThanTheOthersHasNoOutliers() {
    double[] scores = new double[15];
    Arrays.setAll(scores, i -> i < 3 ? 0.7 : 0.95 + 0.001 * i);
    boolean[] named = new boolean[scores.length];
    Arrays.fill(named, true);
    Trials trials = new Trials(scores, named, new double[0]);
    assertThat(Outliers.among(trials, IntStream.range(0, 15).map(i -> i / 3).toArray(), 0.6))
        .isEmpty();
    assertThat(Outliers.among(trials, IntStream.range(0, 15).map(i -> i % 5).toArray(), 0.6))
        .containsExactly(0, 1, 2);
  }

  @Test
  void aFilterOfExamplesWithLittleInCommonRejectsNoise() {
    List<Example> examples =
        IntStream.range(0, 12)
            .mapToObj(i -> new Example("kind-" + i % 2, Patterns.take(i < 6 ? i % 2 : i, i, 1)))
            .toList();
    Recognizer recognizer = train(examples, "mace");
    assertThat(
            matches(
                recognizer, IntStream.range(20, 70).mapToObj(i -> Patterns.take(i, 0, 1)).toList()))
        .isLessThanOrEqualTo(2);
    assertThat(matches(recognizer, List.of(Patterns.take(0, 99, 1)))).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"nearest", "mean-polynomial", "projection", "gd-msm"})
  void aModelOfStacksKeepsShortProbesOfItsOwnKindsOnly(String method, @TempDir Path folder) {
    List<Example> examples =
        IntStream.range(0, 12)
            .mapToObj(i -> new Example(Patterns.label(i % 3), Patterns.take(i % 3, i, 10)))
            .toList();
    Path file = folder.resolve("stacks.likeness");
    train(examples, method).save(file);
    Recognizer recognizer = Recognizer.load(file);
    for (int length : new int[] {1, 2, 4}) {
      assertThat(
              matches(
                  recognizer,
                  IntStream.range(20, 70).mapToObj(i -> Patterns.take(i % 3, i, length)).toList()))
          .isGreaterThanOrEqualTo(46);
      assertThat(
              matches(
                  recognizer,
                  IntStream.range(20, 40).mapToObj(i -> Patterns.take(i, 0, length)).toList()))
          .isZero();
    }
  }

  @Test
  void theLimitWidensOnlyIntoAGapBetweenTheLabels() {
    assertThat(DistanceLimit.widened(0.25, 0)).isEqualTo(0.25);
    assertThat(DistanceLimit.widened(0.25, 0.2)).isEqualTo(0.25);
    assertThat(DistanceLimit.widened(0.25, 0.36)).isCloseTo(0.3, within(1e-12));
    assertThat(DistanceLimit.widened(0.25, 100)).isEqualTo(0.375);
  }

  @Test
  void aModelOfStacksScoresLongAndShortProbesAlikeOnceSaved(@TempDir Path folder) {
    List<Example> examples =
        IntStream.range(0, 12)
            .mapToObj(i -> new Example(Patterns.label(i % 3), Patterns.take(i % 3, i, 10)))
            .toList();
    Recognizer trained =
        Recognizer.train(
            examples, Settings.builder().content(Content.OBJECTS).descriptor("hog").build(), task);
    Path file = folder.resolve("stacks.likeness");
    trained.save(file);
    Recognizer loaded = Recognizer.load(file);
    for (int length : new int[] {1, 4, 10, 20}) {
      FrameSource probe = Patterns.take(0, 99, length);
      assertThat(loaded.recognize(probe, task).get(0).verdict().best().score())
          .isCloseTo(trained.recognize(probe, task).get(0).verdict().best().score(), within(1e-4));
      assertThat(matches(loaded, List.of(probe, Patterns.take(20, 0, length)))).isOne();
    }
  }

  private Recognizer train(List<Example> examples, String method) {
    return Recognizer.train(examples, Patterns.settings(method).build(), task);
  }

  private long matches(Recognizer recognizer, List<FrameSource> probes) {
    return probes.stream()
        .filter(
            probe ->
                recognizer.recognize(probe, task).get(0).verdict().decision() == Decision.MATCH)
        .count();
  }
}
