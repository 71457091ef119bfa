package org.likeness.enrol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.image.Example;
import org.likeness.option.Lists;
import org.likeness.recognizer.Decision;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Update;
import org.likeness.task.Monitor;
import org.likeness.task.Task;
import org.likeness.testing.Patterns;

class LabelSpellingTest {
  private static final String COMPOSED = "José";
  private static final String DECOMPOSED = Normalizer.normalize(COMPOSED, Normalizer.Form.NFD);

  private final List<String> notes = new ArrayList<>();
  private final Task task =
      new Task(
          1,
          new Monitor() {
            @Override
            public void note(String line) {
              notes.add(line);
            }
          });

  @Test
  void unicodeFormsAreOneLabel() {
    assertThat(unify(List.of(), DECOMPOSED, COMPOSED)).containsExactly(COMPOSED, COMPOSED);
    assertThat(unify(List.of(DECOMPOSED), COMPOSED)).containsExactly(DECOMPOSED);
    assertThat(notes).isEmpty();
  }

  @Test
  void letterCaseJoinsWordsAndSaysSo() {
    assertThat(unify(List.of(), "mitotic", "Mitotic", "MITOTIC")).containsOnly("mitotic");
    assertThat(notes).hasSize(2).allMatch(note -> note.contains("one label"));
  }

  @Test
  void letterCaseKeepsGenotypesApartAndSaysSo() {
    assertThat(unify(List.of(), "AA", "Aa", "AaBb", "aabb")).doesNotHaveDuplicates();
    assertThat(notes).hasSize(2).allMatch(note -> note.contains("two labels"));
  }

  @Test
  void aModelAnswersToEitherSpelling() {
    List<Example> examples =
        List.of(
            new Example(DECOMPOSED, Patterns.take(0, 0, 2)),
            new Example("mitotic", Patterns.take(1, 0, 2)));
    Recognizer model =
        Recognizer.train(
            examples, Patterns.settings("nearest").members(List.of(DECOMPOSED)).build(), task);
    assertThat(
            model
                .recognize(Patterns.take(0, 0, 2), new Query(DECOMPOSED, null, null), task)
                .get(0)
                .verdict()
                .decision())
        .isEqualTo(Decision.MATCH);
    assertThat(Update.of(model, List.of(), List.of("Mitotic"), null, task).recognizer().labels())
        .containsExactly(COMPOSED);
  }

  @Test
  void aLabelWithACommaIsNotTakenForTwo() {
    List<String> labels = List.of("Smith, John", "Lee");
    assertThat(Lists.labels("remove", "Smith, John", labels)).containsExactly("Smith, John");
    assertThat(Lists.labels("remove", "lee, smith, john", labels))
        .containsExactly("Lee", "Smith, John");
  }

  @Test
  void textThatIsBothOneLabelAndTwoIsRefused() {
    List<String> labels = List.of("Smith, John", "Smith", "John");
    assertThatThrownBy(() -> Lists.labels("remove", "Smith, John", labels))
        .hasMessageContaining("\"Smith, John\"")
        .hasMessageContaining("\"Smith\",\"John\"");
    assertThat(Lists.labels("remove", "\"Smith, John\"", labels)).containsExactly("Smith, John");
    assertThat(Lists.labels("remove", "\"Smith\",\"John\"", labels))
        .containsExactly("Smith", "John");
  }

  private List<String> unify(List<String> known, String... labels) {
    List<Example> examples =
        Stream.of(labels).map(label -> new Example(label, Patterns.take(0, 0, 1))).toList();
    return LabelSpelling.unify(examples, known, task).stream().map(Example::label).toList();
  }
}
