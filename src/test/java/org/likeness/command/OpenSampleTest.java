package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.table.CsvTable;
import org.likeness.testing.Cli;

class OpenSampleTest {
  @Test
  void theDemoNamesTheKnownAndRejectsTheRest(@TempDir Path folder) throws IOException {
    Path edited = Files.createDirectories(folder.resolve("test-images")).resolve("README.md");
    Files.writeString(edited, "my notes");
    Cli.succeed("demo", "--output", folder);
    assertThat(CsvTable.read(folder.resolve("results.csv"), "source").rows())
        .hasSize(21)
        .allSatisfy(
            row -> {
              boolean known = !row.text("source").matches("(stranger|crystal).*");
              assertThat(row.text("decision"))
                  .as(row.text("source"))
                  .isEqualTo(known ? "match" : "unknown");
              assertThat(row.text("source").startsWith(row.text("best"))).isEqualTo(known);
            });
    assertThat(CsvTable.read(folder.resolve("field.csv"), "object").rows()).hasSize(62);
    assertThat(ImageIO.read(folder.resolve("overlay.png").toFile()).getHeight()).isEqualTo(896);
    assertThat(edited).hasContent("my notes");
  }
}
