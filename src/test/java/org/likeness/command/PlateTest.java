package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.testing.Cli;

/** From folders of synthetic fields and masks to one table, its counts and its maps. */
class PlateTest {
  private static final int CELL = 32;
  private static final int SMALL = 10;
  private static final int LARGE = 20;

  @TempDir static Path plate;
  @TempDir Path folder;
  private static Path model;

  @BeforeAll
  static void writePlateAndTrain() throws IOException {
    write("images/drug/p1_A01.tif", "masks/drug/p1_A01.tif", "LLs");
    write("images/drug/p1_A02.tif", "masks/drug/p1_A02.tif", "...");
    write("images/none/p1_B01.tif", "masks/none/p1_B01.tif", "s.s");
    write("movie.tif", "tracks.tif", "sL.", "sL.", "sLL", "LLL", "LLL", "LLL");
    write("train.tif", "train-masks.tif", "ssssLLLL");
    StringBuilder classes = new StringBuilder("object,label\n");
    for (int i = 0; i < 8; i++) {
      classes.append(10 * (i + 1)).append(i < 4 ? ",small\n" : ",large\n");
    }
    model = plate.resolve("m.likeness");
    Cli.succeed(
        "train",
        "--input=" + plate.resolve("train.tif"),
        "--positions=" + plate.resolve("train-masks.tif"),
        "--classes=" + Files.writeString(plate.resolve("classes.csv"), classes),
        "--descriptor=measurements",
        "--model=" + model);
  }

  @Test
  void oneTableHasEveryObjectWithItsWellAndMeasurements() throws IOException {
    recognize(
        "images",
        "masks",
        "--measurements",
        "--pattern=(?P<drug_name>\\w+)/.*_(?<well>[A-P]\\d\\d)");
    assertThat(cells("well", "drug_name", "object", "class", "status"))
        .containsExactly(
            "A01 drug 10 large ok",
            "A01 drug 20 large ok",
            "A01 drug 30 small ok",
            "A02 drug   no object found",
            "B01 none 10 small ok",
            "B01 none 30 small ok");
    CsvRow first = rows().get(0);
    assertThat(first.number("probability")).isBetween(0.5, 1.0);
    assertThat(first.number("area")).isEqualTo(LARGE * LARGE * 0.25);
    ImageProcessor picture = IJ.openImage(plate + "/images/drug/p1_A01.tif").getProcessor();
    picture.setRoi(4, 4, LARGE, LARGE);
    assertThat(first.number("mean_c1")).isCloseTo(picture.getStats().mean, within(1e-4));
    assertThat(Files.readAllLines(folder.resolve("counts.csv")))
        .hasSize(10)
        .startsWith("source,class,count,drug_name,well", "drug/p1_A01.tif,large,2,drug,A01")
        .contains("drug/p1_A02.tif,large,0,drug,A02", "none/p1_B01.tif,small,2,none,B01");
  }

  @Test
  void aMapIsTheMaskWithClassesForNumbers() {
    Cli run = recognize("images", "masks", "--map=" + folder.resolve("maps"));
    assertThat(run.out()).contains("1 large, 2 small, 3 unknown");
    ImagePlus map = IJ.openImage(folder + "/maps/drug/p1_A01.tif");
    ImageProcessor mask = IJ.openImage(plate + "/masks/drug/p1_A01.tif").getProcessor();
    for (int i = 0; i < mask.getPixelCount(); i++) {
      assertThat(map.getProcessor().get(i)).isEqualTo(new int[] {0, 1, 1, 2}[mask.get(i) / 10]);
    }
    assertThat(map.getCalibration().pixelWidth).isEqualTo(0.5);
    assertThat(IJ.openImage(folder + "/maps/drug/p1_A02.tif").getStatistics().max).isZero();
  }

