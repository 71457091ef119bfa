package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.image.Calibration;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.Size;
import org.likeness.task.Task;

/** {@code -Dlikeness.fiji=FOLDER} names a folder whose {@code jars} hold Bio-Formats. */
class BioFormatsTest {
  private static final String FIJI = "LIKENESS_FIJI";

  @TempDir Path folder;

  @AfterEach
  void forgetFiji() {
    System.clearProperty(FIJI);
  }

  /** Bio-Formats makes up a .fake file from its name, and writes each plane's place in a corner. */
  @Test
  void eachSeriesIsASourceThatIsReadAPlaneAtATime() throws IOException {
    String fiji = System.getProperty("likeness.fiji", "");
    assumeTrue(!fiji.isEmpty());
    System.setProperty(FIJI, fiji);
    Files.createFile(
        folder.resolve(
            "a&series=3&sizeC=2&sizeT=5000&sizeX=2000&sizeY=1000&pixelType=uint16&physicalSizeX=250nm.fake"));
    List<FileSource> sources = Inputs.probes(folder, false, InputOptions.DEFAULTS, Task.silent());
    assertThat(sources).hasSize(3);
    try (FrameReader frames = sources.get(2).open()) {
      assertThat(frames.count()).isEqualTo(5000);
      assertThat(frames.size(0)).isEqualTo(new Size(2000, 1000));
      Frame frame = frames.read(4321);
      float series = frame.at(1, 0, 0);
      float channel = frame.at(1, 30, 0);
      float time = frame.at(1, 40, 0);
      assertThat(List.of(series, channel, time)).containsExactly(2f, 1f, 4321f);
      assertThat(frame.calibration()).isEqualTo(new Calibration(0.25, 0.25, 0, "µm", 0));
      assertThat(frames.read(0, 1500, 500, new Size(2, 1)).plane(0)).containsExactly(1500, 1501);
    }
  }

  @Test
  void withoutItTheRemedyIsNamed() throws IOException {
    System.setProperty(FIJI, "");
    Path slide = Files.copy(Ramp.fixture("stills/lzw.tif"), folder.resolve("preview.vsi"));
    assertThatThrownBy(() -> Ramp.frames(slide))
        .hasMessageContainingAll("preview.vsi needs Bio-Formats", FIJI);
    System.setProperty(FIJI, folder.toString());
    assertThatThrownBy(() -> Ramp.frames(slide)).hasMessageContaining("has no Bio-Formats");
  }
}
