package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.likeness.enrol.Enrolment.Outcome.AMBIGUOUS;
import static org.likeness.enrol.Enrolment.Outcome.BYSTANDER;
import static org.likeness.enrol.Enrolment.Outcome.ENROLLED;
import static org.likeness.enrol.Enrolment.Outcome.FLAWED;
import static org.likeness.enrol.Enrolment.Outcome.SOMEONE_ELSE;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.descriptor.Description;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Enrolled;
import org.likeness.enrol.Enrolment;
import org.likeness.enrol.Subject;
import org.likeness.face.detect.Alignment;
import org.likeness.face.identify.Flaw;
import org.likeness.image.Box;
import org.likeness.image.ByteFrame;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.image.Slicing;
import org.likeness.lighting.Lighting;
import org.likeness.plugin.descriptor.Learned;
import org.likeness.task.Task;
import org.likeness.testing.Sequences;

class EnrolmentTest {
  private static final Pipeline FACES =
      new Pipeline(
          Content.FACES,
          new Cropping(Crop.FACES, Alignment.EYES, new Size(150, 150), null),
          Lighting.NONE,
          25,
          Weighting.EQUAL,
          List.of(new Learned()),
          Slicing.AUTO);

  @Test
  void aLargerBystanderLosesToTheFaceThatRecurs() {
    assertThat(outcomes(photo(face(1, 300), face(0, 100)), photo(face(0, 100))))
        .containsExactly(BYSTANDER, ENROLLED, ENROLLED);
  }

  @Test
  void aPhotoOfSomeoneElseIsOutvoted() {
    assertThat(outcomes(photo(face(0, 100)), photo(face(1, 100)), photo(face(0, 100))))
        .containsExactly(ENROLLED, SOMEONE_ELSE, ENROLLED);
  }

  @Test
  void theOnlyPhotoEnrolsItsClearlyLargestFace() {
    assertThat(outcomes(photo(face(1, 50), face(0, 100)))).containsExactly(BYSTANDER, ENROLLED);
  }

  @Test
  void aCompanionInEveryPhotoIsNotGuessedAt() {
    List<DescribedExample> photos =
        List.of(photo(face(0, 100), face(1, 101)), photo(face(0, 100), face(1, 100)));
    assertThat(outcomes(photos.get(0), photos.get(1))).containsOnly(AMBIGUOUS);
    assertThatThrownBy(
            () ->
                Recognizer.fit(
                    new Recipe(Settings.AUTO, FACES),
                    Enrolment.of(FACES.enrolment(), photos, Task.silent()),
                    Task.silent()))
        .hasMessageContaining("several faces");
  }

  @Test
  void anUpdateKnowsThePersonFromTheModel() {
    List<Enrolled> known =
        List.of(new Enrolled("person", "", "old.jpg", face(0, 100).description()));
    Enrolment enrolment =
        Enrolment.joining(
            known,
            FACES.enrolment(),
            List.of(photo(face(1, 300), face(0, 100))),
            false,
            Task.silent());
    assertThat(enrolment.entries())
        .extracting(Enrolment.Entry::outcome)
        .containsExactly(BYSTANDER, ENROLLED);
  }

  @ParameterizedTest
  @CsvSource({"false, UNLIKE_ENROLLED", "true, DOUBTFUL"})
  void onlyTheUsersWordAddsAnotherFaceToAnEnrolledPerson(
      boolean vouched, Enrolment.Outcome expected) {
    List<Enrolled> known =
        List.of(new Enrolled("person", "", "old.jpg", face(0, 100).description()));
    List<DescribedExample> others = Collections.nCopies(4, photo(face(1, 100)));
    assertThat(
            Enrolment.joining(known, FACES.enrolment(), others, vouched, Task.silent()).entries())
        .extracting(Enrolment.Entry::outcome)
        .containsOnly(expected);
  }

