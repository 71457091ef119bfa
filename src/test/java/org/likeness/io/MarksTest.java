package org.likeness.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.OvalRoi;
import ij.gui.Overlay;
import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.gui.TextRoi;
import ij.io.RoiEncoder;
import ij.process.ImageProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.image.Box;
import org.likeness.image.Mark;
import org.likeness.io.marks.LabelImage;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.RoiFiles;
import org.likeness.io.picture.ImageWriter;
import org.likeness.task.Task;

class MarksTest {
  private static final Box BOX = new Box(2, 3, 8, 9);
  private static final Box OTHER = new Box(20, 3, 8, 9);

  @TempDir Path folder;
  private final ImagePlus image = Ramp.stack(3);

  @Test
  void aSelectionHoldsInEveryFrame() {
    image.setRoi(2, 3, 8, 9);
    assertThat(open("").marks()).containsExactly(new Mark(0, Mark.EVERY_FRAME, BOX));
  }

  @Test
  void loneRoisAreLinkedOnlyWhereTheObjectCouldHaveMovedSoFar() {
    image.setStack(IJ.createImage("long", "8-bit", Ramp.WIDTH, Ramp.HEIGHT, 30).getStack());
    overlay(
        roi(BOX, 1, null),
        roi(new Box(8, 3, 8, 9), 2, null),
        roi(OTHER, 3, null),
        roi(BOX, 30, null));
    assertThat(open("").marks()).extracting(Mark::track).containsExactly(0, 0, 1, 1);
  }

  @Test
  void loneRoisOfSeparateStillsAreOneTrackWhereverTheyLie() {
    for (String name : List.of("1", "2")) {
      ImageWriter.writeTiff(folder.resolve(name + ".tif"), Ramp.stack(1));
    }
    RoiFiles.write(folder.resolve("1.zip"), List.of(roi(BOX, 0, null)));
    RoiFiles.write(folder.resolve("2.zip"), List.of(roi(OTHER, 0, null)));
    assertThat(Ramp.source(folder).marks()).extracting(Mark::track).containsExactly(0, 0);
  }

  @Test
  void severalRoisASliceAreLinkedByOverlap() {
    overlay(roi(BOX, 1, null), roi(OTHER, 1, null), roi(OTHER, 2, null), roi(BOX, 2, null));
    assertThat(open("").marks()).extracting(Mark::track).containsExactly(0, 1, 1, 0);
  }

  @Test
  void namesAndGroupsGiveClassesAndTracks() {
    Roi grouped = roi(BOX, 3, "anything");
    grouped.setGroup(201);
    overlay(
        roi(BOX, 1, "rod track 1"),
        roi(BOX, 2, "rod track 2"),
        roi(OTHER, 2, "rod_track1"),
        roi(BOX, 0, "0002-0007-0006"),
        grouped);
    List<MarkedRoi> rois = open("").rois();
    assertThat(rois)
        .extracting(MarkedRoi::label)
        .containsExactly("rod", "rod", "rod", "", "group 201");
    assertThat(rois).extracting(roi -> roi.mark().track()).containsExactly(0, 1, 0, 2, 3);
    assertThat(rois.get(3).mark().frame()).isEqualTo(1);
  }

  @Test
  void captionsAndEarlierResultsAreNotMarks() {
    Roi result = roi(OTHER, 1, null);
    result.setProperty(MarkedRoi.RESULT_PROPERTY, "yes");
    overlay(result, new TextRoi(1, 1, "caption"), roi(BOX, 1, null));
    assertThat(open("").marks()).extracting(Mark::box).containsExactly(BOX);
  }

  @Test
  void aSelectedOverlayItemStandsForTheWholeOverlay() {
    overlay(roi(BOX, 1, null), roi(OTHER, 1, null));
    image.setRoi(2, 3, 8, 9);
    assertThat(open("").marks()).hasSize(2);
    assertThat(open("selection").marks()).hasSize(1);
  }

