package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ij.ImagePlus;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.host.Shell;
import org.likeness.io.Images;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.testing.Cli;
import org.likeness.testing.RealData;

class CountingCommandsTest {
  private static final Path SAMPLE = Path.of("test-images", "counting");
  private static final Path CELLS = SAMPLE.resolve("cells.tif");
  private static final Path TRUTH = SAMPLE.resolve("truth.csv");

  @TempDir static Path shared;
  private static Path filter;

  @TempDir Path folder;

  @BeforeAll
  static void buildTheFilter() {
    filter = shared.resolve("cells.filter");
    Cli.succeed("filter", "--input", SAMPLE.resolve("marked.tif"), "--output", filter);
  }

  @Test
  void eachRegionGetsItsCountAndDensityAlsoWhenResumed() throws IOException {
    Path input = Files.createDirectory(folder.resolve("in"));
    ImagePlus image = Images.open(CELLS);
    image.getCalibration().pixelWidth = 0.5;
    image.getCalibration().pixelHeight = 0.5;
    image.getCalibration().setUnit("mm");
    ImageWriter.writeTiff(input.resolve("a.tif"), image);
    ImageWriter.writeTiff(input.resolve("b.tif"), new ImagePlus("", new ByteProcessor(512, 384)));
    Path regions =
        Files.writeString(
            folder.resolve("regions.csv"), "x,y,width,height\n0,0,200,384\n200,0,400,384\n");
    Path counts = folder.resolve("counts.csv");
    List<Object> call =
        List.of(
            "locate",
            "--filter",
            filter,
            "--input",
            input,
            "--positions",
            regions,
            "--output",
            folder.resolve("hits.csv"),
            "--counts",
            counts);
    Cli.succeed(call.toArray());
    int left = (int) rows(TRUTH).stream().filter(cell -> cell.number("x") < 200).count();
    List<CsvRow> rows = rows(counts);
    assertThat(rows).extracting(row -> row.integer("count")).containsExactly(left, 85 - left, 0, 0);
    assertThat(rows)
        .extracting(row -> row.number("area"))
        .containsExactly(50.0 * 384, 78.0 * 384, 200.0 * 384, 312.0 * 384);
    assertThat(rows.get(0).number("density")).isCloseTo(left / 50.0 / 384, within(1e-9));
    String whole = Files.readString(counts);
    Cli.succeed(Stream.concat(call.stream(), Stream.of("--resume")).toArray());
    assertThat(counts).hasContent(whole);
  }

  @Test
  void evaluateScoresAFilterAgainstMarks() throws IOException {
    // Five cells lose their mark, and one mark has no cell.
    String marks =
        rows(TRUTH).stream()
            .skip(5)
            .map(cell -> cell.text("x") + "," + cell.text("y"))
            .collect(Collectors.joining("\n", "x,y\n2,2\n", "\n"));
    Path positions = Files.writeString(folder.resolve("marks.csv"), marks);
    Path output = folder.resolve("scores");
    Cli.succeed(
        "evaluate",
        "--model",
        filter,
        "--input",
        CELLS,
        "--positions",
        positions,
        "--output",
        output);
    CsvRow summary = rows(output.resolve("summary.csv")).get(0);
    assertThat(
            Stream.of("precision", "recall", "f1", "count_error")
                .mapToDouble(summary::number)
                .toArray())
        .containsExactly(new double[] {80 / 85.0, 80 / 81.0, 160 / 166.0, 4 / 81.0}, within(1e-6));
    Files.writeString(output.resolve("counts.csv"), "mine\n1\n");
    assertThat(
            Cli.run(
                    "evaluate",
                    "--model",
                    filter,
                    "--input",
                    CELLS,
                    "--positions",
                    positions,
                    "--output",
                    output)
                .err())
        .contains("would be overwritten");
  }

  @Test
  void completeGivesAnEstimateAndTakesNoPoints() {
    List<Object> call =
        List.of(
            "filter",
            "--input",
            CELLS,
            "--positions",
            TRUTH,
            "--output",
            folder.resolve("all.filter"),
            "--complete");
    assertThat(Cli.succeed(Stream.concat(call.stream(), Stream.of("all")).toArray()).out())
        .contains("marked (85), expect precision 1.00 and recall 1.00");
    assertThat(Cli.run(Stream.concat(call.stream(), Stream.of(TRUTH)).toArray()).err())
        .contains("complete takes regions");
  }

  @Test
  void aFilterScalesToFinerAndCoarserPixels() {
    Path pictures = RealData.set("cases").resolve("pixel-size");
    Path sized = folder.resolve("sized.filter");
    Path table = folder.resolve("hits.csv");
    Cli.succeed("filter", "--input", pictures.resolve("marked.tif"), "--output", sized);
    Cli.succeed(
        "locate", "--filter", sized, "--input", pictures.resolve("finer.tif"), "--output", table);
    assertThat(rows(table)).hasSize(85);
    Cli.succeed(
        "locate", "--filter", sized, "--input", pictures.resolve("coarser.tif"), "--output", table);
    assertThat(rows(table)).hasSizeBetween(82, 85);
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "round"})
  void aHundredMegapixelsAreSearchedInASmallHeap(String symmetry) throws Exception {
    RealData.assumeSlowChecks();
    ImageProcessor cells = Images.open(CELLS).getProcessor();
    ImageProcessor field = cells.createProcessor(10_000, 10_000);
    for (int i = 0; i < 20 * 27; i++) {
      field.insert(cells, i % 20 * cells.getWidth(), i / 20 * cells.getHeight());
    }
    Path input = folder.resolve("field.tif");
    ImageWriter.writeTiff(input, new ImagePlus("", field.convertToShort(false)));
    Path own = folder.resolve("own.filter");
    Path table = folder.resolve("hits.csv");
    Cli.succeed(
        "filter", "--input", SAMPLE.resolve("marked.tif"), "--symmetry", symmetry, "--output", own);
    Cli.succeed("locate", "--filter", own, "--input", CELLS, "--output", table);
    double expected = rows(table).size() * 1e8 / cells.getPixelCount();
    Stream<Object> call =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-Xmx256m",
            "-Djava.awt.headless=true",
            "-cp",
            System.getProperty("java.class.path"),
            Shell.class.getName(),
            "locate",
            "--filter",
            own,
            "--input",
            input,
            "--output",
            table);
    Process process =
        new ProcessBuilder(call.map(String::valueOf).toList()).redirectErrorStream(true).start();
    String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(log).isZero();
    assertThat((double) rows(table).size()).isCloseTo(expected, within(0.05 * expected));
  }

  private static List<CsvRow> rows(Path table) {
    return CsvTable.read(table).rows();
  }
}
