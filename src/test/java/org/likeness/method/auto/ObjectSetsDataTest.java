package org.likeness.method.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.enrol.DescribedExample;
import org.likeness.image.Cropper;
import org.likeness.image.Example;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.table.CsvTable;
import org.likeness.method.auto.ObjectSet.Draw;
import org.likeness.recognizer.Decision;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Verdict;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.testing.Cli;
import org.likeness.testing.RealData;

/** The default settings on public sets of objects. Each figure is the mean of ten draws. */
class ObjectSetsDataTest {
  private static final int DRAWS = 10;
  private static final Map<String, ObjectSet> SETS = new ConcurrentHashMap<>();

  /** The targets are those of a random forest on region measurements, rounded down. */
  @ParameterizedTest
  @CsvSource({"size, 0.98", "brightness, 0.995", "mitotic, 0.995", "division, 0.89"})
  void sevenExamplesOfAPhenotypeMatchAForest(String task, double target) {
    List<Draw> draws = draws(ObjectSet.ofField(task), 7);
    assertThat(mean(task, "balanced accuracy", draws, Draw::balancedAccuracy))
        .isGreaterThanOrEqualTo(target);
    mean(task, "kept", draws, draw -> draw.accepted(true));
  }

  @Test
  void fiveExamplesNameTheStatesOfMitosis() {
    fewExamplesReachTheTarget(set("mitosis"), "mitosis", 5, 0.92);
  }

  @ParameterizedTest
  @CsvSource({"leukocytes, 5, 0.80", "pollen, 5, 0.87", "virus, 3, 0.92", "eth80, 5, 0.975"})
  void fewExamplesReachTheTarget(String name, int each, double target) {
    RealData.assumeSlowChecks();
    fewExamplesReachTheTarget(set(name), name, each, target);
  }

  @ParameterizedTest
  @CsvSource({"virus, 3, 0.85", "eth80, 5, 0.97"})
  void tenRandomSplitsReachTheTarget(
      String set, int training, double target, @TempDir Path folder) {
    Cli.succeed(
        "evaluate",
        "--input",
        RealData.set(set),
        "--training",
        training,
        "--repeats",
        10,
        "--output",
        folder);
    assertThat(CsvTable.read(folder.resolve("summary.csv"), "metric", "value").rows())
        .filteredOn(row -> row.text("metric").equals("accuracy"))
        .singleElement()
        .satisfies(row -> assertThat(row.number("value")).isGreaterThanOrEqualTo(target));
  }

  @Test
  void nineTenthsOfThePollenNameTheRest() {
    RealData.assumeSlowChecks();
    ObjectSet pollen = set("pollen");
    List<Draw> draws =
        IntStream.range(0, DRAWS)
            .mapToObj(seed -> pollen.draw(count -> count * 9 / 10, pollen.labels().size(), seed))
            .toList();
    assertThat(mean("pollen, nine tenths", "accuracy", draws, Draw::accuracy))
        .isGreaterThanOrEqualTo(0.95);
  }

  @Test
  void newKindsOfVirusAreFlagged() {
    RealData.assumeSlowChecks();
    assertFlagged(
        "virus",
        IntStream.range(0, 3 * DRAWS)
            .mapToObj(seed -> set("virus").draw(count -> 3, 12, seed))
            .toList(),
        0.26);
  }

  /** A dog among cows and horses is far harder than a car among fruit, so every pair is tried. */
  @Test
  void newKindsOfToyAreFlagged() {
    RealData.assumeSlowChecks();
    assertFlagged("eth80", set("eth80").withoutEachPair(5), 0.5);
  }

  private static void assertFlagged(String name, List<Draw> draws, double target) {
    assertThat(mean(name, "new kinds flagged", draws, draw -> 1 - draw.accepted(false)))
        .isGreaterThanOrEqualTo(target);
    assertThat(mean(name, "kept beside new kinds", draws, draw -> draw.accepted(true)))
        .isGreaterThanOrEqualTo(0.95);
  }

