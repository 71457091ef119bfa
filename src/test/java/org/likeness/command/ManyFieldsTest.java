package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.command.DrawnPlate.CELLS;
import static org.likeness.command.DrawnPlate.CELL_SIDE;
import static org.likeness.command.DrawnPlate.FIRST;
import static org.likeness.command.DrawnPlate.LARGE;
import static org.likeness.command.DrawnPlate.SMALL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.enrol.Enrolled;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.recognizer.Recognizer;
import org.likeness.testing.Cli;

/** Four fields with a mask each. Cell n of well w is large where n + w is even. */
class ManyFieldsTest {
  private static final int WELLS = 4;

  @TempDir Path folder;
  private Path plate;
  private Path model;
  private Path results;

  @BeforeEach
  void drawPlate() {
    plate = folder.resolve("plate");
    model = folder.resolve("m.likeness");
    results = folder.resolve("results");
    for (int each = 1; each <= WELLS; each++) {
      int well = each;
      DrawnPlate.write(
          plate.resolve("w" + well + ".tif"),
          plate.resolve("w" + well + "_cp_masks.tif"),
          1,
          (cell, frame) -> truth(well, cell).equals("large") ? LARGE : SMALL);
    }
  }

  @Test
  void classesOfTwoFieldsTeachTheObjectsOfAll() throws IOException {
    succeed("train", "--classes", classes(1, 1), "--model", model);
    Cli.succeed("update", "--model", model, "--add", plate, "--classes", classes(2, 2));
    assertThat(Recognizer.load(model).roster().sequences()).hasSize(2 * CELLS);
    Path table = folder.resolve("rows.csv");
    Cli.succeed("recognize", "--model", model, "--input", plate, "--output", table);
    assertThat(CsvTable.read(table, "object").rows())
        .hasSize(WELLS * CELLS)
        .allMatch(
            row ->
                row.text("best")
                    .equals(
                        truth(row.text("source").charAt(1) - '0', row.integer("object") - FIRST)));
  }

  @Test
  void labelledBoxesTeachOverAFolder() throws IOException {
    StringBuilder boxes = new StringBuilder("path,x,y,width,height,label\n");
    for (int well = 1; well <= 2; well++) {
      for (int cell = 0; cell < CELLS; cell++) {
        boxes.append(
            "w%d.tif,%d,0,32,32,%s\n".formatted(well, cell * CELL_SIDE, truth(well, cell)));
      }
    }
    succeed(
        "train",
        "--positions",
        Files.writeString(folder.resolve("boxes.csv"), boxes),
        "--model",
        model);
    assertThat(Recognizer.load(model).roster().sequences())
        .hasSize(2 * CELLS)
        .filteredOn(sequence -> sequence.label().equals("large"))
        .extracting(Enrolled::name)
        .hasSize(CELLS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "object,label;11,a | Add the column path",
        "path,object,label;w9.tif,11,a | line 2: w9.tif is no picture",
        "path,object,label;w1.tif,11.0,a;w1.tif,99,b | line 3: w1.tif has no object 99",
        "path,object,slice,label;w1.tif,11,2,a | no object 11 on slice 2",
        "path,object,label;w1.tif,11,a;w1.tif,11,b | and a on line 2",
        "path,object,label;w1.tif,11, | gives no object a label"
      })
  void faultyClassesAreRefusedWithTheirLine(String rows, String cause) throws IOException {
    Path table = Files.writeString(folder.resolve("faulty.csv"), rows.replace(';', '\n'));
    assertThat(Cli.run("train", "--input", plate, "--classes", table, "--model", model).err())
        .contains(cause);
    assertThat(model).doesNotExist();
  }

  @Test
  void anEvaluationKeepsEachFieldOnOneSide() throws IOException {
    succeed("evaluate", "--classes", classes(1, WELLS), "--repeats", 3, "--output", results);
    Map<String, Set<String>> roles =
        rows("splits.csv").stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.text("split") + row.text("source").substring(0, 2),
                    Collectors.mapping(row -> row.text("role"), Collectors.toSet())));
    assertThat(roles.values()).hasSize(3 * WELLS).allMatch(sides -> sides.size() == 1);
    assertThat(rows("scores.csv"))
        .hasSize(3 * 2 * CELLS)
        .allMatch(row -> row.text("truth").equals(row.text("answer")));
  }

  @Test
  void aSavedModelIsScoredAsItIs() throws IOException {
    succeed("train", "--classes", classes(1, 2), "--model", model);
    byte[] saved = Files.readAllBytes(model);
    Path annotated = classes(2, 3);
    Files.writeString(
        annotated, Files.readString(annotated).replace("w3.tif,11,small", "w3.tif,11,large"));
    Cli run =
        Cli.succeed(
            "evaluate",
            "--input",
            plate,
            "--classes",
            annotated,
            "--model",
            model,
            "--output",
            results);
    assertThat(rows("scores.csv"))
        .hasSize(2 * CELLS)
        .filteredOn(row -> !row.text("truth").equals(row.text("answer")))
        .extracting(row -> row.text("source"))
        .containsExactly("w3.tif#11");
    assertThat(run.out()).contains("named 91.7%", "was trained on 6 of these");
    assertThat(model).hasBinaryContent(saved);
    assertThat(Cli.run("evaluate", "--input", plate, "--model", model, "--folds", 2).err())
        .contains("Leave out folds");
  }

  @Test
  void aUsedFolderLosesItsOldResultsAndNothingElse() throws IOException {
    Path classes = classes(1, WELLS);
    succeed(
        "evaluate",
        "--classes",
        classes,
        "--repeats",
        1,
        "--output",
        results,
        "--method",
        "nearest,auto",
        "--export");
    Files.copy(results.resolve("roc.png"), results.resolve("confusion-for-paper.png"));
    Files.writeString(results.resolve("descriptors-notes.csv"), "mine");
    succeed(
        "evaluate",
        "--classes",
        classes,
        "--repeats",
        1,
        "--output",
        results,
        "--method",
        "nearest");
    try (Stream<Path> files = Files.list(results)) {
      assertThat(files.map(file -> file.getFileName().toString()))
          .filteredOn(name -> name.startsWith("confusion-") || name.startsWith("descriptors-"))
          .containsExactlyInAnyOrder(
              "confusion-nearest.png", "confusion-for-paper.png", "descriptors-notes.csv");
    }
    Files.writeString(results.resolve("summary.csv"), "my own summary");
    assertThat(
            Cli.run("evaluate", "--input", plate, "--classes", classes, "--output", results).err())
        .contains("summary.csv is no result of an evaluation");
    assertThat(results.resolve("summary.csv")).hasContent("my own summary");
  }

  private static String truth(int well, int cell) {
    return (well + cell) % 2 == 0 ? "large" : "small";
  }

  private Path classes(int firstWell, int lastWell) throws IOException {
    StringBuilder rows = new StringBuilder("path,object,label\n");
    for (int well = firstWell; well <= lastWell; well++) {
      for (int cell = 0; cell < CELLS; cell++) {
        rows.append("w%d.tif,%d,%s\n".formatted(well, FIRST + cell, truth(well, cell)));
      }
    }
    return Files.writeString(folder.resolve("classes.csv"), rows);
  }

  private List<CsvRow> rows(String table) {
    return CsvTable.read(results.resolve(table), "source").rows();
  }

  private void succeed(Object... call) {
    Stream<Object> usual =
        Stream.of("--input", plate, "--content", "objects", "--descriptor", "measurements");
    Cli.succeed(Stream.concat(Stream.of(call), usual).toArray());
  }
}
