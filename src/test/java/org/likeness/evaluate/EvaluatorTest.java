package org.likeness.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.likeness.evaluate.Synthetic.examples;
import static org.likeness.evaluate.Synthetic.lineup;
import static org.likeness.evaluate.Synthetic.repeats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.likeness.enrol.Subject;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Metric;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.split.Split;
import org.likeness.image.Example;
import org.likeness.method.Dictionary;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Settings;
import org.likeness.task.Keys;
import org.likeness.task.LikenessException;
import org.likeness.task.Monitor;
import org.likeness.task.Task;

class EvaluatorTest {
  private static final Task TASK = Task.silent();

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PAIRS")
  void distinctLabelsAreToldApart(Protocol protocol) {
    Evaluation evaluation = quick(protocol).run(examples(6, 4, 3), TASK);

    assertThat(evaluation.outcomes().get(0).estimate(Metric.AUC).value()).isGreaterThan(0.97);
  }

  /** The two stacks of a session are alike, so any leak between the sides would be learned. */
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PAIRS")
  void shuffledLabelsGiveChance(Protocol protocol) {
    double[] aucs =
        IntStream.range(0, 12)
            .mapToObj(seed -> quick(protocol).run(shuffled(examples(8, 4, 3), seed), TASK))
            .mapToDouble(evaluation -> evaluation.outcomes().get(0).estimate(Metric.AUC).value())
            .toArray();

    assertThat(Arrays.stream(aucs).average().orElseThrow()).isCloseTo(0.5, within(0.08));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PAIRS")
  void threadsDoNotChangeAScoreOrAnInterval(Protocol protocol) {
    Evaluator evaluator = new Evaluator(protocol, lineup(), repeats(2));

    Evaluation alone = evaluator.run(examples(5, 4, 1), new Task(1, Monitor.SILENT));
    Evaluation together = evaluator.run(examples(5, 4, 1), new Task(5, Monitor.SILENT));

    assertThat(scores(together)).isEqualTo(scores(alone));
    assertThat(lowerEnds(together)).isEqualTo(lowerEnds(alone));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PAIRS")
  void oneTestSequenceChangesNothingForTheOthers(Protocol protocol) {
    List<Example> examples = new ArrayList<>(examples(5, 4, 1));
    Evaluator evaluator = new Evaluator(protocol, lineup(), repeats(1));
    Evaluation before = evaluator.run(examples, TASK);
    int changed = before.splits().get(0).test()[0];
    Example old = examples.get(changed);
    examples.set(
        changed, new Example(old.label(), old.session(), examples(1, 1, 9).get(0).source()));

    Evaluation after = evaluator.run(examples, TASK);

    Trial was = before.outcomes().get(0).trials().get(0);
    Trial is = after.outcomes().get(0).trials().get(0);
    assertThat(is.threshold()).isEqualTo(was.threshold());
    assertThat(is.probes().get(0).scores()).isNotEqualTo(was.probes().get(0).scores());
    assertThat(is.probes().stream().skip(1).map(Probe::scores).toArray())
        .isEqualTo(was.probes().stream().skip(1).map(Probe::scores).toArray());
  }

  @Test
  void theOpenSetThresholdIsThatOfATrainingOnTheSameSequences() {
    List<Example> examples = examples(6, 4, 2);

    Evaluation evaluation = new Evaluator(null, lineup(), repeats(1)).run(examples, TASK);

    Split split = evaluation.splits().get(0);
    Recognizer shipped =
        Recognizer.train(
            Arrays.stream(split.train()).mapToObj(examples::get).toList(), Synthetic.PIXELS, TASK);
    Trial trial = evaluation.outcomes().get(0).trials().get(0);
    assertThat(trial.threshold()).isEqualTo(shipped.threshold().value());
    assertThat(trial.probes())
        .anyMatch(Probe::isStranger)
        .allMatch(
            p -> p.isStranger() != shipped.labels().contains(examples.get(p.sequence()).label()));
  }

  @Test
  void theFilterStudyScoresAsATrainedFilterDoes() {
    List<Example> examples = examples(4, 3, 1);
    Sampling folds = new Sampling(1, null, 3, List.of(), null, List.of(), List.of(), e -> "");
    SettingsList lineup = lineup(Protocol.FILTERS.methods().toArray(String[]::new));

    assertThat(scores(new Evaluator(Protocol.FILTERS, lineup, folds).run(examples, TASK)))
        .isEqualTo(
            scores(new Evaluator(Protocol.IDENTIFICATION, lineup, folds).run(examples, TASK)));
  }

  /** One picture has no variance, so DCCF is then the picture itself, as ECP is. */
  @Test
  void theFilterStudyTakesOnlyNFramesOfAStack() {
    Sampling sampling =
        new Sampling(1, null, null, List.of(1, 3), null, List.of(), List.of(), e -> "");

    List<double[]> first =
        new Evaluator(Protocol.FILTERS, lineup("ecp", "dccf"), sampling)
            .run(examples(3, 2, 1), TASK).outcomes().stream()
                .map(outcome -> outcome.probes().get(0).scores())
                .toList();

    assertThat(first.get(1)).containsExactly(first.get(0), within(1e-4));
    assertThat(first.get(3)[0]).isNotCloseTo(first.get(2)[0], within(1e-2));
  }

  @ParameterizedTest
  @EnumSource
  void membershipScoresGdMsmAsATrainedRecognizerDoes(Dictionary dictionary) {
    List<Example> examples = examples(3, 3, 1);

    Settings settings =
        Synthetic.PIXELS.toBuilder()
            .method("gd-msm")
            .option("dimension", 2)
            .option("distance", "geodesic")
            .option("dictionary", Keys.of(dictionary))
            .members(List.of("person-1"))
            .build();

    Evaluation evaluation =
        new Evaluator(Protocol.MEMBERSHIP, SettingsList.of(settings), Sampling.of(1))
            .run(examples, TASK);

    Recognizer trained =
        Recognizer.train(
            Arrays.stream(evaluation.splits().get(0).train()).mapToObj(examples::get).toList(),
            settings,
            TASK);
    for (Probe probe : evaluation.outcomes().get(0).trials().get(0).probes()) {
      Subject subject =
          new Describer(trained.pipeline())
              .describe(examples.get(probe.sequence()).source(), TASK)
              .get(0);
      double[] scores = trained.score(List.of(subject.description()), TASK).get(0).preference();
      assertThat(probe.bestScore())
          .isCloseTo(scores[0] - Math.max(scores[1], scores[2]), within(1e-5));
    }
  }

  @Test
  void theFilterStudyDrawsFromEveryPose() {
    Function<Example, String> pose =
        example -> example.session().compareTo("day-3") < 0 ? "left" : "right";
    Sampling sampling = new Sampling(1, null, null, List.of(1), null, List.of(), List.of(), pose);

    Evaluation evaluation =
        new Evaluator(Protocol.FILTERS, lineup("umace"), sampling).run(examples(2, 4, 1), TASK);

    assertThat(
            Arrays.stream(evaluation.splits().get(0).train())
                .mapToObj(evaluation.data()::example)
                .map(pose))
        .containsExactly("left", "right", "left", "right");
  }

  @Test
  void membershipTestsNineteenMethodsOnSeenAndOnUnseenNonMembers() {
    SettingsList lineup =
        SettingsList.of(
            Synthetic.PIXELS.toBuilder().members(List.of("person-1", "person-2")).build());

    Evaluation evaluation =
        new Evaluator(Protocol.MEMBERSHIP, lineup, Sampling.of(1)).run(examples(6, 3, 2), TASK);

    assertThat(evaluation.standings())
        .hasSize(2)
        .allSatisfy(rivals -> assertThat(rivals).hasSize(19));
    assertThat(evaluation.remarks().warnings().get(0)).contains("seen in training");
    for (Split unseen : evaluation.splits().subList(3, 6)) {
      BitSet onBothSides = evaluation.data().labelsOf(unseen.train());
      onBothSides.and(evaluation.data().labelsOf(unseen.test()));
      assertThat(onBothSides.stream()).containsExactly(0, 1);
    }
  }

  @Test
  void aCopyUnderAnotherLabelIsReportedAndNeverTestedAgainstItsOriginal() {
    List<Example> examples = new ArrayList<>(examples(4, 3, 2));
    examples.add(new Example("person-4", "day-9", examples.get(0).source()));

    Evaluation evaluation =
        new Evaluator(Protocol.OPEN_SET, lineup("nearest"), repeats(12)).run(examples, TASK);

    assertThat(evaluation.remarks().warnings())
        .singleElement()
        .asString()
        .contains("duplicates", "person-1/day-1/take-1");
    assertThat(evaluation.splits())
        .noneMatch(
            s ->
                Arrays.stream(s.train()).anyMatch(i -> i == 0 || i == 24)
                    && Arrays.stream(s.test()).anyMatch(i -> i == 0 || i == 24));
  }

  @Test
  void frameWeightsReachTheMethods() {
    List<Example> plain = examples(3, 2, 1);
    List<Example> weighted =
        plain.stream()
            .map(e -> new Example(e.label(), e.session(), e.source().withWeights(frame -> frame)))
            .toList();
    Evaluator evaluator = quick(Protocol.IDENTIFICATION);

    assertThat(scores(evaluator.run(weighted, TASK)))
        .isNotEqualTo(scores(evaluator.run(plain, TASK)));
  }

  @Test
  void oneSessionALabelIsRefused() {
    assertThatThrownBy(() -> quick(Protocol.IDENTIFICATION).run(examples(3, 1, 2), TASK))
        .isInstanceOf(LikenessException.class)
        .hasMessageContaining("Add a second session");
  }

  /** Deals whole sessions out to the labels at random. */
  private static List<Example> shuffled(List<Example> sorted, int seed) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, sorted.size() / 2).boxed().toList());
    Collections.shuffle(order, new Random(seed));
    return IntStream.range(0, sorted.size())
        .mapToObj(
            i ->
                new Example(
                    sorted.get(i).label(),
                    sorted.get(i).session(),
                    sorted.get(2 * order.get(i / 2) + i % 2).source()))
        .toList();
  }

  private static Evaluator quick(Protocol protocol) {
    return protocol == Protocol.MEMBERSHIP
        ? new Evaluator(protocol, lineup("mean-polynomial", "nearest"), Sampling.of(1))
        : new Evaluator(
            protocol, lineup(protocol == Protocol.FILTERS ? "ecp" : "nearest"), repeats(4));
  }

  private static Object[] scores(Evaluation evaluation) {
    return evaluation.outcomes().stream()
        .flatMap(o -> o.probes().stream())
        .map(Probe::scores)
        .toArray();
  }

  private static List<Double> lowerEnds(Evaluation evaluation) {
    return evaluation.outcomes().stream().map(o -> o.estimate(Metric.AUC).low()).toList();
  }
}
