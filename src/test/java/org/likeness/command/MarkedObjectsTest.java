package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.ImageRoi;
import ij.gui.OvalRoi;
import ij.gui.Overlay;
import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.measure.Measurements;
import ij.process.ImageStatistics;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.marks.LabelImage;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.RoiFiles;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.recognizer.Recognizer;
import org.likeness.sample.Kind;
import org.likeness.sample.Specimens;
import org.likeness.testing.Cli;

/** Training, classifying and correcting on the sample's field, without folders of examples. */
class MarkedObjectsTest {
  private static final Path FIELD = Path.of("test-images/field/field.tif");
  private static final Path EXAMPLES = FIELD.resolveSibling("examples.zip");
  private static final Path LABELS = FIELD.resolveSibling("labels.tif");
  private static final String CRYSTAL = "11";

  @TempDir Path folder;
  private Path model;
  private Path table;

  @BeforeEach
  void trainFromNamedRois() {
    model = folder.resolve("field.likeness");
    table = folder.resolve("rows.csv");
    Cli.succeed(
        "train",
        "--input",
        FIELD,
        "--positions",
        EXAMPLES,
        "--model",
        model,
        "--content",
        "objects");
  }

  @Test
  void everyObjectOfALabelImageIsClassifiedAndCounted() throws IOException {
    Path counts = folder.resolve("counts.csv");
    List<CsvRow> rows = classify("--counts", counts, "--pictures", folder.resolve("pictures"));
    List<CsvRow> truth = CsvTable.read(FIELD.resolveSibling("truth.csv"), "class").rows();
    assertThat(
            rows.stream()
                .map(
                    row ->
                        row.text("object")
                            + row.text("decision")
                            + (row.text("decision").equals("match") ? row.text("best") : "")))
        .containsExactlyElementsOf(
            truth.stream()
                .map(
                    row ->
                        row.text("object")
                            + (row.text("class").equals("crystal")
                                ? "unknown"
                                : "match" + row.text("class")))
                .toList());
    assertThat(Files.readAllLines(counts))
        .hasSize(7)
        .contains("field.tif,colony,12", "field.tif,unknown,2");
    assertThat(folder.resolve("pictures/field.tif.png")).isNotEmptyFile();
  }

  @Test
  void positionAndAreaAreWhatImageJMeasures() {
    ImagePlus image = IJ.openImage(FIELD.toString());
    image.setRoi(LabelImage.rois(IJ.openImage(LABELS.toString())).get(20));
    ImageStatistics measured = image.getStatistics(Measurements.AREA | Measurements.CENTROID);
    CsvRow row = classify().get(20);
    assertThat(row.number("centroid_x")).isCloseTo(measured.xCentroid, within(1e-3));
    assertThat(row.number("centroid_y")).isCloseTo(measured.yCentroid, within(1e-3));
    assertThat(row.number("area")).isCloseTo(measured.area, within(1e-3));
    assertThat(row.text("unit")).isEqualTo("micron");
  }

  @Test
  void aRelabelledExampleMovesToItsNewClass() {
    Cli.succeed(
        "update",
        "--model",
        model,
        "--add",
        FIELD,
        "--positions",
        LABELS,
        "--objects",
        "1," + CRYSTAL,
        "--label",
        "odd");
    assertThat(Recognizer.load(model).roster().sequences()).hasSize(26);
    assertThat(
            classify().stream()
                .filter(row -> row.text("best").equals("odd"))
                .map(row -> row.text("object")))
        .contains("1", CRYSTAL);
  }

  @Test
  void aClickedOutlineIsRelabelledInTheOpenImage() {
    ImagePlus image = IJ.openImage(FIELD.toString());
    run(
        new RecognizeStack(),
        image,
        Map.of("positions", LABELS.toString(), "output", table.toString()));
    image.setRoi(outlines(image).get(Integer.parseInt(CRYSTAL) - 1));
    run(new UpdateRecognizer(), image, Map.of("label", "crystal"));
    assertThat(Recognizer.load(model).roster().sequences()).hasSize(26);
    assertThat(classify().get(Integer.parseInt(CRYSTAL) - 1).text("best")).isEqualTo("crystal");
  }

