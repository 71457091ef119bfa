package org.likeness.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.image.FloatFrame;
import org.likeness.lighting.Lighting;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

class FilterFileTest {
  private static final Path FORMAT_1 =
      Path.of("src/test/resources/org/likeness/locate/format-1.filter");
  private static final List<String> ODD_VALUES =
      List.of("null", "-1", "0", "3", "65536", "2147483647", "1e999", "\"\"", "[]", "{}");

  @TempDir Path folder;

  @Test
  void aFormatOneFileGivesTheScoresThatItAlwaysGave() {
    List<Hit> hits = hits(FORMAT_1);
    assertThat(hits).hasSize(2);
    assertThat(hits.stream().mapToDouble(Hit::score).toArray())
        .containsExactly(new double[] {0.63011, 0.50598}, within(1e-5));
    assertThat(hits.get(0).centre().x()).isCloseTo(24.5, within(0.2));
  }

  @Test
  void aChangedOrCutFileIsRefusedOrFindsTheSame() throws IOException {
    byte[] sound = Files.readAllBytes(FORMAT_1);
    List<Hit> expected = hits(FORMAT_1);
    Path file = folder.resolve("changed.filter");
    Random random = new Random(8);
    int refused = 0;
    for (int trial = 0; trial < 200; trial++) {
      byte[] changed =
          Arrays.copyOf(sound, sound.length - (trial % 8 == 0 ? random.nextInt(sound.length) : 0));
      changed[random.nextInt(changed.length)]++;
      Files.write(file, changed);
      refused += isRefused(file, hits -> assertThat(hits).isEqualTo(expected)) ? 1 : 0;
    }
    assertThat(refused).isGreaterThan(150);
  }

  @Test
  void everyOddValueInTheManifestIsRefusedOrHarmless() throws IOException {
    Path file = Files.copy(FORMAT_1, folder.resolve("changed.filter"));
    String manifest;
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      manifest = Files.readString(zip.getPath("manifest.json"));
    }
    int refused = 0;
    for (MatchResult value :
        Pattern.compile("(?<=: )(\"[^\"]*\"|[\\d.]+)").matcher(manifest).results().toList()) {
      for (String odd : ODD_VALUES) {
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
          Files.writeString(
              zip.getPath("manifest.json"),
              manifest.substring(0, value.start()) + odd + manifest.substring(value.end()));
        }
        refused +=
            isRefused(file, hits -> assertThat(hits).allMatch(hit -> hit.score() <= 1)) ? 1 : 0;
      }
    }
    assertThat(refused).isGreaterThan(80);
  }

  @Test
  void aFormatOneFileNamesItsLightingWithAnUnderscore() throws IOException {
    Path file = Files.copy(FORMAT_1, folder.resolve("lit.filter"));
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      Path manifest = zip.getPath("manifest.json");
      Files.writeString(
          manifest,
          Files.readString(manifest).replaceFirst("(\"lighting\" : )\"\\w+\"", "$1\"tan_triggs\""));
    }
    assertThat(FilterFile.read(file).lighting()).isEqualTo(Lighting.TAN_TRIGGS);
  }

  private static boolean isRefused(Path file, Consumer<List<Hit>> otherwise) {
    try {
      otherwise.accept(hits(file));
      return false;
    } catch (LikenessException e) {
      assertThat(e).hasMessageContaining(file.toString());
      return true;
    }
  }

  /** Searches two rings with a dot in the middle, one of them a little larger. */
  private static List<Hit> hits(Path file) {
    float[] samples = new float[96 * 48];
    for (int i = 0; i < samples.length; i++) {
      int row = i / 96;
      double radius = Math.hypot(i % 48 - 24, row - 24) / (i % 96 < 48 ? 1 : 1.04);
      samples[i] =
          (float) (Math.exp(-radius * radius / 18) + Math.exp(-Math.pow(radius - 9, 2) / 4));
    }
    return FilterFile.read(file).locate(new FloatFrame(96, 48, samples), Task.silent());
  }
}