  @Test
  void aRoiOfAHyperstackMarksItsTimePoint() {
    ImagePlus cells = IJ.createHyperStack("cells", Ramp.WIDTH, Ramp.HEIGHT, 2, 3, 4, 8);
    Roi roi = roi(BOX, 0, null);
    roi.setPosition(2, 3, 4);
    cells.setOverlay(new Overlay(roi));
    assertThat(ImageSource.of(cells, InputOptions.DEFAULTS, Task.silent()).marks())
        .containsExactly(new Mark(0, 3, BOX));
  }

  @Test
  void eachPointIsAMarkAtItsPixelsCentre() {
    image.setRoi(new PointRoi(new int[] {4, 9}, new int[] {5, 1}, 2));
    assertThat(open("").marks())
        .extracting(Mark::box)
        .containsExactly(new Box(4.5, 5.5, 0, 0), new Box(9.5, 1.5, 0, 0));
  }

  @Test
  void anOverlaySavedByImageJIsRead() {
    overlay(roi(BOX, 2, "a"), new OvalRoi(20, 3, 8, 9));
    image.getStack().setSliceLabel("label", 1);
    image.setProperty("Info", "other metadata");
    Path file = folder.resolve("cells.tif");
    IJ.saveAsTiff(image, file.toString());
    assertThat(Ramp.source(file).marks())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("mask")
        .containsExactly(new Mark(0, 1, BOX), new Mark(1, Mark.EVERY_FRAME, OTHER));
  }

  @Test
  void zipsBesideTheStillsOfAFolderMarkTheirFrames() {
    for (String name : List.of("1", "2")) {
      ImageWriter.writeTiff(folder.resolve(name + ".tif"), Ramp.stack(1));
    }
    RoiFiles.write(folder.resolve("2.zip"), List.of(roi(BOX, 0, null)));
    assertThat(Ramp.source(folder).marks()).containsExactly(new Mark(0, 1, BOX));
  }

  @Test
  void aZipKeepsNamesSlicesAndTracks() {
    Roi first = roi(BOX, 2, "a/b");
    first.setProperty(MarkedRoi.TRACK_PROPERTY, "7");
    Path zip = folder.resolve("rois.zip");
    RoiFiles.write(zip, List.of(first, roi(OTHER, 3, "a/b"), roi(BOX, 1, null)));
    List<MarkedRoi> read = open(zip.toString()).rois();
    assertThat(read).extracting(MarkedRoi::label).containsExactly("a/b", "a/b", "");
    assertThat(read)
        .extracting(MarkedRoi::mark)
        .containsExactly(new Mark(0, 1, BOX), new Mark(1, 2, OTHER), new Mark(2, 0, BOX));
  }

  @Test
  void aMutatedRoiIsReadOrRefusedByName() throws IOException {
    Path whole =
        Files.write(
            folder.resolve("whole.roi"),
            RoiEncoder.saveAsByteArray(new PointRoi(new int[] {4, 9}, new int[] {5, 1}, 2)));
    Path mutant = folder.resolve("mutant.roi");
    Mutations.check(whole, mutant, () -> RoiFiles.read(mutant));
  }

  @Test
  void aTableMarksEachFileByItsPath() throws IOException {
    ImageWriter.writeTiff(folder.resolve("a/1.tif"), image);
    ImageWriter.writeTiff(folder.resolve("b/1.tif"), image);
    Path table =
        Files.writeString(
            folder.resolve("faces.csv"),
            "path,x,y,width,height,slice,track\na/1.tif,2,3,8,9,1,x\na/1.tif,2,3,8,9,3,y\nD:\\old\\b\\1.tif,20,3,8,9,,\n");
    assertThat(Inputs.probes(folder, false, options(table.toString()), Task.silent()))
        .extracting(FileSource::marks)
        .containsExactly(
            List.of(new Mark(0, 0, BOX), new Mark(1, 2, BOX)),
            List.of(new Mark(0, Mark.EVERY_FRAME, OTHER)));
  }