  @Test
  void aLookAlikeIsLeftOutOfAPersonWhoIsKnownWell() {
    assertThat(outcomes(at(1), at(0.99), at(1), at(0.43)))
        .containsExactly(ENROLLED, ENROLLED, ENROLLED, SOMEONE_ELSE);
  }

  @Test
  void twoPeopleUnderOneLabelAreRefused() {
    for (List<DescribedExample> photos :
        List.of(List.of(at(1), at(0.3)), List.of(at(1), at(1), at(0.38), at(0.38)))) {
      assertThatThrownBy(
              () ->
                  Recognizer.fit(
                      new Recipe(Settings.AUTO, FACES),
                      Enrolment.of(FACES.enrolment(), photos, Task.silent()),
                      Task.silent()))
          .hasMessageContaining("different people");
      assertThat(
              Enrolment.of(FACES.enrolment(), photos, Task.silent())
                  .trustingLabels()
                  .enrolled(Set.of()))
          .hasSameSizeAs(photos);
    }
  }

  @Test
  void theRestAreTrainedWhereOneLabelCannotBeSettled() {
    DescribedExample other = new DescribedExample("other", "", "b.jpg", List.of(face(0, 100)));
    Enrolment enrolment =
        Enrolment.of(FACES.enrolment(), List.of(at(1), at(0.3), other), Task.silent());
    Settings both = Settings.builder().members(List.of("person", "other")).build();
    Recognizer door = Recognizer.fit(new Recipe(both, FACES), enrolment, Task.silent());
    assertThat(door.labels()).containsExactly("other");
    assertThat(door.settings().members()).containsExactly("other");
    assertThat(enrolment.report())
        .singleElement()
        .asString()
        .contains("label person", "photo.jpg", "update");

    // With no member left, everyone else would become one.
    Settings only = Settings.builder().members(List.of("person")).build();
    assertThatThrownBy(() -> Recognizer.fit(new Recipe(only, FACES), enrolment, Task.silent()))
        .hasMessageContaining("No member could be enrolled");
  }

  @Test
  void aFlawedFaceNeitherVotesNorGivesWayToABystander() {
    Subject blurred = face(1, 300).judged(Flaw.BLURRED, false);
    assertThat(outcomes(photo(blurred, face(0, 50)), photo(blurred), photo(face(1, 100))))
        .containsExactly(FLAWED, BYSTANDER, FLAWED, ENROLLED);
  }

  @Test
  void twoPhotosYearsApartAreEnrolledInDoubt() {
    assertThat(outcomes(at(1), at(0.45))).containsOnly(Enrolment.Outcome.DOUBTFUL);
  }

  @Test
  void aLabelWithNoFaceIsRefused() {
    assertThatThrownBy(
            () ->
                Recognizer.fit(
                    new Recipe(Settings.AUTO, FACES),
                    Enrolment.of(FACES.enrolment(), List.of(photo()), Task.silent()),
                    Task.silent()))
        .hasMessageContaining("No face was found in photo.jpg");
  }

  private static List<Enrolment.Outcome> outcomes(DescribedExample... photos) {
    return Enrolment.of(FACES.enrolment(), List.of(photos), Task.silent()).entries().stream()
        .map(Enrolment.Entry::outcome)
        .toList();
  }

  private static DescribedExample photo(Subject... faces) {
    return new DescribedExample("person", "", "photo.jpg", List.of(faces));
  }

  /** Different people have a cosine of 0.1. */
  private static Subject face(int person, double side) {
    float[] vector = {0, 0, 1};
    vector[person] = 3;
    return face(vector, side);
  }

  /** A photo of a face at this cosine to that of {@code at(1)}. */
  private static DescribedExample at(double cosine) {
    return photo(face(new float[] {(float) cosine, (float) Math.sqrt(1 - cosine * cosine)}, 100));
  }

  private static Subject face(float[] vector, double side) {
    return new Subject(
        List.of(new Sighting(0, new Box(0, 0, side, side))),
        new Description(Map.of("learned", Sequences.of(vector))),
        new ByteFrame(1, 1, 1, new byte[1]),
        null);
  }
}
