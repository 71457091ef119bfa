package org.likeness.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
  @TempDir Path folder;

  /** Starts a draft of the file, says so, and waits to be killed. */
  public static void main(String[] arguments) {
    AtomicFile.write(
        Path.of(arguments[0]),
        out -> {
          out.write(new byte[1 << 20]);
          System.out.println();
          System.in.read();
        });
  }

  @Test
  void aDraftIsLeftWhileItsJobLivesAndRemovedOnceItWasKilled() throws Exception {
    Path file = folder.resolve("door.likeness");
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                DraftTest.class.getName(),
                file.toString())
            .start();
    try {
      assertThat(other.getInputStream().read()).isPositive();
      AtomicFile.write(file, out -> out.write(1));
      assertThat(folder.toFile().list()).hasSize(2);
    } finally {
      other.toHandle().destroyForcibly();
      other.waitFor();
    }
    AtomicFile.write(file, out -> out.write(2));
    assertThat(folder.toFile().list()).containsExactly("door.likeness");
  }

  @Test
  void anOldDraftOfAnyFileIsRemovedAndTheUsersHiddenFilesStay() throws Exception {
    for (String name : List.of("." + UUID.randomUUID() + ".part", ".download.part")) {
      Files.setLastModifiedTime(
          Files.write(folder.resolve(name), new byte[9]), FileTime.fromMillis(0));
    }
    AtomicFile.write(folder.resolve("t.csv"), out -> out.write(1));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("t.csv", ".download.part");
  }
}
