package org.likeness.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ij.IJ;
import ij.ImageStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.image.Size;

class SampleTest {
  private static final Path SAMPLE = Path.of("test-images");

  @Test
  void theIndexListsEveryFileAndTheyStayUnderThreeMegabytes() throws IOException {
    List<Path> listed =
        Files.readAllLines(SAMPLE.resolve("index.txt")).stream().map(SAMPLE::resolve).toList();
    try (Stream<Path> all = Files.walk(SAMPLE)) {
      assertThat(all.filter(file -> Files.isRegularFile(file) && !file.endsWith("index.txt")))
          .containsExactlyInAnyOrderElementsOf(listed);
    }
    assertThat(listed.stream().mapToLong(file -> file.toFile().length()).sum())
        .isLessThan(3_000_000);
  }

  @Test
  void imageJKnowsWhichFileAPictureCameFrom() {
    Path file = SAMPLE.resolve("field/field.tif");
    assertThat(IJ.openImage(file.toString()).getOriginalFileInfo().fileName).isEqualTo("field.tif");
  }

  @Test
  void theGeneratorRepeatsTheCommittedPictures() {
    assertSame("heads/probes/person-02.tif", new Heads(1, new Size(56, 64), 6).take(2, 4, 1));
    assertSame("specimens/probes/colony-1.tif", new Specimens(1, 48, 10).stack(Kind.COLONY, 5));
  }

  /** Processors may round a sine differently, which can move a pixel by one level. */
  private static void assertSame(String name, ImageStack drawn) {
    ImageStack stored = IJ.openImage(SAMPLE.resolve(name).toString()).getStack();
    assertThat(voxels(drawn)).containsExactly(voxels(stored), within(1f));
  }

  private static float[] voxels(ImageStack stack) {
    return stack.getVoxels(0, 0, 0, stack.getWidth(), stack.getHeight(), stack.size(), null);
  }
}
