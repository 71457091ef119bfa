package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ij.ImagePlus;
import ij.io.FileSaver;
import ij.process.ByteProcessor;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.io.file.Format;
import org.likeness.io.picture.ImageReaders;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.picture.Orientation;
import org.likeness.io.picture.Processors;
import org.likeness.task.Task;

class StillsTest {
  @TempDir Path folder;

  static List<Path> stills() throws IOException {
    return Ramp.fixtures("stills");
  }

  @ParameterizedTest
  @MethodSource("stills")
  void everyFormatGivesThePictureThatItShows(Path file) {
    Map<String, Double> whites =
        Map.of("16-bit.png", 65535.0, "48-bit.tif", 65535.0, "32-bit.tif", 0x1p32);
    List<Frame> frames = Ramp.frames(file);
    assertThat(frames).hasSize(1);
    assertThat(
            Ramp.error(frames.get(0), 0, whites.getOrDefault(file.getFileName().toString(), 255.0)))
        .isLessThan(1.5);
  }

  /** The rows show how each code stores the upright picture 123/456, from the EXIF standard. */
  @ParameterizedTest
  @CsvSource({
    "1,3,123456",
    "2,3,321654",
    "3,3,654321",
    "4,3,456123",
    "5,2,142536",
    "6,2,362514",
    "7,2,635241",
    "8,2,415263"
  })
  void eachOrientationIsUndone(int code, int width, String stored) {
    ByteFrame bytes =
        new ByteFrame(width, 6 / width, 1, stored.getBytes(StandardCharsets.US_ASCII));
    float[] plane = bytes.grey();
    Frame colour = Processors.toFrame(Processors.toProcessor(bytes).convertToRGB());
    for (Frame frame : List.of(bytes, colour, new FloatFrame(width, 6 / width, plane))) {
      Frame upright = Orientation.ofCode(code).upright(frame);
      assertThat(upright.width()).isEqualTo(3);
      assertThat(upright.grey()).containsExactly('1', '2', '3', '4', '5', '6');
    }
  }

  @Test
  void aPhotoIsTurnedAsItsExifBlockSays() throws IOException {
    ByteArrayOutputStream sideways = new ByteArrayOutputStream();
    ImageIO.write(Ramp.processor(0).rotateLeft().getBufferedImage(), "jpeg", sideways);
    byte[] jpeg = sideways.toByteArray();
    ByteArrayOutputStream photo = new ByteArrayOutputStream();
    // Start of image; an EXIF segment whose only tag is orientation (0x0112) = 6.
    photo.write(
        HexFormat.of()
            .parseHex(
                "ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000"));
    photo.write(jpeg, 2, jpeg.length - 2);
    Path file = Files.write(folder.resolve("photo.jpg"), photo.toByteArray());
    assertThat(Ramp.error(Ramp.frames(file).get(0), 0, 255)).isLessThan(2);
  }

  @Test
  void colourOf48BitsKeepsItsDepthInAnOpenImage() {
    ImagePlus image = Images.open(Ramp.fixture("stills/48-bit.tif"));
    assertThat(Ramp.error(Images.plane(image, 1), 0, 65535)).isZero();
    image.flush();
  }

  @Test
  void transparentPixelsAreWhite() {
    BufferedImage picture = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
    picture.setRGB(1, 0, 0xff202020);
    ImageWriter.writePng(folder.resolve("cut-out.png"), picture);
    assertThat(Ramp.frames(folder.resolve("cut-out.png")).get(0).grey()).containsExactly(255, 32);
  }

  @Test
  void compressedFloatsKeepValuesOutsideZeroToOne() throws IOException {
    ColorModel model =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_GRAY),
            false,
            false,
            Transparency.OPAQUE,
            DataBuffer.TYPE_FLOAT);
    BufferedImage picture =
        new BufferedImage(model, model.createCompatibleWritableRaster(3, 1), false, null);
    picture.getRaster().setPixels(0, 0, 3, 1, new float[] {-7.5f, 0.25f, 900});
    var writer = ImageIO.getImageWriter(ImageReaders.builtIn(Format.TIFF));
    ImageWriteParam deflate = writer.getDefaultWriteParam();
    deflate.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    deflate.setCompressionType("Deflate");
    Path file = folder.resolve("floats.tif");
    try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(picture, null, null), deflate);
    }
    assertThat(Ramp.frames(file).get(0).grey()).containsExactly(-7.5f, 0.25f, 900);
  }

  @Test
  void anInvertingTableIsAppliedInAFileAndInAnOpenImage() {
    ByteProcessor negative = Ramp.processor(0);
    negative.invert();
    negative.invertLut();
    assertShowsRamp(new ImagePlus("negative", negative));
  }

  @Test
  void falseColourLeavesTheMeasuredValues() {
    byte[] rising = new byte[256];
    IntStream.range(0, 256).forEach(i -> rising[i] = (byte) i);
    ByteProcessor green = Ramp.processor(0);
    green.setColorModel(new IndexColorModel(8, 256, new byte[256], rising, new byte[256]));
    assertShowsRamp(new ImagePlus("green", green));
  }

  @Test
  void theColoursOfAnIndexedImageAreApplied() {
    ByteProcessor indexed = new ByteProcessor(2, 1, new byte[] {1, 0});
    indexed.setColorModel(
        new IndexColorModel(8, 2, new byte[] {9, 80}, new byte[] {70, 2}, new byte[] {5, 6}));
    assertThat(Processors.toFrame(indexed).plane(0)).containsExactly(80, 9);
  }

  @Test
  void aChangedDisplayRangeChangesNothing() {
    ImagePlus image = Ramp.stack(1);
    image.setDisplayRange(50, 60);
    assertShowsRamp(image);
  }

  @Test
  void otherFormatsGoToImageJ() throws IOException {
    Path file = folder.resolve("ramp.fits");
    new FileSaver(Ramp.stack(1)).saveAsFits(file.toString());
    assertThat(Ramp.error(Ramp.frames(file).get(0), 0, 255)).isZero();
    int header = 2880;
    Files.write(
        file, Arrays.copyOf(Files.readAllBytes(file), header + Ramp.WIDTH * Ramp.HEIGHT / 2));
    assertThatThrownBy(() -> Ramp.frames(file)).hasMessageContaining("ramp.fits");
  }

  @Test
  void aDeepPgmKeepsItsValues() throws IOException {
    Path file =
        Files.writeString(folder.resolve("camera.pgm"), "P2\n# 12 bits\n3 1 4095 1 2000 4095\n");
    assertThat(Ramp.frames(file).get(0).grey()).containsExactly(1, 2000, 4095);
  }

  @Test
  void anOversizedPictureIsRefusedFromItsHeader() throws IOException {
    Path file = Files.writeString(folder.resolve("huge.pgm"), "P5 60000 60000 255 ");
    assertThatThrownBy(() -> Ramp.frames(file))
        .hasMessageContainingAll("huge.pgm", "60000 x 60000");
  }

  private void assertShowsRamp(ImagePlus image) {
    Path file = folder.resolve("image.tif");
    ImageWriter.writeTiff(file, image);
    for (FrameSource source :
        List.of(Ramp.source(file), ImageSource.of(image, InputOptions.DEFAULTS, Task.silent()))) {
      assertThat(Ramp.error(Ramp.frames(source).get(0), 0, 255)).isZero();
    }
  }
}
