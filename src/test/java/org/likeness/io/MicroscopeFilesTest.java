package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ij.ImagePlus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.Calibration;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.image.Slicing;
import org.likeness.task.Task;

/** In the fixtures of {@code make.py}, a pixel is x + 3y + 10k, where k counts the planes. */
class MicroscopeFilesTest {
  private static final Size SIZE = new Size(20, 18);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "2-samples.tif,1,2,3",
    "3-samples.tif,1,3,1",
    "4-samples.tif,1,4,1",
    "5-samples.tif,1,5,1",
    "int64.tif,1,1,2",
    "half.tif,1,1,1",
    "predicted-floats.tif,1,1,2",
    "named-axes.tif,1,2,3",
    "green.tif,1,1,1",
    "thumbnail.tif,1,1,2",
    "unflagged-thumbnail.tif,1,1,2",
    "positions.ome.tif,2,2,3",
    "set,2,1,3",
    "zeiss.lsm,1,3,2",
    "metamorph.stk,1,1,3",
    "IM0001,1,1,1",
    "plate.zarr,4,2,2"
  })
  void everyPlaneOfEverySeriesIsReadWholeInPartAndAsAnImage(
      String name, int series, int channels, int frames) {
    List<FileSource> sources = probes(Ramp.fixture("stacks/" + name), InputOptions.DEFAULTS);
    assertThat(sources).hasSize(series);
    for (int i = 0; i < series; i++) {
      ImagePlus image = sources.get(i).image();
      for (FrameSource source :
          List.of(sources.get(i), ImageSource.of(image, InputOptions.DEFAULTS, Task.silent()))) {
        assertThat(source.channels()).isEqualTo(channels);
        assertPlanes(source, i * channels * frames, channels, frames);
      }
      image.flush();
    }
  }

  @ParameterizedTest
  @CsvSource({"positions.ome.tif,0,120", "zeiss.lsm,2,0", "plate.zarr,2,0"})
  void framesHaveTheCalibrationOfTheirFile(String name, double depth, double interval) {
    Frame frame =
        Ramp.frames(probes(Ramp.fixture("stacks/" + name), InputOptions.DEFAULTS).get(0)).get(0);
    assertThat(frame.calibration())
        .usingRecursiveComparison()
        .withEqualsForType((one, other) -> Math.abs(one - other) < 1e-9, Double.class)
        .isEqualTo(new Calibration(0.5, 0.5, depth, "µm", interval));
  }

  @Test
  void seriesPicksOneAndIsAskedForWhereOneIsNeeded() {
    Path file = Ramp.fixture("stacks/positions.ome.tif");
    FileSource second = Inputs.sequence(file, series(2), Task.silent());
    assertThat(second.name()).isEqualTo("positions.ome.tif#2");
    assertPlanes(second, 6, 2, 3);
    assertThatThrownBy(() -> Ramp.source(file))
        .hasMessageContainingAll("2 series", "Choose it with series");
    assertThatThrownBy(() -> Inputs.sequence(file, series(3), Task.silent()).open())
        .hasMessageContaining("has 2 series, so series cannot be 3");
  }

  @Test
  void aLabelFileLabelsEachSeriesWithItsOwn() {
    Path plate = Ramp.fixture("stacks/plate.zarr");
    FileSource second =
        probes(plate, new InputOptions("", "", plate.toString(), Slicing.AUTO, 0)).get(1);
    assertThat(second.rois().stream().mapToInt(roi -> Integer.parseInt(roi.number())).min())
        .hasValue(40);
  }

  @Test
  void aPatternMayEndWithTheNameOfAFileOfSeveralSeries() throws IOException {
    Files.copy(Ramp.fixture("stacks/positions.ome.tif"), folder.resolve("wild_1.tif"));
    InputOptions options = new InputOptions("(?<label>.+)_1\\.tif$", "", "", Slicing.AUTO, 0);
    assertThat(Inputs.labelled(folder, options, Task.silent()).examples())
        .extracting(Example::label)
        .containsExactly("wild", "wild");
  }

  @Test
  void aMissingFileOfASetIsNamed() throws IOException {
    Path alone = Files.copy(Ramp.fixture("stacks/set/a.ome.tif"), folder.resolve("a.ome.tif"));
    assertThatThrownBy(() -> Ramp.frames(alone)).hasMessageContaining("a_1.ome.tif is missing");
  }

  @Test
  void aFolderListsZarrStoresAndDicomWithNoExtension() {
    assertThat(probes(Ramp.fixture("stacks"), InputOptions.DEFAULTS))
        .extracting(FileSource::name)
        .contains("IM0001", "plate.zarr#4", "set/a.ome.tif", "set/b.ome.tif")
        .doesNotContain("set/a_1.ome.tif");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2-samples.tif",
        "4-samples.tif",
        "5-samples.tif",
        "positions.ome.tif",
        "zeiss.lsm",
        "metamorph.stk"
      })
  void aDamagedFileIsReadOrRefusedByName(String name) throws IOException {
    Path mutant = folder.resolve(name);
    Mutations.check(
        Ramp.fixture("stacks/" + name),
        mutant,
        () -> probes(mutant, InputOptions.DEFAULTS).forEach(Ramp::frames));
  }

  private static void assertPlanes(FrameSource source, int firstPlane, int channels, int frames) {
    try (FrameReader reader = source.open()) {
      assertThat(reader.count()).isEqualTo(frames);
      for (int index = 0; index < frames; index++) {
        assertThat(reader.size(index)).isEqualTo(SIZE);
        int offset = 10 * (firstPlane + index * channels);
        assertRamps(reader.read(index), SIZE, channels, offset);
        assertRamps(
            reader.read(index, 14, 4, new Size(5, 13)),
            new Size(5, 13),
            channels,
            offset + 14 + 3 * 4);
        assertRamps(
            reader.read(index, 0, 7, new Size(20, 2)), new Size(20, 2), channels, offset + 3 * 7);
        assertRamps(
            reader.read(index, 0, 8, new Size(20, 4)), new Size(20, 4), channels, offset + 3 * 8);
        assertRamps(
            reader.read(index, 0, 2, new Size(20, 4)), new Size(20, 4), channels, offset + 3 * 2);
      }
    }
  }

  private static void assertRamps(Frame frame, Size size, int channels, int offset) {
    assertThat(frame.channels()).isEqualTo(channels);
    for (int channel = 0; channel < channels; channel++) {
      float[] expected = new float[size.pixels()];
      for (int i = 0; i < expected.length; i++) {
        expected[i] = offset + 10 * channel + i % size.width() + 3 * (i / size.width());
      }
      assertThat(frame.plane(channel)).isEqualTo(expected);
    }
  }

  private static InputOptions series(int number) {
    return new InputOptions("", "", "", Slicing.AUTO, number);
  }

  private static List<FileSource> probes(Path input, InputOptions options) {
    return Inputs.probes(input, false, options, Task.silent());
  }
}
