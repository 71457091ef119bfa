package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;

import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.Images;
import org.likeness.io.table.CsvTable;
import org.likeness.recognizer.Recognizer;
import org.likeness.task.Monitor;
import org.likeness.task.Task;
import org.likeness.testing.Cli;
import org.likeness.testing.Patterns;

class RecognitionCommandsTest {
  @TempDir Path folder;
  private Path model;
  private Path probes;
  private Path table;

  @BeforeEach
  void train() {
    model = folder.resolve("my model.likeness");
    probes = folder.resolve("probes");
    table = folder.resolve("out.csv");
    train(Patterns.write(Patterns.examples(6, 0, 1), folder.resolve("examples")));
    Patterns.write(Patterns.take(0, 0, 2), probes.resolve("10.tif"));
    Patterns.write(Patterns.take(1, 1, 3), probes.resolve("2.tif"));
    Patterns.write(Patterns.take(8, 0, 2), probes.resolve("deep/other.tif"));
  }

  @Test
  void eachProbeGetsARowInNaturalOrder() throws IOException {
    assertThat(recognize().exitCode()).isZero();
    assertThat(Files.readAllLines(table).get(0))
        .isEqualTo(
            "source,track,decision,best,score,threshold,second,second_score,frames,slice,x,y,width,height,status,class,probability");
    assertThat(Files.readAllLines(table).get(1))
        .startsWith("2.tif,1,match,pattern-1,")
        .contains(",3,1,0,0,16,16,ok,pattern-1,0.");
    assertThat(column("source")).containsExactly("2.tif", "10.tif", "deep/other.tif");
    assertThat(column("decision")).containsExactly("match", "match", "unknown");
  }

  @Test
  void aBadFileGetsItsRowAndFailsTheRun() throws IOException {
    Files.writeString(probes.resolve("5.tif"), "not a picture");
    Cli run = recognize();
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("5.tif");
    assertThat(column("decision")).containsExactly("match", "", "match", "unknown");
    assertThat(recognize("--resume").exitCode()).isEqualTo(1);
  }

  @Test
  void anInterruptedBatchResumesToTheSameTable() throws IOException {
    recognize();
    String whole = Files.readString(table);
    Files.writeString(table, whole.substring(0, whole.indexOf("10.tif") + 9));
    assertThat(recognize("--resume").exitCode()).isZero();
    assertThat(table).hasContent(whole);
  }

  @Test
  void resumingKeepsFinishedRowsAsASpreadsheetSavedThem() throws IOException {
    recognize();
    List<String> whole = Files.readAllLines(table);
    String kept = "\uFEFF" + String.join("\r\n", whole.subList(0, 3)) + "\r\n";
    Files.writeString(table, kept);
    Files.writeString(probes.resolve(column("source").get(1)), "would fail if it were read again");
    assertThat(recognize("--resume").exitCode()).isZero();
    assertThat(Files.readString(table)).isEqualTo(kept + whole.get(3) + "\n");
  }

  @Test
  void theTableOfAnotherJobIsNotResumed() throws IOException {
    recognize("--part", "1/2");
    String half = Files.readString(table);
    String refusal = "another model, filter, input or option";
    assertThat(recognize("--resume", "--threshold", "0.5").err()).contains(refusal);
    assertThat(recognize("--resume", "--claim", column("second").get(0)).err()).contains(refusal);
    Patterns.write(Patterns.take(2, 9, 2), probes.resolve(column("source").get(0)));
    assertThat(recognize("--resume").err()).contains(refusal);
    assertThat(table).hasContent(half);
  }

  @Test
  void noOutputReplacesAnotherOrThePositionsOrAFileOfAnotherPart() throws IOException {
    assertThat(recognize("--counts", table).err()).contains("two outputs");
    Files.writeString(table, "x,y,width,height\n1,1,8,8\n");
    assertThat(recognize("--positions", table).err()).contains("would be overwritten");
    table = probes.resolve("2.tif");
    for (String part : List.of("1/2", "2/2")) {
      assertThat(recognize("--part", part).err()).contains("would be overwritten");
    }
  }

  @Test
  void thePartsTogetherGiveTheRowsOfTheWhole() throws IOException {
    List<String> rows = new ArrayList<>();
    for (String part : List.of("1/2", "2/2")) {
      recognize("--part", part);
      Files.readAllLines(table).stream().skip(1).forEach(rows::add);
    }
    recognize();
    assertThat(rows).containsExactlyInAnyOrderElementsOf(Files.readAllLines(table).subList(1, 4));
    assertThat(recognize("--part", "3/2").exitCode()).isEqualTo(2);
  }