  @Test
  void eachFrameOfATrackHasItsStateAndEachTimePointItsCounts() throws IOException {
    recognize("movie.tif", "tracks.tif", "--group=state", "--map=" + folder.resolve("map.tif"));
    assertThat(cells("object", "track", "slice", "time", "class", "since", "changed_from"))
        .hasSize(16)
        .startsWith(
            "10 1 1 0 small 1 ",
            "10 1 2 30 small 1 ",
            "10 1 3 60 small 1 ",
            "10 1 4 90 large 4 small",
            "10 1 5 120 large 4 ",
            "10 1 6 150 large 4 ",
            "20 2 1 0 large 1 ")
        .contains("30 3 3 60 large 3 ");
    assertThat(Files.readAllLines(folder.resolve("counts.csv")))
        .hasSize(19)
        .contains(
            "movie.tif,large,1,1",
            "movie.tif,large,2,3",
            "movie.tif,large,3,4",
            "movie.tif,small,0,4");
    ImageStack map = IJ.openImage(folder + "/map.tif").getStack();
    assertThat(List.of(map.getVoxel(5, 5, 2), map.getVoxel(5, 5, 3))).containsExactly(2.0, 1.0);
  }

  @Test
  void aTrackersNumbersAreKeptAndEachTrackCountsOnce() throws IOException {
    Files.writeString(
        plate.resolve("spots.csv"),
        "x,y,width,height,slice,track\n36,4,20,20,1,7\n36,4,20,20,2,7\n4,4,20,20,4,0\n4,4,20,20,5,0\n");
    recognize("movie.tif", "spots.csv", "--rows=frame");
    assertThat(cells("track", "slice")).containsExactly("7 1", "7 2", "0 4", "0 5");
    assertThat(
            CsvTable.read(folder.resolve("counts.csv"), "count").rows().stream()
                .mapToInt(row -> row.integer("count"))
                .sum())
        .isEqualTo(2);
  }

  @Test
  void mistakesAreRefusedBeforeAnythingIsWritten() {
    for (String option :
        List.of(
            "--map=" + plate.resolve("masks"),
            "--map=" + plate.resolve("images/maps"),
            "--pattern=(?<well>Z\\d)",
            "--pattern=(?<class>.)",
            "--pattern=A01",
            "--jobs=4")) {
      assertThat(run("images", "masks", option).exitCode()).as(option).isEqualTo(2);
      assertThat(folder).isEmptyDirectory();
    }
  }

  /** A letter for each place of each frame: a small square, a large one, or none. */
  private static void write(String picture, String mask, String... frames) {
    Random noise = new Random(picture.hashCode());
    ImageStack pictures = new ImageStack();
    ImageStack masks = new ImageStack();
    for (String frame : frames) {
      ImageProcessor labels = new ByteProcessor(CELL * frame.length(), CELL);
      for (int i = 0; i < frame.length(); i++) {
        int side = frame.charAt(i) == 'L' ? LARGE : frame.charAt(i) == 's' ? SMALL : 0;
        for (int pixel = 0; pixel < side * side; pixel++) {
          labels.set(CELL * i + 4 + pixel % side, 4 + pixel / side, 10 * (i + 1));
        }
      }
      ImageProcessor grey = labels.duplicate();
      for (int i = 0; i < grey.getPixelCount(); i++) {
        grey.set(i, (labels.get(i) > 0 ? 150 : 20) + noise.nextInt(30));
      }
      pictures.addSlice(grey);
      masks.addSlice(labels);
    }
    ImagePlus image = new ImagePlus("", pictures);
    image.setDimensions(1, 1, frames.length);
    image.getCalibration().setUnit("micron");
    image.getCalibration().pixelWidth = 0.5;
    image.getCalibration().pixelHeight = 0.5;
    image.getCalibration().frameInterval = 30;
    ImageWriter.writeTiff(plate.resolve(picture), image);
    ImageWriter.writeTiff(plate.resolve(mask), new ImagePlus("", masks));
  }

  private Cli recognize(String input, String positions, String... options) {
    Cli call = run(input, positions, options);
    assertThat(call.exitCode()).as(call.err()).isZero();
    return call;
  }

  private Cli run(String input, String positions, String... options) {
    Stream<String> always =
        Stream.of(
            "recognize",
            "--model=" + model,
            "--threshold=-1000",
            "--input=" + plate.resolve(input),
            "--positions=" + plate.resolve(positions),
            "--output=" + folder.resolve("table.csv"),
            "--counts=" + folder.resolve("counts.csv"));
    return Cli.run(Stream.concat(always, Stream.of(options)).toArray());
  }

  private List<CsvRow> rows() {
    return CsvTable.read(folder.resolve("table.csv"), "source").rows();
  }

  private List<String> cells(String... columns) {
    return rows().stream()
        .map(
            row ->
                String.join(
                    " ",
                    Stream.of(columns).map(name -> row.optionalText(name).orElse("")).toList()))
        .toList();
  }
}
