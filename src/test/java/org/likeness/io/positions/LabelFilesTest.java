package org.likeness.io.positions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.likeness.io.positions.Marking.boxes;
import static org.likeness.io.positions.Marking.rois;
import static org.likeness.io.positions.Marking.sources;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.Roi;
import ij.process.ImageProcessor;
import ij.process.ShortProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.image.Box;
import org.likeness.io.FileSource;
import org.likeness.io.marks.RoiFiles;

/** How label images find their pictures, and how their planes meet a picture's. */
class LabelFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "plate/%s_cp_masks.png, ''",
    "plate/%s_mask.tif, ''",
    "plate/%s-Labels.tif, ''",
    "plate/%s_rois.zip, ''",
    "plate/%s_cp_masks.png, plate",
    "masks/%s.tif, masks",
    "masks/%s.tif.zip, masks",
    "masks/%s_nuclei.png, masks",
    "masks/mask_%s.png, masks",
    "plate/masks/%s.png, plate/masks"
  })
  void eachPictureTakesItsOwnMarks(String marks, String positions) throws IOException {
    for (int well : List.of(1, 10)) {
      noise("plate/well" + well + ".tif");
      marks(marks.formatted("well" + well), well);
    }
    Object option = positions.isEmpty() ? "" : folder.resolve(positions);
    assertThat(sources(folder.resolve("plate"), option))
        .extracting(source -> source.name() + " " + source.marks().get(0).box().x())
        .containsExactly("well1.tif 1.0", "well10.tif 10.0");
  }

  @Test
  void subfoldersTellEqualNamesApart() throws IOException {
    for (int day : List.of(1, 2)) {
      noise("plate/day" + day + "/well.tif");
      marks("masks/day" + day + "/well.tif", day);
    }
    marks("flat/well.tif", 1);
    assertThat(boxes(folder.resolve("plate"), folder.resolve("masks")))
        .extracting(Box::x)
        .containsExactly(1.0, 2.0);
    assertThatThrownBy(() -> sources(folder.resolve("plate"), folder.resolve("flat")))
        .hasMessageContaining("named after both day1/well.tif and day2/well.tif");
  }

  @Test
  void marksThatMissOrShareTheirPicturesAreRefused() throws IOException {
    Path plate = folder.resolve("plate");
    Path masks = folder.resolve("masks");
    noise("plate/a.tif");
    noise("plate/b.tif");
    marks("masks/a_cells.tif", 1);
    assertThatThrownBy(() -> sources(plate, masks.resolve("a_cells.tif")))
        .hasMessageContaining("objects of one picture");
    assertThatThrownBy(() -> rois(plate, masks)).hasMessageContaining("is named after b.tif");
    marks("masks/a_nuclei.tif", 1);
    assertThatThrownBy(() -> rois(plate, masks))
        .hasMessageContainingAll("a_cells.tif", "a_nuclei.tif");
  }

  @Test
  void aPhotoOfSomeoneInAMaskIsAPicture() throws IOException {
    noise("anna.png");
    noise("anna_mask.png");
    assertThat(sources(folder, ""))
        .extracting(FileSource::name)
        .containsExactly("anna.png", "anna_mask.png");
    assertThat(rois(folder, "")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"3, 1, 1", "1, 3, 1", "1, 1, 3"})
  void aPlainStackOfLabelsFollowsTheMovieWhateverItsAxis(int c, int z, int t) throws IOException {
    ImagePlus labels = IJ.createHyperStack("labels", 48, 24, c, z, t, 16);
    paint(labels, 1, 5, 2, 4);
    paint(labels, 3, 5, 3, 4);
    paint(labels, 3, 6, 20, 4);
    assertThat(
            rois(
                save("movie.tif", IJ.createHyperStack("movie", 48, 24, 2, 1, 3, 8)),
                save("l.tif", labels)))
        .extracting(roi -> roi.number() + " in " + roi.mark().frame())
        .containsExactly("5 in 0", "5 in 2", "6 in 2");
  }

  @Test
  void inTimeAVolumeIsReadOnItsLargestSlice() throws IOException {
    ImagePlus labels = IJ.createHyperStack("labels", 48, 24, 1, 3, 2, 16);
    for (int plane = 1; plane <= 6; plane++) {
      paint(labels, plane, 5, 2, plane % 3 == 0 ? 6 : 3);
    }
    paint(labels, 1, 6, 20, 4);
    assertThat(
            rois(
                save("movie.tif", IJ.createHyperStack("movie", 48, 24, 1, 3, 2, 8)),
                save("l.tif", labels)))
        .extracting(
            roi -> roi.number() + " z" + roi.roi().getZPosition() + " t" + roi.roi().getTPosition())
        .containsExactlyInAnyOrder("5 z3 t1", "5 z3 t2", "6 z1 t1");
  }

  @Test
  void planesThatWereNumberedApartAreLinkedByPlace() throws IOException {
    ImagePlus labels = IJ.createHyperStack("labels", 48, 24, 1, 1, 3, 16);
    for (int frame = 0; frame < 3; frame++) {
      for (int cell = 0; cell < 4; cell++) {
        paint(labels, frame + 1, (cell + frame) % 4 + 1, 12 * cell + frame, 8);
      }
    }
    assertThat(
            rois(
                save("movie.tif", IJ.createHyperStack("movie", 48, 24, 1, 1, 3, 8)),
                save("l.tif", labels)))
        .hasSize(12)
        .allMatch(roi -> roi.mark().track() == (int) roi.mark().box().x() / 12)
        .allMatch(
            roi -> roi.number().equals("" + ((roi.mark().track() + roi.mark().frame()) % 4 + 1)));
  }

  private void noise(String name) throws IOException {
    ImagePlus picture = IJ.createImage(name, "8-bit black", 48, 24, 1);
    new Random(name.hashCode()).nextBytes((byte[]) picture.getProcessor().getPixels());
    save(name, picture);
  }

  private void marks(String name, int x) throws IOException {
    if (name.endsWith(".zip")) {
      RoiFiles.write(folder.resolve(name), List.of(new Roi(x, 2, 4, 4)));
    } else {
      ImagePlus labels = IJ.createImage(name, "16-bit black", 48, 24, 1);
      paint(labels, 1, 300, x, 4);
      save(name, labels);
    }
  }

  private static void paint(ImagePlus labels, int plane, int value, int x, int side) {
    ImageProcessor pixels = labels.getStack().getProcessor(plane);
    pixels.setValue(value);
    pixels.fill(new Roi(x, 2, side, side));
  }

  private Path save(String name, ImagePlus image) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    if (name.endsWith(".png")) {
      ImageIO.write(
          image.getBitDepth() == 16
              ? ((ShortProcessor) image.getProcessor()).get16BitBufferedImage()
              : image.getProcessor().getBufferedImage(),
          "png",
          file.toFile());
    } else {
      IJ.saveAsTiff(image, file.toString());
    }
    return file;
  }
}
