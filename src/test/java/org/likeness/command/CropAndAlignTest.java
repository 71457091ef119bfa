package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;

import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.image.ByteFrame;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.io.Images;
import org.likeness.io.marks.RoiFiles;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.picture.Processors;
import org.likeness.task.Task;
import org.likeness.testing.Cli;
import org.likeness.testing.Photos;

class CropAndAlignTest {
  private static final Frame WALL = Photos.scene(new Size(80, 60), Map.of());

  @TempDir Path folder;

  private static ImagePlus image(Frame... frames) {
    ImageStack stack = new ImageStack();
    Stream.of(frames).map(Processors::toProcessor).forEach(stack::addSlice);
    return new ImagePlus("frames", stack);
  }

  private Path save(String name, Frame... frames) {
    Path file = folder.resolve(name);
    ImageWriter.writeTiff(file, image(frames));
    return file;
  }

  @Test
  void writesOneLabelledSliceForEachFaceTrackAfterTrack() {
    Frame first = Photos.portrait(0, 200);
    Path input = save("clip.tif", first, Photos.portrait(1, 200), first);
    Path output = folder.resolve("faces.tif");
    Cli.succeed("crop", "--input", input, "--output", output, "--size", "48x56");
    ImagePlus faces = Images.open(output);
    assertThat(faces.getDimensions()).startsWith(48, 56);
    assertThat(
            IntStream.rangeClosed(1, faces.getStackSize())
                .mapToObj(faces.getStack()::getShortSliceLabel))
        .containsExactly("track 1, slice 1", "track 1, slice 3", "track 2, slice 2");
  }

  @Test
  void cutsAMarkedBoxWithItsValuesAndType() throws IOException {
    byte[] samples = new byte[100];
    new Random(1).nextBytes(samples);
    Frame frame = new ByteFrame(10, 10, 1, samples);
    Path marks = folder.resolve("marks.zip");
    RoiFiles.write(marks, List.of(new Roi(2, 3, 4, 5)));
    Path output = folder.resolve("cut.tif");
    Cli.succeed(
        "crop", "--input", save("cell.tif", frame), "--output", output, "--positions", marks);
    ImagePlus cut = Images.open(output);
    assertThat(cut.getDimensions()).startsWith(4, 5);
    assertThat(cut.getBitDepth()).isEqualTo(8);
    assertThat(cut.getProcessor().getf(1, 2)).isEqualTo(frame.at(0, 3, 5));
  }

  @Test
  void finishesAFolderPastABadFileAndThenFails() throws IOException {
    save("in/b/face.tif", Photos.portrait(0, 200));
    save("in/b/face.tiff", Photos.portrait(1, 200));
    save("in/wall.tif", WALL);
    Files.writeString(folder.resolve("in/a.png"), "not a picture");
    Cli call = Cli.run("crop", "--input", folder.resolve("in"), "--output", folder.resolve("out"));
    assertThat(call.exitCode()).isEqualTo(1);
    assertThat(call.err()).contains("a.png").doesNotContain("wall");
    assertThat(call.out()).contains("wall.tif shows no face", "Wrote 2 of 4 files");
    assertThat(folder.resolve("out/b").toFile().list())
        .containsExactlyInAnyOrder("face.tif", "face.tiff.tif");
  }

  @Test
  void failsOnASingleFileWithoutAFace() {
    Cli call =
        Cli.run("crop", "--input", save("wall.tif", WALL), "--output", folder.resolve("o.tif"));
    assertThat(call.exitCode()).isEqualTo(1);
    assertThat(call.err()).contains("wall.tif shows no face", "crop=none");
    assertThat(folder.resolve("o.tif")).doesNotExist();
  }

  @Test
  void refusesToWriteOverAFileOfItsInputFolder() {
    save("in/out/wall.tif", WALL);
    save("in/wall.tif", WALL);
    Cli call =
        Cli.run("crop", "--input", folder.resolve("in"), "--output", folder.resolve("in/out"));
    assertThat(call.exitCode()).isEqualTo(2);
    assertThat(call.err()).contains("would be overwritten");
  }

  @Test
  void previewsTheCurrentSlice() {
    ImagePlus image = image(Photos.scene(new Size(200, 200), Map.of()), Photos.portrait(0, 200));
    int empty = new CropAndAlign().preview(image, Task.silent()).getHeight();
    image.setSlice(2);
    assertThat(new CropAndAlign().preview(image, Task.silent()).getHeight())
        .isGreaterThan(empty + 150);
  }
}