  @Test
  void slicesGetRowsOfTheirOwnOnRequest() {
    recognize("--rows", "frame");
    assertThat(column("track")).hasSize(7).containsOnly("1");
    recognize("--group", "slice");
    assertThat(column("track"))
        .containsExactly("1", "2", "3", "1", "2", "1", "2")
        .isEqualTo(column("slice"));
  }

  @Test
  void noOutputReplacesAnInput() {
    table = probes.resolve("2.tif");
    assertThat(recognize().exitCode()).isEqualTo(2);
    table = model;
    assertThat(recognize().exitCode()).isEqualTo(2);
    assertThat(Recognizer.load(model).labels()).hasSize(2);
  }

  @Test
  void oddLabelsSurviveTheModelAndTheTable() throws IOException {
    Path examples = folder.resolve("examples");
    Files.move(examples.resolve("pattern-0"), examples.resolve("=1+1, [x]"));
    Files.move(examples.resolve("pattern-1"), examples.resolve("007"));
    train(examples, "--members", "\"=1+1, [x]\"");
    recognize();
    assertThat(column("best")).startsWith("007", "=1+1, [x]");
    assertThat(column("decision")).startsWith("nonmember", "match");
    assertThat(Files.readString(table)).contains(",007,").doesNotContain(",=", "\"=");
  }

  @Test
  void aRemovedLabelIsGoneFromTheNextCall() {
    recognize();
    assertThat(column("best")).contains("pattern-1");
    Cli.succeed("update", "--model", model, "--remove", "pattern-1");
    recognize();
    assertThat(column("best")).containsOnly("pattern-0");
  }

  @Test
  void twoUpdatesAtOnceLoseNeither() {
    List<Path> additions =
        List.of(2, 3, 4).stream()
            .map(n -> Patterns.write(Patterns.examples(3, n), folder.resolve("add" + n)))
            .toList();
    new Task(3, Monitor.SILENT)
        .map("", additions, add -> Cli.succeed("update", "--model", model, "--add", add));
    assertThat(Recognizer.load(model).labels()).hasSize(5);
  }

  @Test
  void aBadTrainingFileLeavesTheOldModel() throws IOException {
    byte[] before = Files.readAllBytes(model);
    Files.writeString(folder.resolve("examples/pattern-0/take-1.tif"), "broken");
    Cli run =
        Cli.run(
            "train",
            "--input",
            folder.resolve("examples"),
            "--model",
            model,
            "--content",
            "objects");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("take-1.tif");
    assertThat(model).hasBinaryContent(before);
  }

  @Test
  void inspectTellsTheLabelsAndThePipeline() {
    assertThat(Cli.succeed("inspect", "--model", model).out())
        .contains("Format 2", "pattern-1", "size=16x16", "mean-polynomial SVM", "Threshold");
  }

  @Test
  void compareNeedsNoModel() {
    Path other = Patterns.write(Patterns.take(0, 5, 4), folder.resolve("other.tif"));
    for (String second : List.of("10.tif", "2.tif")) {
      Cli.succeed(
          "compare",
          "--first",
          other,
          "--second",
          probes.resolve(second),
          "--output",
          table,
          "--content",
          "objects",
          "--descriptor",
          "pixels");
      assertThat(column("decision"))
          .containsExactly(second.equals("10.tif") ? "same" : "different");
    }
  }

  @Test
  void theOverlayJoinsTheUsersOwnAndReplacesItself() {
    ImagePlus image = Images.open(probes.resolve("2.tif"));
    Roi own = new Roi(2, 3, 5, 5);
    image.setOverlay(new Overlay(own));
    for (int run = 0; run < 2; run++) {
      RecognizeStack command = new RecognizeStack();
      command.set(Map.of("model", model.toString(), "output", table.toString()));
      command.setImage(image);
      command.run();
    }
    assertThat(image.getOverlay().toArray())
        .hasSize(7)
        .startsWith(own)
        .extracting(Roi::getPosition)
        .containsExactly(0, 1, 1, 2, 2, 3, 3);
    assertThat(image.getOverlay().get(1).getName()).startsWith("pattern-1 ");
    assertThat(column("width")).containsExactly("16");
  }

  private void train(Path examples, Object... options) {
    Cli.succeed(
        Stream.concat(
                Stream.of(
                    "train",
                    "--input",
                    examples,
                    "--model",
                    model,
                    "--content",
                    "objects",
                    "--descriptor",
                    "pixels",
                    "--method",
                    "mean-polynomial"),
                Stream.of(options))
            .toArray());
  }

  private Cli recognize(Object... options) {
    return Cli.run(
        Stream.concat(
                Stream.of("recognize", "--model", model, "--input", probes, "--output", table),
                Stream.of(options))
            .toArray());
  }

  private List<String> column(String name) {
    return CsvTable.read(table, name).rows().stream()
        .map(row -> row.optionalText(name).orElse(""))
        .toList();
  }
}
