package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.Box;
import org.likeness.image.ByteFrame;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.task.Task;

class UpdateTest {
  private static final Box LEFT = new Box(2, 2, 16, 16);
  private static final Box RIGHT = new Box(30, 2, 16, 16);
  private static final Settings OBJECTS =
      Settings.builder().content(Content.OBJECTS).descriptor("pixels").method("nearest").build();

  private final Task task = Task.silent();

  private static Example marked(String label, String name, int slice, Box box) {
    byte[] noise = new byte[50 * 20];
    new Random(name.hashCode()).nextBytes(noise);
    Frame frame = new ByteFrame(50, 20, 1, noise);
    return new Example(
        label,
        FrameSource.of(name, List.of(frame, frame)).withMarks(List.of(new Mark(0, slice, box))));
  }

  @ParameterizedTest
  @CsvSource({
    "plate/a.tif, 0, 4, true",
    "a.tif, 0, 4, true",
    "b.tif, 0, 4, false",
    "a.tif, 1, 4, false",
    "a.tif, 0, 14, false"
  })
  void aCorrectionReplacesTheExampleAtItsPlace(
      String name, int slice, int x, boolean replaces, @TempDir Path folder) {
    Path file = folder.resolve("model.likeness");
    Recognizer.train(
            List.of(
                marked("spot", "plate/a.tif", 0, LEFT), marked("ring", "plate/a.tif", 0, RIGHT)),
            OBJECTS.toBuilder().members(List.of("spot", "ring")).build(),
            task)
        .save(file);
    Addition correction =
        new Addition(List.of(marked("ring", name, slice, new Box(x, 3, 15, 15))), Crop.ROI, true);
    Update update = Update.of(Recognizer.load(file), correction, List.of(), null, task);
    assertThat(update.recognizer().labels().contains("spot")).isEqualTo(!replaces);
    assertThat(update.changes())
        .isEqualTo(
            replaces
                ? List.of(
                    "Moved an example in plate/a.tif from spot to ring.",
                    "Removed the member spot, which has no examples left.")
                : List.of());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theSummarySaysWhenLabelsCannotBeToldApart(boolean crossed) {
    List<Example> examples = new ArrayList<>();
    for (int copy = 0; copy < 4; copy++) {
      examples.add(marked("spot", crossed ? "a" + copy : "a", 0, LEFT));
      examples.add(marked("ring", crossed ? "a" + copy : "b", 0, LEFT));
    }
    List<String> summary =
        Summary.of(Recognizer.train(examples, OBJECTS.toBuilder().far(0.01).build(), task));
    assertThat(summary.stream().anyMatch(line -> line.contains("no better than guessing")))
        .isEqualTo(crossed);
    assertThat(summary).anyMatch(line -> line.startsWith("far is for faces"));
  }
}
