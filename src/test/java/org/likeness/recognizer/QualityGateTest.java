package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.enrol.Subject;
import org.likeness.face.identify.Flaw;
import org.likeness.image.Box;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.task.Task;
import org.likeness.testing.Photos;
import org.likeness.testing.Spoiling;

class QualityGateTest {
  private final Task task = Task.silent();

  private static Frame person(int number) {
    return Photos.portrait(number, 240);
  }

  private static FrameSource source(Frame... frames) {
    return FrameSource.of("photo", List.of(frames));
  }

  private static Frame blurred(Frame photo) {
    return Spoiling.blurred(photo, 5, 5);
  }

  private Recognizer door(String descriptor) {
    Settings settings = Settings.builder().descriptor(descriptor).build();
    return Recognizer.train(List.of(new Example("anna", source(person(1)))), settings, task);
  }

  private static Arguments spoiled(Flaw flaw, UnaryOperator<Frame> spoil) {
    return arguments(flaw, spoil);
  }

  static Stream<Arguments> flaws() {
    Box face = Photos.tracks(List.of(person(1))).get(0).path().get(0).box();
    return Stream.of(
        spoiled(Flaw.TOO_BRIGHT, photo -> Spoiling.exposed(photo, 2.5)),
        spoiled(Flaw.TOO_BRIGHT, photo -> Photos.map(Spoiling.exposed(photo, 2.5), x -> x / 700)),
        spoiled(Flaw.BLURRED, QualityGateTest::blurred),
        spoiled(Flaw.TOO_SMALL, photo -> Spoiling.shrunk(photo, 17 / face.width())),
        spoiled(Flaw.COVERED, photo -> Spoiling.masked(photo, face)),
        spoiled(
            Flaw.TOO_DARK,
            photo -> Spoiling.noisy(Spoiling.exposed(photo, 0.03), 1.7, new Random(1))));
  }

  @ParameterizedTest
  @MethodSource("flaws")
  void aSpoiledFaceIsNeitherAcceptedNorEnrolledNorCalledTheSame(
      Flaw flaw, UnaryOperator<Frame> spoil) {
    FrameSource spoiled = source(spoil.apply(person(1)));
    Recognizer door = door("learned");
    Verdict verdict = door.recognize(spoiled, new Query(null, -1.0, null), task).get(0).verdict();
    assertThat(verdict.decision()).isEqualTo(Decision.UNKNOWN);
    assertThat(verdict.flaw()).isEqualTo(flaw);

    Addition vouched = new Addition(List.of(new Example("ben", spoiled)), null, true);
    Update update = Update.of(door, vouched, List.of(), null, task);
    assertThat(update.recognizer().labels()).containsExactly("anna");
    assertThat(update.enrolment().report()).anyMatch(line -> line.contains(flaw.words()));

    Comparison pair = Comparison.of(spoiled, spoiled, door.settings(), task);
    assertThat(pair.same()).isFalse();
    assertThat(pair.flaw()).isEqualTo(flaw);
  }

  @Test
  void aTrainingOnSpoiledFacesAloneIsRefused() {
    List<Example> blurred = List.of(new Example("anna", source(blurred(person(1)))));
    assertThatThrownBy(() -> Recognizer.train(blurred, door("learned").settings(), task))
        .hasMessageContaining("photo: its face is blurred");
  }

  @ParameterizedTest
  @ValueSource(strings = {"learned", "dlib"})
  void spoiledPeopleAreNotJoinedIntoOneTrack(String descriptor) {
    Frame empty = Photos.map(person(1), level -> 110);
    FrameSource video = source(blurred(person(1)), empty, blurred(person(2)), empty, person(1));
    assertThat(door(descriptor).recognize(video, task))
        .map(found -> found.verdict().decision())
        .containsExactly(Decision.UNKNOWN, Decision.UNKNOWN, Decision.MATCH);
  }

  @Test
  void aFaceThatComesIntoFocusIsJudgedByItsSharpFrames() {
    Frame[] frames =
        Stream.concat(
                Stream.of(5.0, 5.0, 4.5, 4.0, 3.3, 2.6, 2.0, 1.5, 1.0),
                Collections.nCopies(3, 0.5).stream())
            .map(pixels -> Spoiling.blurred(person(1), pixels, pixels))
            .toArray(Frame[]::new);
    Subject face = new Describer(door("learned").pipeline()).describe(source(frames), task).get(0);
    assertThat(face.path()).hasSize(12);
    assertThat(face.flaw()).isNull();
    assertThat(face.description().length()).isBetween(6, 9);
  }
}
