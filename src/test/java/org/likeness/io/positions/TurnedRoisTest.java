package org.likeness.io.positions;

import static org.assertj.core.api.Assertions.assertThat;

import ij.gui.OvalRoi;
import ij.gui.PointRoi;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.gui.ShapeRoi;
import ij.process.ByteProcessor;
import java.awt.Point;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.io.FileSource;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.RoiFiles;

class TurnedRoisTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void roisStayOnWhatTheyWereDrawnRound(int orientation) throws IOException {
    List<Roi> drawn =
        List.of(
            new Roi(2, 3, 10, 6),
            new OvalRoi(20, 2, 12, 8),
            new PolygonRoi(
                new int[] {3, 15, 15, 8, 8, 3},
                new int[] {14, 14, 18, 18, 26, 26},
                6,
                Roi.TRACED_ROI),
            new ShapeRoi(new Roi(24, 16, 12, 10)).not(new ShapeRoi(new Roi(26, 18, 3, 3))),
            new PointRoi(44, 5));
    ByteProcessor stored = new ByteProcessor(64, 40);
    for (Roi roi : drawn) {
      roi.setName("kept");
      roi.forEach(pixel -> stored.set(pixel.x, pixel.y, 255));
    }
    Path photo = photo(stored, orientation);
    RoiFiles.write(folder.resolve("photo.zip"), drawn);

    FileSource source = Marking.sources(photo, "").get(0);
    List<Roi> turned = source.rois().stream().map(MarkedRoi::roi).toList();
    try (FrameReader frames = source.open()) {
      Frame upright = frames.read(0);
      for (int i = 0; i < drawn.size(); i++) {
        assertThat(turned.get(i).getContainedPoints())
            .hasSameSizeAs(drawn.get(i).getContainedPoints())
            .allMatch(pixel -> upright.at(0, pixel.x, pixel.y) > 128);
      }
    }
    assertThat(source.rois()).extracting(MarkedRoi::label).containsOnly("kept");

    RoiFiles.write(folder.resolve("back.zip"), turned, photo);
    assertThat(RoiFiles.read(folder.resolve("back.zip")).stream().map(TurnedRoisTest::pixels))
        .isEqualTo(drawn.stream().map(TurnedRoisTest::pixels).toList());
  }

  private static List<Point> pixels(Roi roi) {
    return Arrays.asList(roi.getContainedPoints());
  }

  private Path photo(ByteProcessor stored, int orientation) throws IOException {
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    ImageIO.write(stored.getBufferedImage(), "jpeg", plain);
    ByteArrayOutputStream photo = new ByteArrayOutputStream();
    // Start of image, and an EXIF segment whose only tag is the orientation.
    String start = "ffd8ffe100224578696600004d4d002a0000000800010112000300000001000%d000000000000";
    photo.write(HexFormat.of().parseHex(start.formatted(orientation)));
    photo.write(plain.toByteArray(), 2, plain.size() - 2);
    return Files.write(folder.resolve("photo.jpg"), photo.toByteArray());
  }
}