  /** Mitosis has a label of blank pictures, so it teaches no model here. */
  @Test
  void withThreeExamplesNoiseBlanksAndOtherSetsAreUnknown() {
    RealData.assumeSlowChecks();
    List<String> names = List.of("leukocytes", "pollen", "virus", "eth80", "mitosis");
    double sum = 0;
    for (String name : names.subList(0, 4)) {
      List<Example> strangers = new ArrayList<>(junk());
      names.stream()
          .filter(other -> !other.equals(name))
          .forEach(other -> strangers.addAll(somePictures(other)));
      List<DescribedExample> described =
          new Describer(set(name).recipe().pipeline()).describeAll(strangers, Task.silent());
      sum +=
          mean(
              name,
              "strangers unknown",
              draws(set(name), 3),
              draw ->
                  ObjectSet.verdicts(draw.model(), described).stream()
                      .mapToDouble(one -> one.decision() == Decision.UNKNOWN ? 1 : 0)
                      .average()
                      .orElseThrow());
    }
    assertThat(sum / 4).isGreaterThanOrEqualTo(0.99);
  }

  private static void fewExamplesReachTheTarget(
      ObjectSet set, String name, int each, double target) {
    List<Draw> draws = draws(set, each);
    double accuracy = mean(name, "accuracy", draws, Draw::accuracy);
    double balanced = mean(name, "balanced accuracy", draws, Draw::balancedAccuracy);
    assertThat(balanced).isGreaterThanOrEqualTo(target);
    assertThat(mean(name, "kept", draws, draw -> draw.accepted(true))).isGreaterThanOrEqualTo(0.95);
    assertThat(
            mean(
                name,
                "estimate",
                draws,
                draw -> draw.model().training().assessment().orElseThrow().accuracy()))
        .isCloseTo(balanced, within(0.05));
    assertThat(
            mean(
                name,
                "probability",
                draws,
                draw ->
                    draw.verdicts().stream()
                        .mapToDouble(Verdict::probability)
                        .average()
                        .orElseThrow()))
        .isCloseTo(accuracy, within(0.07));
  }

  private static ObjectSet set(String name) {
    return SETS.computeIfAbsent(name, ObjectSet::ofFolders);
  }

  private static List<Draw> draws(ObjectSet set, int each) {
    return IntStream.range(0, DRAWS).mapToObj(seed -> set.draw(each, seed)).toList();
  }

  private static double mean(
      String name, String figure, List<Draw> draws, ToDoubleFunction<Draw> value) {
    double mean = draws.stream().mapToDouble(value).average().orElseThrow();
    System.out.println(Text.format("%s: %s %.1f%%", name, figure, 100 * mean));
    return mean;
  }

  /** Blanks, and noise of every strength, in grey and in colour. */
  private static List<Example> junk() {
    Random random = new Random(1);
    List<Example> junk = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      double level = 30 + 200 * random.nextDouble();
      double noise = i % 4 < 2 ? 0 : 2 + 60 * random.nextDouble();
      float[][] planes = new float[i % 2 == 0 ? 1 : 3][64 * 64];
      for (int j = 0; j < planes.length * 64 * 64; j++) {
        planes[j % planes.length][j / planes.length] =
            Math.round(Math.max(0, Math.min(255, level + noise * random.nextGaussian())));
      }
      junk.add(example(new FloatFrame(64, 64, planes)));
    }
    return junk;
  }

  private static List<Example> somePictures(String name) {
    List<Example> all =
        Inputs.labelled(RealData.set(name), InputOptions.DEFAULTS, Task.silent()).examples();
    List<Example> some = new ArrayList<>();
    for (int index : Cropper.evenlySpaced(all.size(), 20)) {
      try (FrameReader frames = all.get(index).source().open()) {
        some.add(example(frames.read(0)));
      }
    }
    return some;
  }

  private static Example example(Frame picture) {
    return new Example("stranger", FrameSource.of("stranger", List.of(picture)));
  }
}
