package org.likeness.io.positions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.likeness.io.positions.Marking.boxes;
import static org.likeness.io.positions.Marking.rois;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.measure.Measurements;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.Box;
import org.likeness.io.marks.RoiFiles;

/** ImageJ itself measures the ROIs and saves the table. */
class MeasuredPositionsTest implements Measurements {
  private static final Box FIRST = new Box(10, 6, 12, 12);
  private static final Box SECOND = new Box(41, 20, 9, 9);

  @TempDir Path folder;
  private final ResultsTable table = new ResultsTable();

  @ParameterizedTest
  @CsvSource({
    "rectangle, pixel, 1, 0, csv",
    "rectangle, micron, 0.325, 0, csv",
    "both, micron, 0.325, 7, tsv",
    "centroid, pixel, 1, 0, csv",
    "centroid, micron, 0.65, 0, xls",
    "centroid, inch, 0.25, 0, csv",
    "mass, mm, 2, 3, txt"
  })
  void objectsComeBackWhereTheyWereMeasured(
      String kind, String unit, double pixel, double origin, String extension) throws IOException {
    ImagePlus image = picture("field.tif", 1, 1, 1);
    image.getCalibration().setUnit(unit);
    image.getCalibration().pixelWidth = pixel;
    image.getCalibration().pixelHeight = pixel;
    image.getCalibration().xOrigin = origin;
    image.getCalibration().yOrigin = origin;
    int measures =
        switch (kind) {
          case "rectangle" -> RECT;
          case "both" -> RECT | CENTROID;
          case "mass" -> AREA | CENTER_OF_MASS;
          default -> AREA | CENTROID;
        };
    measure(image, FIRST, "", measures);
    measure(image, SECOND, "", measures);
    assertThat(boxes(save(image), results(extension))).containsExactly(FIRST, SECOND);
  }

  @ParameterizedTest
  @CsvSource({"1, 5, 1, true", "1, 1, 5, true", "2, 1, 5, true", "1, 5, 1, false"})
  void rowsKeepTheirFramesAndNames(int channels, int slices, int frames, boolean byColumns)
      throws IOException {
    ImagePlus image = picture("movie.tif", channels, slices, frames);
    for (int channel = 1; channel <= channels; channel++) {
      int measures = RECT | LABELS | (byColumns ? STACK_POSITION : 0);
      image.setPosition(channel, 2, 2);
      measure(image, FIRST, "rod", measures);
      image.setPosition(channel, 4, 4);
      measure(image, SECOND, "colony", measures);
    }
    assertThat(rois(save(image), results("csv")))
        .extracting(roi -> roi.label() + " " + roi.mark().frame())
        .containsExactly("rod 1", "colony 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s.tif", "%s", "C2-%s.tif", "Mask of %s.tif"})
  void theTitleInTheLabelTellsPicturesApart(String title) throws IOException {
    measure(picture(title.formatted("a"), 1, 1, 1), FIRST, "", RECT | LABELS);
    measure(picture(title.formatted("b"), 1, 1, 1), SECOND, "", RECT | LABELS);
    save(picture("a.tif", 1, 1, 1));
    assertThat(boxes(save(picture("b.tif", 1, 1, 1)), results("csv"))).containsExactly(SECOND);
    assertThat(boxes(folder, results("csv"))).containsExactly(FIRST, SECOND);
  }

  @Test
  void theTableOfOnePictureIsRefusedForSeveral() throws IOException {
    ImagePlus one = picture("a.tif", 1, 1, 1);
    measure(one, FIRST, "", RECT);
    save(one);
    save(picture("b.tif", 1, 1, 1));
    Path results = results("csv");
    assertThatThrownBy(() -> boxes(folder, results)).hasMessageContaining("objects of one picture");
  }

  @Test
  void aScaleThatWasNotSavedWithThePictureIsNoticed() throws IOException {
    ImagePlus image = picture("field.tif", 1, 1, 1);
    Path file = save(image);
    image.getCalibration().setUnit("micron");
    image.getCalibration().pixelWidth = 0.325;
    measure(image, FIRST, "", AREA | CENTROID);
    Path results = results("csv");
    assertThatThrownBy(() -> boxes(file, results)).hasMessageContaining("has no scale");
  }

  @Test
  void countersAreClassesInTheRoiAndInItsTable() throws IOException {
    ImagePlus image = picture("field.tif", 1, 1, 1);
    PointRoi points = new PointRoi(new int[] {5, 20, 40}, new int[] {5, 9, 30}, 3);
    points.setCounters(new int[] {0, 2, 0});
    RoiFiles.write(folder.resolve("points.zip"), List.of(points));
    Path file = save(image);
    image.setRoi(points);
    new Analyzer(image, AREA, table).measure();
    for (Path positions : List.of(folder.resolve("points.zip"), results("csv"))) {
      assertThat(rois(file, positions))
          .extracting(roi -> roi.label() + " at " + (int) roi.mark().box().x())
          .containsExactly("counter 0 at 5", "counter 2 at 20", "counter 0 at 40");
    }
  }

  @Test
  void aPlainTableStaysInPixelsFromTheCorner() throws IOException {
    ImagePlus image = picture("field.tif", 1, 1, 1);
    image.getCalibration().setUnit("micron");
    image.getCalibration().pixelWidth = 0.5;
    Path plain =
        Files.writeString(folder.resolve("own.csv"), ",X,Y,Width,Height,Area\n0,10,6,12,12,144\n");
    assertThat(boxes(save(image), plain)).containsExactly(FIRST);
  }

  @Test
  void aTableThatASpreadsheetSavedAgainKeepsItsRowNumbers() throws IOException {
    Path saved =
        Files.writeString(folder.resolve("again.csv"), ";Area;X;Y;;\r\n7,0;144;16;12;;\r\n");
    assertThat(rois(save(picture("field.tif", 1, 1, 1)), saved))
        .extracting(roi -> List.of(roi.number(), roi.mark().box()))
        .containsExactly(List.of("7", FIRST));
  }

  private static ImagePlus picture(String title, int channels, int slices, int frames) {
    ImagePlus image = IJ.createImage(title, "8-bit white", 64, 48, channels * slices * frames);
    image.setDimensions(channels, slices, frames);
    image.setOpenAsHyperStack(channels > 1);
    return image;
  }

  private void measure(ImagePlus image, Box box, String name, int measures) {
    Roi roi = new Roi((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
    roi.setName(name.isEmpty() ? null : name);
    image.setRoi(roi);
    new Analyzer(image, measures, table).measure();
    image.deleteRoi();
  }

  private Path save(ImagePlus image) {
    Path file = folder.resolve(image.getTitle());
    IJ.saveAsTiff(image, file.toString());
    return file;
  }

  private Path results(String extension) throws IOException {
    Path file = folder.resolve("Results." + extension);
    table.showRowNumbers(true);
    table.saveAs(file.toString());
    return file;
  }
}
