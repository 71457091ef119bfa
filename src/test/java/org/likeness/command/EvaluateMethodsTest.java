package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.testing.Cli;

class EvaluateMethodsTest {
  private static final Path HEADS = Path.of("test-images/heads/train");
  private static final List<String> QUICK =
      List.of("--content", "faces", "--crop", "none", "--size", "16", "--descriptor", "pixels");

  @TempDir Path folder;

  @Test
  void theSummaryFollowsFromTheSavedScores() throws IOException {
    Path out =
        evaluate(
            "out", "--method", "nearest,umace", "--lighting", "none,retinex", "--repeats", "1");

    assertThat(Files.readAllLines(out.resolve("summary.csv")).get(0))
        .isEqualTo("method,setting,metric,value,sd");
    List<CsvRow> scores = rows(out, "scores", "umace", "lighting=retinex");
    double right =
        scores.stream().filter(row -> row.text("truth").equals(row.text("answer"))).count();
    assertThat(rows(out, "summary", "umace", "lighting=retinex"))
        .filteredOn(row -> row.text("metric").equals("accuracy"))
        .singleElement()
        .satisfies(row -> assertThat(row.number("value")).isEqualTo(right / scores.size()));
    assertThat(rows(out, "summary", "nearest", "lighting=none"))
        .extracting(row -> row.text("metric"))
        .contains("accuracy", "auc", "f1", "eer", "dir", "fpir")
        .doesNotContain("tar-at-far-0.001");
    assertThat(out.resolve("intervals.csv")).content().contains("too small to measure");
    assertThat(Stream.of("bars", "roc", "det", "cmc", "dir", "scores"))
        .allSatisfy(name -> assertThat(out.resolve(name + ".png")).isNotEmptyFile());
  }

  @ParameterizedTest
  @ValueSource(strings = {"open-set", "membership", "filters"})
  void theSavedSplitsGiveTheSameScoresAgain(String protocol) {
    Path first = evaluate("first", "--protocol", protocol, "--method", "mace", "--repeats", "2");
    Path again =
        evaluate(
            "again",
            "--protocol",
            protocol,
            "--method",
            "mace",
            "--splits",
            first.resolve("splits.csv").toString());

    assertThat(again.resolve("scores.csv")).hasSameBinaryContentAs(first.resolve("scores.csv"));
  }

  @Test
  void givenSplitsThatCutASessionAreFollowedAndCalledOut() throws IOException {
    String splits =
        table(
            "Source;Role",
            "person-01\\session-1\\take-1.tif;Train",
            "person-02/session-1/take-1.tif;train",
            "person-01/session-1/take-2.tif;test",
            "person-02/session-2/take-2.tif;test");

    Path out = evaluate("out", "--protocol", "identification", "--splits", splits);

    assertThat(CsvTable.read(out.resolve("scores.csv"), "source").rows()).hasSize(2);
    assertThat(out.resolve("report.html")).content().contains("test 1 sequence whose session");
  }

  @Test
  void pairsAreJudgedAndDescriptorsExported() throws IOException {
    List<String> lines = new ArrayList<>(List.of("first,second"));
    for (int person = 1; person <= 5; person++) {
      String first = "person-0" + person + "/session-1/take-1.tif,person-0";
      lines.add(first + person + "/session-1/take-2.tif");
      lines.add(first + (person + 1) + "/session-2/take-1.tif");
    }

    Path out =
        evaluate(
            "out",
            "--pairs",
            table(lines.toArray(String[]::new)),
            "--export",
            "--lighting",
            "retinex");

    assertThat(CsvTable.read(out.resolve("scores.csv"), "partner").rows())
        .hasSize(10)
        .allMatch(
            row -> row.text("truth").equals("same") == row.text("partner").contains("take-2"));
    CsvRow frame =
        CsvTable.read(out.resolve("descriptors-pixels-retinex.csv"), "v256").rows().get(0);
    assertThat(
            IntStream.rangeClosed(1, 256)
                .mapToDouble(i -> Math.pow(frame.number("v" + i), 2))
                .sum())
        .isCloseTo(1, within(1e-5));
  }

  @Test
  void labelsStayTextInThePageTheTablesAndTheCommand() throws IOException {
    Path session = HEADS.toAbsolutePath();
    List<String> lines = new ArrayList<>(List.of("path,label"));
    List<String> labels = List.of("=1+1", "<b>it's</b>", "$(c)");
    for (int i = 0; i < 9; i++) {
      lines.add(
          session.resolve("person-0" + (i % 3 + 1) + "/session-" + (i / 3 + 1) + "/take-1.tif")
              + ","
              + labels.get(i % 3));
    }
    Path out = folder.resolve("out");

    Cli.succeed(
        arguments(
            Path.of(table(lines.toArray(String[]::new))),
            out,
            "--repeats",
            "1",
            "--members",
            "=1+1,<b>it's</b>"));

    assertThat(out.resolve("report.html"))
        .content()
        .doesNotContain("<b>it", "src=\"http")
        .contains("--members '=1+1,&lt;b&gt;it'\\''s&lt;/b&gt;'");
    assertThat(out.resolve("splits.csv")).content().contains("'=1+1").doesNotContain(",=1+1");
  }

  @Test
  void theOutputMayNotReplaceTheSplitsThatItFollows() throws IOException {
    Path splits = folder.resolve("splits.csv");
    Files.writeString(splits, "source,role\nperson-01/session-1/take-1.tif,train\n");

    assertThat(Cli.run(arguments(HEADS, folder, "--splits", splits.toString())).exitCode())
        .isEqualTo(2);
    assertThat(splits).content().startsWith("source,role");
  }

  @ParameterizedTest
  @CsvSource({
    "--members nobody, which is not a label",
    "--enrolled 6, nobody to turn away",
    "--folds 3 --repeats 2, only one way",
    "--protocol pairs, go together"
  })
  void aWrongCallIsExplained(String options, String explanation) {
    var result = Cli.run(arguments(HEADS, folder.resolve("out"), options.split(" ")));

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(explanation);
  }

  private Path evaluate(String name, String... options) {
    Path out = folder.resolve(name);
    Cli.succeed(arguments(HEADS, out, options));
    return out;
  }

  private String table(String... lines) throws IOException {
    return Files.write(folder.resolve("given.csv"), List.of(lines)).toString();
  }

  private static Object[] arguments(Path input, Path output, String... options) {
    return Stream.of(
            List.of("evaluate", "--input", input, "--output", output), QUICK, List.of(options))
        .flatMap(List::stream)
        .toArray();
  }

  private static List<CsvRow> rows(Path out, String table, String method, String setting) {
    return CsvTable.read(out.resolve(table + ".csv"), "method", "setting").rows().stream()
        .filter(row -> row.text("method").equals(method) && row.text("setting").equals(setting))
        .toList();
  }
}
