package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.likeness.lighting.Lighting;
import org.likeness.task.Task;
import org.likeness.testing.Patterns;

class MethodsParagraphTest {
  @Test
  void statesWhatTheModelUsesAndCitesOnlyThat() {
    Settings settings =
        Patterns.settings("projection").descriptor("hog").lighting(Lighting.TAN_TRIGGS).build();
    List<String> lines =
        MethodsParagraph.of(Recognizer.train(Patterns.examples(2, 0, 1), settings, Task.silent()));

    assertThat(lines.get(0))
        .contains(
            "4 examples of 2 labels",
            "(tan-triggs) [2]",
            "shape [3]",
            "classifier [4] was: projection SVM");
    assertThat(lines.subList(1, lines.size()))
        .extracting(line -> line.split("[ ,]+")[1])
        .containsExactly("Schneider", "Tan", "Dalal", "Hamm");
  }
}
