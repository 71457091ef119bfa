package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.image.Axis;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.picture.LazyStack;
import org.likeness.io.picture.Processors;
import org.likeness.task.CancelledException;
import org.likeness.task.Task;

class StacksTest {
  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  /** The first pixel of each plane spells its position: 123 is channel 1, slice 2, time 3. */
  private static ImagePlus hyperstack(int channels, int slices, int frames) {
    ImagePlus image = IJ.createHyperStack("cells", 4, 4, channels, slices, frames, 16);
    for (int index = 1; index <= image.getStackSize(); index++) {
      int[] at = image.convertIndexToPosition(index);
      image.getStack().getProcessor(index).set(0, 100 * at[0] + 10 * at[1] + at[2]);
    }
    return image;
  }

  @ParameterizedTest
  @CsvSource({
    "2,3,4,,0,121 122 123 124",
    "2,3,4,,2,221 222 223 224",
    "2,3,4,Z,2,211 221 231",
    "2,3,1,,0,111 121 131",
    "1,3,1,T,0,111 121 131",
    "2,1,1,C,0,111 211",
    "6,1,1,,0,111",
    "6,1,1,C,0,111 211 311 411 511 611",
    "6,1,1,,4,411"
  })
  void aFileAndAnOpenImageGiveTheSameSequence(
      int c, int z, int t, @Nullable Axis axis, int channel, String expected) {
    ImagePlus image = hyperstack(c, z, t);
    InputOptions options = new InputOptions("", "", axis, channel, "");
    Task task = Task.silent();
    for (FrameSource source :
        List.of(
            Inputs.sequence(saved(image), options, task), ImageSource.of(image, options, task))) {
      assertThat(Ramp.frames(source))
          .extracting(frame -> Integer.toString((int) frame.at(0, 0, 0)))
          .containsExactly(expected.split(" "));
    }
  }

  @Test
  void allChannelsAreRead() {
    Frame frame = Ramp.frames(saved(hyperstack(3, 1, 2))).get(1);
    assertThat(new float[] {frame.at(0, 0, 0), frame.at(1, 0, 0), frame.at(2, 0, 0)})
        .containsExactly(112, 212, 312);
  }

  @Test
  void theChoiceIsReportedOnceForABatch() throws IOException {
    Files.copy(saved(hyperstack(2, 3, 4)), folder.resolve("second.tif"));
    Inputs.probes(folder, false, InputOptions.DEFAULTS, Ramp.noting(notes)).forEach(Ramp::frames);
    assertThat(notes)
        .singleElement()
        .asString()
        .contains("along T", "all 2 channels", "slice 2 of 3");
  }

  @Test
  void aChannelThatIsNotThereIsRefused() {
    FrameSource source =
        ImageSource.of(hyperstack(2, 1, 2), new InputOptions("", "", null, 3, ""), Task.silent());
    assertThatThrownBy(() -> Ramp.frames(source))
        .hasMessageStartingWith("cells has 2 channels, so channel cannot be 3.");
  }

  @Test
  void readingLeavesTheOpenImageAsItWas() {
    ImagePlus image = hyperstack(2, 3, 4);
    image.setPosition(2, 1, 3);
    image.setRoi(1, 1, 2, 2);
    ImageSource source = ImageSource.of(image, InputOptions.DEFAULTS, Task.silent());
    Ramp.frames(source).forEach(frame -> frame.grey()[0] = 0);
    assertThat(image.getProcessor().get(0)).isEqualTo(213);
    assertThat(image.getRoi().getBounds().width).isEqualTo(2);
    assertThat(Ramp.frames(source).get(0).at(0, 0, 0)).isEqualTo(121);
  }

  @Test
  void anOverlayItemIsPlacedOnItsFrame() {
    ImageSource source = ImageSource.of(hyperstack(2, 3, 4), InputOptions.DEFAULTS, Task.silent());
    Roi item = new Roi(0, 0, 1, 1);
    source.place(item, 2);
    assertThat(List.of(item.getCPosition(), item.getZPosition(), item.getTPosition()))
        .containsExactly(0, 2, 3);
  }

  @Test
  void aLazyStackIsWrittenInOrderWithItsShapeAndCalibration() {
    List<Integer> asked = new ArrayList<>();
    ImagePlus image =
        new ImagePlus(
            "lazy",
            new LazyStack(
                6,
                slice -> {
                  asked.add(slice);
                  return Ramp.processor(slice).convertToFloat();
                }));
    image.setDimensions(1, 2, 3);
    image.getCalibration().pixelWidth = 0.25;
    image.getCalibration().setUnit("µm");
    Path file = saved(image);
    assertThat(asked).containsExactly(0, 1, 2, 3, 4, 5);
    for (ImagePlus read : List.of(IJ.openImage(file.toString()), Images.open(file))) {
      assertThat(read.getDimensions()).containsExactly(Ramp.WIDTH, Ramp.HEIGHT, 1, 2, 3);
      assertThat(read.getCalibration().pixelWidth).isEqualTo(0.25);
      assertThat(read.getCalibration().getUnit()).isEqualTo("µm");
      assertThat(Ramp.error(Processors.toFrame(read.getStack().getProcessor(5)), 4, 255)).isZero();
    }
  }

  @Test
  void theSliceLabelsOfALazyStackAreWritten() {
    ImageStack labelled =
        new LazyStack(2, Ramp::processor) {
          @Override
          public String getSliceLabel(int number) {
            return "view " + number;
          }
        };
    assertThat(Images.open(saved(new ImagePlus("lazy", labelled))).getStack().getSliceLabel(2))
        .isEqualTo("view 2");
  }

  @Test
  void aFailureWhileWritingLeavesTheOldFile() {
    Path file = saved(Ramp.stack(2));
    ImagePlus failing =
        new ImagePlus(
            "failing",
            new LazyStack(
                4,
                slice -> {
                  if (slice == 3) {
                    throw new CancelledException();
                  }
                  return Ramp.processor(slice);
                }));
    assertThatThrownBy(() -> ImageWriter.writeTiff(file, failing))
        .isInstanceOf(CancelledException.class);
    assertThat(Ramp.frames(file)).hasSize(2);
  }

  @Test
  void aVirtualStackIsReadSliceBySlice() {
    List<Integer> asked = new ArrayList<>();
    ImagePlus image =
        new ImagePlus(
            "long",
            new LazyStack(
                1_000_000,
                slice -> {
                  asked.add(slice);
                  return Ramp.processor(slice % 10);
                }));
    try (FrameReader reader = ImageSource.of(image, InputOptions.DEFAULTS, Task.silent()).open()) {
      assertThat(Ramp.error(reader.read(999_997), 7, 255)).isZero();
    }
    assertThat(asked).containsExactly(0, 999_997);
  }

  private Path saved(ImagePlus image) {
    Path file = folder.resolve("stack.tif");
    ImageWriter.writeTiff(file, image);
    return file;
  }
}
