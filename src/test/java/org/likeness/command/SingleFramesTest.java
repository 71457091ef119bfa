package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.command.DrawnPlate.LARGE;
import static org.likeness.command.DrawnPlate.SMALL;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.ImageRoi;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.table.CsvTable;
import org.likeness.recognizer.Recognizer;
import org.likeness.testing.Cli;

/**
 * A movie of 12 frames, whose cell 11 is small but for its sixth frame, and whose others are large.
 */
class SingleFramesTest {
  private static final List<String> MENDED = List.of("large 1", "large 12", "small 11");

  @TempDir Path folder;
  private Path movie;
  private Path labels;
  private Path model;

  @BeforeEach
  void trainOnWholeTracks() throws IOException {
    movie = folder.resolve("movie.tif");
    labels = folder.resolve("cells.tif");
    model = folder.resolve("m.likeness");
    DrawnPlate.write(movie, labels, 12, (cell, frame) -> cell == 0 && frame != 5 ? SMALL : LARGE);
    train("11,,small\n12,,large\n");
  }

  @Test
  void aRowWithASliceIsThatFrameAlone() throws IOException {
    train("11,,small\n11,6,large\n12,,large\n");
    assertThat(learned()).containsExactlyInAnyOrderElementsOf(MENDED);
    assertThat(Recognizer.load(model).roster().sequences())
        .filteredOn(sequence -> sequence.session().equals("movie.tif#11"))
        .hasSize(2);
  }

  @Test
  void aCorrectedFrameLeavesItsTrack() throws IOException {
    Cli run =
        Cli.succeed(
            "update",
            "--model",
            model,
            "--add",
            movie,
            "--positions",
            labels,
            "--classes",
            classes("11,6,large\n"));
    assertThat(learned()).containsExactlyInAnyOrderElementsOf(MENDED);
    assertThat(run.out()).contains("Took 1 frame out of one small");
  }

  @ParameterizedTest
  @CsvSource({"file, 12, 1", "slice, 12, 1", "state, 12, 1", "slice, 1, 12", "state, 1, 12"})
  void aSelectedOutlineTeachesItsOwnFrame(String group, int frames, int slices) {
    ImagePlus image = IJ.openImage(movie.toString());
    image.setDimensions(1, slices, frames);
    run(
        new RecognizeStack(),
        image,
        Map.of("positions", labels.toString(), "group", group, "output", folder + "/rows.csv"));
    image.setRoi(
        Arrays.stream(image.getOverlay().toArray())
            .filter(
                roi ->
                    !(roi instanceof ImageRoi)
                        && "11".equals(roi.getProperty(MarkedRoi.TRACK_PROPERTY)))
            .toList()
            .get(5));
    run(new UpdateRecognizer(), image, Map.of("label", "large"));
    assertThat(learned()).containsExactlyInAnyOrderElementsOf(MENDED);
  }

  @Test
  void aDrawnSelectionTeachesTheFrameThatIsShown() {
    ImagePlus image = IJ.openImage(movie.toString());
    image.setT(3);
    image.setRoi(10, 10, 12, 12);
    run(new UpdateRecognizer(), image, Map.of("label", "large"));
    assertThat(learned()).containsExactlyInAnyOrderElementsOf(MENDED);
  }

  @Test
  void anObjectsNumberStillMeansItsWholeTrack() {
    Cli.succeed(
        "update",
        "--model",
        model,
        "--add",
        movie,
        "--positions",
        labels,
        "--objects",
        11,
        "--label",
        "odd");
    assertThat(learned()).containsExactlyInAnyOrder("large 12", "odd 12");
  }

  @Test
  void anEvaluationKeepsEachCellOnOneSide() throws IOException {
    String rows =
        Stream.of(11, 12, 13, 14)
            .map(cell -> "%d,1,early\n%1$d,2,early\n%1$d,9,late\n".formatted(cell))
            .collect(Collectors.joining());
    succeed("evaluate", rows, "--folds", 4, "--output", folder.resolve("out"));
    assertThat(
            CsvTable.read(folder.resolve("out/scores.csv"), "source").rows().stream()
                .map(row -> row.text("split") + row.text("source").replaceFirst("@.*", ""))
                .distinct())
        .hasSize(4);
  }

  @Test
  void aModelOfWholePicturesClassifiesTheSelection() {
    ImagePlus image = IJ.openImage(movie.toString());
    for (int frame = 1; frame <= 5; frame++) {
      for (int cell = 0; cell < 2; cell++) {
        image.setT(frame);
        image.setRoi(32 * cell, 0, 32, 32);
        ImageWriter.writeTiff(
            folder.resolve("crops/" + (cell == 0 ? "small/" : "large/") + frame + ".tif"),
            image.crop());
      }
    }
    Cli.succeed(
        "train",
        "--input",
        folder.resolve("crops"),
        "--model",
        model,
        "--content",
        "objects",
        "--descriptor",
        "measurements");
    image.setRoi(new Roi(0, 0, 32, 32));
    Path table = folder.resolve("rows.csv");
    run(new RecognizeStack(), image, Map.of("group", "slice", "output", table.toString()));
    assertThat(CsvTable.read(table, "best").rows())
        .hasSize(12)
        .allMatch(row -> row.integer("width") == 32)
        .allMatch(row -> row.text("best").equals(row.slice() == 6 ? "large" : "small"));
    double selected = CsvTable.read(table, "score").rows().get(0).number("score");
    Cli.succeed(
        "recognize",
        "--model",
        model,
        "--input",
        folder.resolve("crops/small/1.tif"),
        "--output",
        table);
    assertThat(CsvTable.read(table, "score").rows().get(0).number("score")).isEqualTo(selected);
  }

  /** Each sequence of the model, as its label and its number of frames. */
  private List<String> learned() {
    return Recognizer.load(model).roster().sequences().stream()
        .map(sequence -> sequence.label() + " " + sequence.description().length())
        .toList();
  }

  private void train(String rows) throws IOException {
    succeed("train", rows, "--model", model);
  }

  private void succeed(String command, String rows, Object... more) throws IOException {
    Stream<Object> call =
        Stream.of(
            command,
            "--input",
            movie,
            "--positions",
            labels,
            "--classes",
            classes(rows),
            "--content",
            "objects",
            "--descriptor",
            "measurements");
    Cli.succeed(Stream.concat(call, Stream.of(more)).toArray());
  }

  private Path classes(String rows) throws IOException {
    return Files.writeString(folder.resolve("classes.csv"), "object,slice,label\n" + rows);
  }

  private void run(LikenessCommand command, ImagePlus image, Map<String, String> options) {
    command.set(Map.of("model", model.toString()));
    command.set(options);
    command.setImage(image);
    command.run();
  }
}
