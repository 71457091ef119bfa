package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Overlay;
import ij.gui.Roi;
import ij.process.ByteProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.Images;
import org.likeness.io.marks.RoiFiles;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.testing.Cli;

class LocatingCommandsTest {
  private static final Path SAMPLE = Path.of("test-images", "counting");
  private static final Path CELLS = SAMPLE.resolve("cells.tif");

  @TempDir Path folder;
  private Path filter;
  private Path table;

  @BeforeEach
  void buildTheFilter() {
    filter = folder.resolve("cells.filter");
    table = folder.resolve("hits.csv");
    Cli.succeed("filter", "--input", SAMPLE.resolve("marked.tif"), "--output", filter);
  }

  @Test
  void theSampleIsCountedRightByDefault() {
    Path rois = folder.resolve("hits.zip");
    Path plane = folder.resolve("plane.tif");
    Path overlay = folder.resolve("overlay.tif");
    Cli.succeed(
        "locate",
        "--filter",
        filter,
        "--input",
        CELLS,
        "--output",
        table,
        "--rois",
        rois,
        "--plane",
        plane,
        "--overlay",
        overlay);
    List<CsvRow> truth = CsvTable.read(SAMPLE.resolve("truth.csv"), "x", "y").rows();
    List<CsvRow> found = rows();
    assertThat(found).hasSameSizeAs(truth);
    assertThat(truth)
        .allMatch(
            cell ->
                found.stream()
                    .anyMatch(
                        hit ->
                            Math.hypot(
                                    hit.number("x") + 0.5 - cell.number("x"),
                                    hit.number("y") + 0.5 - cell.number("y"))
                                < 1.5));
    assertThat(RoiFiles.read(rois)).hasSameSizeAs(truth);
    assertThat(Images.open(overlay).getOverlay().size()).isEqualTo(truth.size());
    assertThat(Images.open(plane).getStatistics().max)
        .isCloseTo(found.get(0).number("score"), within(1e-5));
  }

  @Test
  void aStackGetsCalibratedRowsAndKeepsTheUsersOverlay() {
    ImageStack stack = new ImageStack(512, 384);
    stack.addSlice(new ByteProcessor(512, 384));
    stack.addSlice(Images.open(CELLS).getProcessor());
    ImagePlus image = new ImagePlus("stack", stack);
    image.getCalibration().pixelWidth = 0.5;
    image.getCalibration().setUnit("mm");
    Roi leftHalf = new Roi(0, 0, 256, 384);
    image.setOverlay(new Overlay(leftHalf));
    LocateWithFilter command = new LocateWithFilter();
    command.set(
        Map.of(
            "filter",
            filter.toString(),
            "output",
            table.toString(),
            "most",
            "7",
            "positions",
            "overlay"));
    command.setImage(image);
    command.run();
    command.run();
    assertThat(rows())
        .hasSize(7)
        .allSatisfy(
            row -> {
              assertThat(row.integer("slice")).isEqualTo(2);
              assertThat(row.number("x")).isLessThan(256);
              assertThat(row.number("x_calibrated")).isCloseTo(row.number("x") / 2, within(1e-4));
              assertThat(row.text("unit")).isEqualTo("mm");
            });
    assertThat(image.getOverlay().toArray()).hasSize(8).startsWith(leftHalf);
    assertThat(image.getOverlay().get(1).getPosition()).isEqualTo(2);
  }

  @Test
  void aFolderHasARowForEveryFileAndResumes() throws IOException {
    Path input = Files.createDirectory(folder.resolve("in"));
    ImageWriter.writeTiff(
        input.resolve("1-blank.tif"), new ImagePlus("", new ByteProcessor(40, 30)));
    Files.writeString(input.resolve("2-bad.png"), "no picture");
    Files.copy(CELLS, input.resolve("3-cells.tif"));
    Cli.succeed(
        "locate",
        "--filter",
        filter,
        "--input",
        input,
        "--output",
        table,
        "--most",
        2,
        "--part",
        "1/3");
    Cli rest =
        Cli.run(
            "locate",
            "--filter",
            filter,
            "--input",
            input,
            "--output",
            table,
            "--most",
            2,
            "--resume");
    assertThat(rest.exitCode()).isEqualTo(1);
    assertThat(rows())
        .extracting(row -> row.text("source"))
        .containsExactly("1-blank.tif", "2-bad.png", "3-cells.tif", "3-cells.tif");
    assertThat(rows().get(0).text("status")).isEqualTo("nothing found");
    assertThat(rows().get(1).text("status")).contains("2-bad.png");
  }

  @Test
  void aTableOfHitsMarksTheExamplesOfANewFilter() {
    Cli.succeed("locate", "--filter", filter, "--input", CELLS, "--output", table, "--most", 9);
    Path pictures = folder.resolve("pictures.tif");
    Cli build =
        Cli.succeed(
            "filter",
            "--input",
            CELLS,
            "--positions",
            table,
            "--size",
            "25x31",
            "--method",
            "mmdtc",
            "--output",
            filter,
            "--pictures",
            pictures);
    assertThat(build.out()).contains("9 marks", "mmdtc", "25x31");
    assertThat(Images.open(pictures).getDimensions()).containsExactly(25, 31, 1, 3, 1);
  }

  @Test
  void wrongCallsAreRefusedBeforeAnythingIsWritten() throws IOException {
    Path marks = Files.writeString(folder.resolve("marks.csv"), "x,y\n30,30\n");
    assertThat(
            Cli.run("filter", "--input", CELLS, "--positions", marks, "--output", marks).exitCode())
        .isEqualTo(2);
    assertThat(
            Cli.run("locate", "--filter", filter, "--input", CELLS, "--output", table, "--manager")
                .err())
        .contains("display");
    assertThat(
            Cli.run(
                    "locate",
                    "--filter",
                    filter,
                    "--input",
                    CELLS,
                    "--output",
                    table,
                    "--smallest",
                    2)
                .exitCode())
        .isEqualTo(2);
    assertThat(table).doesNotExist();
    assertThat(marks).content().startsWith("x,y");
  }

  private List<CsvRow> rows() {
    return CsvTable.read(table, "source").rows();
  }
}