  @Test
  void outlinesTakeTheirClassesColoursAndTheUsersRoisStayAsTheyWere() {
    ImagePlus image = IJ.openImage(FIELD.toString());
    List<Roi> mine = RoiFiles.read(EXAMPLES);
    Overlay overlay = new Overlay();
    mine.forEach(overlay::add);
    mine.get(0).setProperty("note", "mine");
    image.setOverlay(overlay);
    for (int twice = 0; twice < 2; twice++) {
      run(new RecognizeStack(), image, Map.of("output", table.toString()));
    }
    assertThat(image.getOverlay().toArray()).hasSize(3 * mine.size()).containsAll(mine);
    assertThat(mine.get(0).getPropertyCount()).isOne();
    Map<Color, Set<String>> classesByColour =
        outlines(image).stream()
            .collect(
                Collectors.groupingBy(
                    Roi::getStrokeColor,
                    Collectors.mapping(
                        roi -> roi.getName().split(" ", -1)[0], Collectors.toSet())));
    assertThat(classesByColour.values()).hasSize(5).allMatch(classes -> classes.size() == 1);
  }

  @Test
  void aPointHasAPositionAndNoArea() {
    ImagePlus image = IJ.openImage(FIELD.toString());
    image.setRoi(new PointRoi(new int[] {636, 356}, new int[] {27, 28}, 2));
    run(new RecognizeStack(), image, Map.of("output", table.toString()));
    List<CsvRow> rows = CsvTable.read(table, "area").rows();
    assertThat(rows.stream().map(row -> row.text("best")))
        .containsExactly("lobed-pollen", "disc-diatom");
    assertThat(rows.get(0).number("centroid_x")).isEqualTo(509.2);
    assertThat(rows.get(0).optionalText("area")).isEmpty();
  }

  @Test
  void groupedRoisAreTrackedThroughTimeOnTheirOwnSlices() {
    Specimens specimens = new Specimens(3, 48, 3);
    List<ImageStack> bySlice =
        List.of(specimens.stack(Kind.COLONY, 1), specimens.stack(Kind.BOAT_DIATOM, 1));
    ImageStack planes = new ImageStack(48, 48);
    Overlay overlay = new Overlay();
    for (int plane = 0; plane < 6; plane++) {
      planes.addSlice(bySlice.get(plane % 2).getProcessor(plane / 2 + 1));
      Roi roi = new OvalRoi(0, 0, 48, 48);
      roi.setGroup(201 + plane % 2);
      roi.setPosition(1, plane % 2 + 1, plane / 2 + 1);
      overlay.add(roi);
    }
    ImagePlus image = new ImagePlus("movie", planes);
    image.setDimensions(1, 2, 3);
    image.setOpenAsHyperStack(true);
    image.setOverlay(overlay);
    run(new TrainRecognizer(), image, Map.of("content", "objects"));
    run(new RecognizeStack(), image, Map.of("output", table.toString()));
    assertThat(
            CsvTable.read(table, "best").rows().stream()
                .map(row -> row.text("best") + ": " + row.text("frames")))
        .containsExactly("group 201: 3", "group 202: 3");
    assertThat(outlines(image).stream().map(Roi::getZPosition)).containsExactly(1, 1, 1, 2, 2, 2);
  }

  @Test
  void mistakesAreRefusedWithTheirRemedy() {
    assertThat(Cli.run("train", "--input", FIELD, "--model", model).err())
        .contains("no marked objects", "positions");
    assertThat(Cli.run("train", "--input", FIELD, "--positions", LABELS, "--model", model).err())
        .contains("Name each after its class");
    assertThat(
            Cli.run(
                    "update",
                    "--model",
                    model,
                    "--add",
                    FIELD,
                    "--positions",
                    LABELS,
                    "--objects",
                    99,
                    "--label",
                    "a")
                .err())
        .contains("has no object 99");
    assertThat(Cli.run("update", "--model", model, "--add", FIELD, "--label", "a").err())
        .contains("Select one");
    assertThat(
            Cli.run(
                    "update",
                    "--model",
                    model,
                    "--add",
                    FIELD,
                    "--positions",
                    LABELS,
                    "--label",
                    "a")
                .err())
        .contains("their numbers, or all");
    assertThat(Recognizer.load(model).roster().sequences()).hasSize(25);
  }

  private List<CsvRow> classify(Object... more) {
    Cli.succeed(
        Stream.concat(
                Stream.of(
                    "recognize",
                    "--model",
                    model,
                    "--input",
                    FIELD,
                    "--positions",
                    LABELS,
                    "--output",
                    table),
                Stream.of(more))
            .toArray());
    return CsvTable.read(table, "object").rows();
  }

  private void run(LikenessCommand command, ImagePlus image, Map<String, String> options) {
    command.set(Map.of("model", model.toString()));
    command.set(options);
    command.setImage(image);
    command.run();
  }

  private static List<Roi> outlines(ImagePlus image) {
    return Arrays.stream(image.getOverlay().toArray())
        .filter(
            roi -> roi.getProperty(MarkedRoi.RESULT_PROPERTY) != null && !(roi instanceof ImageRoi))
        .toList();
  }
}
