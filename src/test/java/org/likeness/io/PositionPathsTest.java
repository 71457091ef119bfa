package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;
import org.likeness.io.file.PathText;
import org.likeness.io.picture.ImageWriter;
import org.likeness.task.Task;

class PositionPathsTest {
  @TempDir Path folder;

  @BeforeEach
  void writePictures() throws IOException {
    for (String name : List.of("train/anna/1.png", "train/anna/2.png", "train/bob/1.png")) {
      write(name);
    }
  }

  private void write(String name) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(PathText.folder(file));
    ImageWriter.writePng(file, new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY));
  }

  private List<String> marked(String paths, String exclude) throws IOException {
    Path table = folder.resolve("positions.csv");
    Files.writeString(table, "path,x,y\n" + paths.replace(" ", ",1,1\n") + ",1,1\n");
    InputOptions options = new InputOptions("", exclude, null, 0, table.toString());
    return Inputs.labelled(folder.resolve("train"), options, Task.silent()).examples().stream()
        .map(Example::source)
        .filter(source -> !source.marks().isEmpty())
        .map(FrameSource::name)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "Anna/1.PNG, ''",
    "C:/Photos/ANNA/1.png, ''",
    "train/anna/1.png test/anna/7.png, ''",
    "anna/1.png carl/1.png, ''",
    "anna/1.png bob/1.png, bob"
  })
  void findsItsFileAmongRowsAboutOthers(String paths, String exclude) throws IOException {
    assertThat(marked(paths, exclude)).containsExactly("anna/1.png");
  }

  @Test
  void aRowOfAnExcludedFileIsNoFault() throws IOException {
    assertThat(marked("anna/1.png", "1.png")).isEmpty();
  }

  @Test
  void letterCaseTellsTwoFilesApart() throws IOException {
    assumeFalse(Files.exists(folder.resolve("train/anna/1.PNG")), "the file system ignores case");
    write("train/anna/1.PNG");
    assertThat(marked("anna/1.PNG", "")).containsExactly("anna/1.PNG");
  }

  @ParameterizedTest
  @ValueSource(strings = {"carl/1.png", "bob/1.png anna/1.jpg"})
  void refusesRowsThatMissTheirFiles(String paths) {
    assertThatThrownBy(() -> marked(paths, "")).hasMessageContaining("is no file of the input");
  }
}
