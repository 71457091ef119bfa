package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.io.picture.ImageWriter;
import org.likeness.task.LikenessException;

@Timeout(120)
class DamagedFilesTest {
  @TempDir static Path folder;

  static List<Path> files() throws IOException {
    Path stack = folder.resolve("stack.tif");
    ImagePlus image = Ramp.stack(Ramp.FRAMES);
    image.setOverlay(new Overlay(new Roi(1, 2, 3, 4)));
    ImageWriter.writeTiff(stack, image);
    return Stream.of(
            Ramp.fixtures("stills"),
            Ramp.fixtures("videos"),
            Ramp.fixtures("photos"),
            List.of(stack))
        .flatMap(List::stream)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("files")
  void aTruncatedFileIsRefusedByName(Path whole) throws IOException {
    byte[] bytes = Files.readAllBytes(whole);
    Path cut = folder.resolve("cut-" + whole.getFileName());
    for (double share : new double[] {0, 0.02, 0.3, 0.55, 0.8}) {
      int length = lengthWithin(bytes, share);
      Files.write(cut, Arrays.copyOf(bytes, length));
      assertThatThrownBy(() -> Ramp.frames(cut), "%d of %d bytes", length, bytes.length)
          .isInstanceOf(LikenessException.class)
          .hasMessageContaining(cut.toString());
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void aMutatedFileIsReadOrRefusedByName(Path whole) throws IOException {
    Path mutant = folder.resolve("mutant-" + whole.getFileName());
    Mutations.check(
        whole,
        mutant,
        () -> {
          assertThat(Ramp.frames(mutant)).isNotEmpty();
          Ramp.source(mutant).marks();
        });
  }

  /** Odd, since a stream that is cut exactly between two packets is a valid shorter one. */
  private static int lengthWithin(byte[] bytes, double share) {
    return share == 0 ? 0 : (int) (share * bytes.length) | 1;
  }
}
