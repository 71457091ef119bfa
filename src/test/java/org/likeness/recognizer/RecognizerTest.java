package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.enrol.Enrolment;
import org.likeness.image.Box;
import org.likeness.image.ByteFrame;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Sighting;
import org.likeness.task.Task;
import org.likeness.testing.Installed;
import org.likeness.testing.Patterns;

/** What every method must do. */
class RecognizerTest {
  private final Task task = Task.silent();

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource(Installed.METHODS)
  void namesNewSequencesAndScoresTheSameAfterSaving(String method) {
    Recognizer trained =
        Recognizer.train(Patterns.examples(4, 0, 1, 2), Patterns.settings(method).build(), task);
    trained.save(folder.resolve("model"));
    Recognizer opened = Recognizer.load(folder.resolve("model"));
    for (int pattern = 0; pattern < 3; pattern++) {
      FrameSource probe = Patterns.take(pattern, 9, 3);
      assertThat(verdict(trained, probe).best().label()).isEqualTo(Patterns.label(pattern));
      assertThat(verdict(opened, probe)).isEqualTo(verdict(trained, probe));
    }
  }

  @ParameterizedTest
  @MethodSource(Installed.METHODS)
  void oneLabelWithOnePictureTellsItsKindFromAnother(String method) {
    Recognizer recognizer =
        Recognizer.train(
            List.of(new Example("only", Patterns.take(0, 0, 1))),
            Patterns.settings(method).build(),
            task);
    assertThat(verdict(recognizer, Patterns.take(0, 1, 1)).decision()).isEqualTo(Decision.MATCH);
    assertThat(verdict(recognizer, Patterns.take(5, 1, 1)).decision()).isEqualTo(Decision.UNKNOWN);
  }

