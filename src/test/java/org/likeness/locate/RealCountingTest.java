package org.likeness.locate;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.evaluate.FilterScore;
import org.likeness.image.Box;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.io.Images;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.locate.marked.HitTally;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.testing.RealData;

/** Learns from the first picture of a set, by the defaults, and counts in the other ten. */
class RealCountingTest {
  private static final int DRAWS = 10;
  private static final int MARKS = 12;

  private final Task task = Task.silent();

  @ParameterizedTest
  @CsvSource({"marrow, 12, 0.80", "vgg-cells, 5, 0.88"})
  void aDozenMarksCountRight(String set, double tolerance, double leastF1) {
    RealData.assumeSlowChecks();
    List<FrameSource> pictures = pictures(set);
    Random random = new Random(12);
    List<FilterScore> scores =
        IntStream.range(0, DRAWS)
            .mapToObj(
                draw -> {
                  List<Mark> marks = new ArrayList<>(pictures.get(0).marks());
                  Collections.shuffle(marks, random);
                  LocatorFit fit =
                      LocatorRecipe.DEFAULT.learn(
                          pictures.get(0).withMarks(marks.subList(0, MARKS)), task);
                  return FilterScore.of(
                      fit.locator(), pictures.subList(1, pictures.size()), tolerance, task);
                })
            .toList();
    double f1 = scores.stream().mapToDouble(score -> score.total().f1()).sum() / DRAWS;
    double bias = scores.stream().mapToDouble(score -> score.total().countError()).sum() / DRAWS;
    double error = scores.stream().mapToDouble(FilterScore::meanAbsoluteCountError).sum() / DRAWS;
    System.out.println(
        Text.format(
            "%s, %d marks: F1 %.3f, count %+.1f%%, a picture's off by %.1f%%",
            set, MARKS, f1, 100 * bias, 100 * error));
    assertThat(f1).isGreaterThanOrEqualTo(leastF1);
    assertThat(error).isLessThanOrEqualTo(0.15);
  }

  @ParameterizedTest
  @CsvSource({"marrow, 12, 0.87", "vgg-cells, 5, 0.90"})
  void oneCompletePictureDoesBetterAndKnowsHowWell(String set, double tolerance, double leastF1) {
    List<FrameSource> pictures = pictures(set);
    LocatorFit fit =
        LocatorRecipe.DEFAULT.learn(List.of(ExampleSource.complete(pictures.get(0))), task);
    HitTally found =
        FilterScore.of(fit.locator(), pictures.subList(1, pictures.size()), tolerance, task)
            .total();
    double estimate = fit.estimate().orElseThrow().f1();
    System.out.println(
        Text.format(
            "%s, complete: F1 %.3f (estimated %.3f), count %+.1f%%",
            set, found.f1(), estimate, 100 * found.countError()));
    assertThat(found.f1())
        .isGreaterThanOrEqualTo(leastF1)
        .isBetween(estimate - 0.05, estimate + 0.05);
    assertThat(found.countError()).isBetween(-0.15, 0.15);
  }

  private static List<FrameSource> pictures(String set) {
    Path folder = RealData.set(set);
    Map<String, List<Mark>> marks = new TreeMap<>();
    for (CsvRow row : CsvTable.read(folder.resolve("truth.csv"), "path", "x", "y").rows()) {
      marks
          .computeIfAbsent(row.text("path"), name -> new ArrayList<>())
          .add(new Mark(0, 0, new Box(row.number("x") + 0.5, row.number("y") + 0.5, 0, 0)));
    }
    return marks.keySet().stream()
        .map(
            name ->
                FrameSource.of(
                        name,
                        List.of(
                            Images.plane(Images.open(folder.resolve("images").resolve(name)), 1)))
                    .withMarks(marks.get(name)))
        .toList();
  }
}
