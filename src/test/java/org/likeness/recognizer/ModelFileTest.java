package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.testing.Patterns;

class ModelFileTest {
  private static final List<String> ODD_VALUES =
      List.of("null", "-1", "0", "1", "7", "2147483647", "1e999", "\"\"", "\"hog\"", "[]", "{}");

  private final Task task = Task.silent();

  @TempDir Path folder;

  @Test
  void aNewerFormatIsRefusedByItsNumber() throws IOException {
    Path file = saved("nearest");
    editManifest(file, text -> text.replace("\"format\" : 2", "\"format\" : 3"));
    assertThatThrownBy(() -> Recognizer.load(file))
        .hasMessageContainingAll(file.toString(), "format 3", "Update Likeness");
  }

  @Test
  void aChangedOrCutFileIsRefusedOrScoresAsBefore() throws IOException {
    Path file = saved("mean-polynomial");
    List<Recognition> expected = answers(file);
    byte[] sound = Files.readAllBytes(file);
    Random random = new Random(5);
    int refused = 0;
    for (int trial = 0; trial < 300; trial++) {
      byte[] changed =
          Arrays.copyOf(sound, trial % 10 == 0 ? 1 + random.nextInt(sound.length) : sound.length);
      changed[random.nextInt(changed.length)] ^= (byte) (1 + random.nextInt(255));
      Files.write(file, changed);
      try {
        assertThat(answers(file)).isEqualTo(expected);
      } catch (LikenessException e) {
        assertThat(e).hasMessageContaining(file.toString());
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(250);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mean-polynomial", "gd-msm", "mace"})
  void anOddValueInTheManifestIsRefusedOnOpeningOrHarmless(String method) throws IOException {
    Path sound = saved(method);
    Path file = folder.resolve("changed");
    Random random = new Random(6);
    int refused = 0;
    for (int trial = 0; trial < 200; trial++) {
      Files.copy(sound, file, StandardCopyOption.REPLACE_EXISTING);
      editManifest(
          file,
          text -> {
            List<MatchResult> values =
                Pattern.compile("(?<=: |\\[ )(\"[^\"]*\"|[-\\d.E]+)")
                    .matcher(text)
                    .results()
                    .toList();
            MatchResult value = values.get(random.nextInt(values.size()));
            return text.substring(0, value.start())
                + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                + text.substring(value.end());
          });
      try {
        assertThat(answers(file).get(0).verdict().best().score()).isFinite();
      } catch (LikenessException e) {
        assertThat(e).hasMessageContaining(file.toString());
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(50);
  }

  private List<Recognition> answers(Path file) {
    Recognizer recognizer = Recognizer.load(file);
    Summary.of(recognizer);
    return recognizer.recognize(Patterns.take(0, 9, 2), task);
  }

  private Path saved(String method) {
    Path file = folder.resolve("model");
    Recognizer.train(Patterns.examples(2, 0, 1), Patterns.settings(method).build(), task)
        .save(file);
    return file;
  }

  private static void editManifest(Path file, UnaryOperator<String> edit) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      Path manifest = zip.getPath("manifest.json");
      Files.writeString(manifest, edit.apply(Files.readString(manifest)));
    }
  }
}
