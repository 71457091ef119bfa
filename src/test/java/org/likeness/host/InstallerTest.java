package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallerTest {
  @TempDir Path release;
  @TempDir Path target;
  private final List<String> notes = new ArrayList<>();

  @BeforeEach
  void unpackRelease() throws IOException {
    create(
        release,
        "plugins/Likeness_-0.2.0.jar",
        "likeness",
        "jars-in-fiji/ij-1.54p.jar",
        "jars/ffmpeg-6.1.1-1.5.10.jar",
        "jars/linux64/ffmpeg-6.1.1-1.5.10-linux-x86_64.jar",
        "jars/openblas-0.3.26-1.5.10.jar",
        "jars/linux64/openblas-0.3.26-1.5.10-linux-x86_64.jar",
        "jars-in-fiji/commons-math3-3.6.1.jar");
  }

  @Test
  void givesPlainImageJEveryLibraryInOneFolder() throws IOException {
    create(target, "ij.jar");
    assertThat(install())
        .containsExactlyInAnyOrder(
            "ij.jar",
            "likeness",
            "plugins/Likeness_-0.2.0.jar",
            "jars/commons-math3-3.6.1.jar",
            "jars/ffmpeg-6.1.1-1.5.10.jar",
            "jars/ffmpeg-6.1.1-1.5.10-linux-x86_64.jar",
            "jars/openblas-0.3.26-1.5.10.jar",
            "jars/openblas-0.3.26-1.5.10-linux-x86_64.jar");
    assertThat(target.resolve("likeness")).isExecutable();
  }

  @Test
  void addsNoSecondVersionToFijiAndReplacesAnOlderLikeness() throws IOException {
    create(
        target,
        "jars/ij-1.54f.jar",
        "jars/bio-formats/commons-math3.jar",
        "jars/ffmpeg-5.0-1.5.7.jar",
        "jars/openblas-0.3.26-1.5.10.jar",
        "plugins/Likeness_-0.1.0.jar");
    List<String> installed = install();
    assertThat(installed)
        .containsExactlyInAnyOrder(
            "jars/ij-1.54f.jar",
            "jars/bio-formats/commons-math3.jar",
            "jars/ffmpeg-5.0-1.5.7.jar",
            "jars/openblas-0.3.26-1.5.10.jar",
            "jars/linux64/openblas-0.3.26-1.5.10-linux-x86_64.jar",
            "likeness",
            "plugins/Likeness_-0.2.0.jar");
    assertThat(notes)
        .anyMatch(
            note ->
                note.startsWith(
                    "Kept ffmpeg-5.0-1.5.7.jar, in place of ffmpeg-6.1.1-1.5.10.jar. It is older"));
    assertThat(install()).containsExactlyInAnyOrderElementsOf(installed);
  }

  @Test
  void leavesAFolderThatIsNoImageJAlone() {
    assertThatThrownBy(this::install).hasMessageContaining("is no Fiji or ImageJ");
    assertThat(target).isEmptyDirectory();
  }

  private List<String> install() throws IOException {
    new Installer(release, target, notes::add).install();
    try (Stream<Path> files = Files.walk(target)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> target.relativize(file).toString().replace(File.separatorChar, '/'))
          .toList();
    }
  }

  private static void create(Path root, String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(root.resolve(name).getParent());
      Files.createFile(root.resolve(name));
    }
  }
}