  @Test
  void aPositionBeyondTheStackIsRefused() {
    overlay(roi(BOX, 9, null));
    assertThatThrownBy(() -> open("").marks()).hasMessageContaining("slice 9, and ramp has 3");
  }

  @Test
  void theValuesOfALabelImageAreTracks() {
    ImagePlus labels = IJ.createImage("labels", "16-bit black", Ramp.WIDTH, Ramp.HEIGHT, 3);
    paint(labels.getStack().getProcessor(1), BOX, 300);
    paint(labels.getStack().getProcessor(3), BOX, 5);
    paint(labels.getStack().getProcessor(3), OTHER, 300);
    Path file = folder.resolve("labels.tif");
    ImageWriter.writeTiff(file, labels);
    assertThat(open(file.toString()).marks())
        .allMatch(mark -> mark.mask().orElseThrow().area() == 72)
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("mask")
        .containsExactly(new Mark(0, 0, BOX), new Mark(1, 2, BOX), new Mark(0, 2, OTHER));
  }

  @ParameterizedTest
  @CsvSource({"32, 24, 2, 2 slices", "16, 12, 1, 16x12 pixels"})
  void aLabelImageOfAnotherSizeIsRefused(int width, int height, int slices, String cause) {
    Path labels = folder.resolve("labels.tif");
    ImageWriter.writeTiff(labels, IJ.createImage("labels", "8-bit white", width, height, slices));
    Path file = folder.resolve("cells.tif");
    ImageWriter.writeTiff(file, image);
    assertThatThrownBy(() -> open(labels.toString()).marks()).hasMessageContaining(cause);
    assertThatThrownBy(
            () -> Inputs.sequence(file, options(labels.toString()), Task.silent()).marks())
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"tif, 8", "tif, 16", "png, 8"})
  void aMaskThatShowsZeroAsWhiteKeepsItsObjects(String format, int bits) throws IOException {
    ImageProcessor mask = IJ.createImage("mask", Ramp.WIDTH, Ramp.HEIGHT, 1, bits).getProcessor();
    paint(mask, BOX, 255);
    paint(mask, OTHER, 255);
    mask.invertLut();
    Path file = folder.resolve("mask." + format);
    if (format.equals("png")) {
      ImageIO.write(mask.getBufferedImage(), format, file.toFile());
    } else {
      IJ.saveAsTiff(new ImagePlus("mask", mask), file.toString());
    }
    // Without ImageJ's description, it is any program's file.
    Files.writeString(
        file, Files.readString(file, ISO_8859_1).replace("ImageJ=", "Others="), ISO_8859_1);
    assertThat(open(file.toString()).marks()).extracting(Mark::box).containsExactly(BOX, OTHER);
  }

  @ParameterizedTest
  @CsvSource({"8, 255", "8, 1", "16, 255", "32, 1"})
  void theAreasOfAMaskAreSeparateObjects(int bits, int value) {
    ImageProcessor mask = IJ.createImage("mask", Ramp.WIDTH, Ramp.HEIGHT, 1, bits).getProcessor();
    paint(mask, BOX, value);
    paint(mask, OTHER, value);
    assertThat(LabelImage.rois(new ImagePlus("mask", mask)))
        .extracting(roi -> roi.getBounds().x)
        .containsExactly(2, 20);
  }

  private static void paint(ImageProcessor plane, Box box, int value) {
    plane.setValue(value);
    plane.fill(roi(box, 0, null));
  }

  private static Roi roi(Box box, int slice, @Nullable String name) {
    Roi roi = new Roi((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
    roi.setPosition(slice);
    roi.setName(name);
    return roi;
  }

  private void overlay(Roi... rois) {
    image.setOverlay(new Overlay());
    Arrays.stream(rois).forEach(image.getOverlay()::add);
  }

  private ImageSource open(String positions) {
    return ImageSource.of(image, options(positions), Task.silent());
  }

  private static InputOptions options(String positions) {
    return new InputOptions("", "", null, 0, positions);
  }
}