  @ParameterizedTest
  @MethodSource(Installed.METHODS)
  void anUnlikeOrBlankSequenceIsUnknown(String method) {
    Recognizer recognizer =
        Recognizer.train(Patterns.examples(6, 0, 1, 2), Patterns.settings(method).build(), task);
    FrameSource blank = FrameSource.of("blank", List.of(new ByteFrame(8, 8, 1, new byte[64])));
    assertThat(verdict(recognizer, Patterns.take(7, 0, 3)).decision()).isEqualTo(Decision.UNKNOWN);
    assertThat(verdict(recognizer, blank).decision()).isEqualTo(Decision.UNKNOWN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mean-polynomial", "projection", "nearest", "gd-msm", "mmdtc"})
  void anUpdateGivesWhatAFreshTrainingWould(String method) {
    Settings settings = Patterns.settings(method).build();
    Recognizer.train(Patterns.examples(3, 1, 2, 3), settings, task).save(folder.resolve("model"));
    Recognizer updated =
        Update.of(
                Recognizer.load(folder.resolve("model")),
                Patterns.examples(3, 0, 1),
                List.of(Patterns.label(2)),
                null,
                task)
            .recognizer();
    Recognizer fresh = Recognizer.train(Patterns.examples(3, 0, 1, 3), settings, task);
    assertThat(updated.threshold()).isEqualTo(fresh.threshold());
    assertThat(verdict(updated, Patterns.take(0, 9, 3)))
        .isEqualTo(verdict(fresh, Patterns.take(0, 9, 3)));
  }

  @Test
  void theNoiseOfABackgroundChangesAFilterAndIsKeptForAnUpdate() {
    Settings settings = Patterns.settings("mvsdf").build();
    List<Example> examples = Patterns.examples(3, 0, 1);
    Describer describer = Describer.resolve(settings, examples, task);
    Recipe recipe =
        new Recipe(settings, describer.pipeline())
            .withBackground(List.of(Patterns.take(7, 0, 2)), task);
    Recognizer coloured =
        Recognizer.fit(
            recipe,
            Enrolment.of(
                describer.pipeline().enrolment(), describer.describeAll(examples, task), task),
            task);
    coloured.save(folder.resolve("model"));
    Recognizer updated =
        Update.of(Recognizer.load(folder.resolve("model")), examples, List.of(), null, task)
            .recognizer();
    FrameSource probe = Patterns.take(0, 9, 3);
    assertThat(verdict(updated, probe))
        .isEqualTo(verdict(coloured, probe))
        .isNotEqualTo(verdict(Recognizer.train(examples, settings, task), probe));
  }

  @Test
  void aRemovedLabelLeavesNoTraceInTheFile() throws IOException {
    Settings settings =
        Patterns.settings("mean-polynomial")
            .members(List.of(Patterns.label(0), Patterns.label(1)))
            .build();
    Recognizer before = Recognizer.train(Patterns.examples(3, 0, 1, 2), settings, task);
    String frame =
        new String(
            ((ByteFrame) Patterns.take(1, 0, 1).open().read(0)).samples(),
            StandardCharsets.ISO_8859_1);
    assertThat(bytesOf(before)).contains(Patterns.label(1), frame);
    assertThat(
            bytesOf(
                Update.of(before, List.of(), List.of(Patterns.label(1)), null, task).recognizer()))
        .doesNotContain(Patterns.label(1), frame);
  }

  @Test
  void removingTheLastMemberDoesNotMakeEveryoneOne() {
    Recognizer door =
        Recognizer.train(
            Patterns.examples(3, 0, 1),
            Patterns.settings("nearest").members(List.of(Patterns.label(0))).build(),
            task);
    assertThat(verdict(door, Patterns.take(1, 0, 2)).decision()).isEqualTo(Decision.NONMEMBER);
    assertThatThrownBy(() -> Update.of(door, List.of(), List.of(Patterns.label(0)), null, task))
        .hasMessageContaining("last member");
  }

  @Test
  void aClaimHoldsOnlyForTheClosestLabel() {
    Recognizer recognizer =
        Recognizer.train(Patterns.examples(3, 0, 1), Patterns.settings("nearest").build(), task);
    FrameSource probe = Patterns.take(1, 9, 3);
    assertThat(
            recognizer
                .recognize(probe, new Query(Patterns.label(1), 0.0, null), task)
                .get(0)
                .verdict()
                .decision())
        .isEqualTo(Decision.MATCH);
    assertThat(
            recognizer
                .recognize(probe, new Query(Patterns.label(0), 0.0, null), task)
                .get(0)
                .verdict()
                .decision())
        .isEqualTo(Decision.UNKNOWN);
    assertThatThrownBy(() -> recognizer.check(new Query("nobody", null, null)))
        .hasMessageContaining("pattern-0, pattern-1");
  }

  @Test
  void nearlyAllTrueObjectsAreKept() {
    Recognizer recognizer =
        Recognizer.train(
            Patterns.examples(9, 0, 1, 2), Patterns.settings("mean-polynomial").build(), task);
    long kept =
        IntStream.range(20, 120)
            .filter(
                take ->
                    verdict(recognizer, Patterns.take(take % 3, take, 3)).decision()
                        == Decision.MATCH)
            .count();
    assertThat(kept).isGreaterThanOrEqualTo(95);
  }

  @Test
  void theAverageBoxOfTheTrainingMarksIsCutFromEveryProbe() {
    List<Example> marked =
        List.of(
            new Example(
                "a",
                Patterns.take(0, 0, 1).withMarks(List.of(new Mark(0, 0, new Box(0, 2, 8, 8))))),
            new Example(
                "b",
                Patterns.take(1, 0, 1).withMarks(List.of(new Mark(0, 0, new Box(4, 4, 12, 8))))));
    Recognizer recognizer =
        Recognizer.train(marked, Patterns.settings("nearest").crop(Crop.AVERAGE).build(), task);
    assertThat(recognizer.recognize(Patterns.take(1, 1, 1), task).get(0).path())
        .containsExactly(new Sighting(0, new Box(2, 3, 10, 8)));
  }

  private String bytesOf(Recognizer recognizer) throws IOException {
    recognizer.save(folder.resolve("model"));
    return Files.readString(folder.resolve("model"), StandardCharsets.ISO_8859_1);
  }

  private Verdict verdict(Recognizer recognizer, FrameSource probe) {
    return recognizer.recognize(probe, task).get(0).verdict();
  }
}
