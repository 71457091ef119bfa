package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.likeness.image.Box;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.task.Task;
import org.likeness.testing.Photos;

/** The choices and the safety of the face pipeline, on pictures that are not plain portraits. */
class FacePipelineTest {
  private static final Size VIEW = new Size(320, 240);
  private static final Frame EMPTY = Photos.scene(VIEW, Map.of());
  private static final Mark DOORWAY = new Mark(0, Mark.EVERY_FRAME, new Box(100, 50, 120, 140));

  private final Task task = Task.silent();

  private static Frame inDoorway(int person) {
    return Photos.scene(VIEW, Map.of(new Point(60, 20), Photos.portrait(person, 200)));
  }

  private static FrameSource still(Frame frame) {
    return FrameSource.of("still", List.of(frame));
  }

  private static FrameSource lateArrival() {
    List<Frame> frames = new ArrayList<>(Collections.nCopies(40, EMPTY));
    frames.addAll(Collections.nCopies(10, inDoorway(1)));
    return FrameSource.of("late", frames);
  }

  private Recognizer modelOf(int person, Settings settings) {
    return Recognizer.train(List.of(new Example("anna", still(inDoorway(person)))), settings, task);
  }

  @Test
  void aLateOrSmallFaceInHalfOfTheSourcesMeansFaces() {
    Frame distant =
        Photos.scene(new Size(1400, 900), Map.of(new Point(900, 200), Photos.portrait(1, 70)));
    for (FrameSource source : List.of(lateArrival(), still(distant))) {
      assertThat(Defaults.pipeline(Settings.AUTO, List.of(still(EMPTY), source), task).content())
          .isEqualTo(Content.FACES);
      assertThat(
              Defaults.pipeline(Settings.AUTO, List.of(still(EMPTY), still(EMPTY), source), task)
                  .content())
          .isEqualTo(Content.OBJECTS);
    }
  }

  @Test
  void theAverageBoxIsThatOfALateFace() {
    Settings average = Settings.builder().crop(Crop.AVERAGE).build();
    Box box = Defaults.pipeline(average, List.of(lateArrival()), task).cropping().averageBox();
    assertThat(Objects.requireNonNull(box).overlap(DOORWAY.box())).isGreaterThan(0.4);
  }

  @Test
  void aFixedBoxGivesATrackForEachPersonAndNoneForAWall() {
    Recognizer door = modelOf(1, Settings.AUTO);
    Query marked = new Query(null, null, Crop.ROI);
    List<Frame> frames = List.of(inDoorway(1), inDoorway(1), inDoorway(2), inDoorway(1), EMPTY);
    List<Recognition> found =
        door.recognize(FrameSource.of("cut", frames).withMarks(List.of(DOORWAY)), marked, task);
    assertThat(found)
        .map(
            each ->
                each.verdict().decision()
                    + " "
                    + each.path().stream().map(Sighting::frame).toList())
        .containsExactly("MATCH [0, 1, 3]", "UNKNOWN [2]");
    assertThat(found.get(0).path()).map(Sighting::box).containsOnly(DOORWAY.box());
    assertThat(door.recognize(still(EMPTY).withMarks(List.of(DOORWAY)), marked, task)).isEmpty();
  }

  @Test
  void aBoxWithNoFaceIsNotEnrolled() {
    List<Example> wall = List.of(new Example("anna", still(EMPTY).withMarks(List.of(DOORWAY))));
    Settings marked = Settings.builder().content(Content.FACES).crop(Crop.ROI).build();
    assertThatThrownBy(() -> Recognizer.train(wall, marked, task))
        .hasMessageContaining("No face was found");
  }

  @Test
  void wholePhotosGetAThresholdAboveWhatOneRoomGives() {
    assertThat(modelOf(1, Settings.builder().crop(Crop.NONE).build()).threshold().value())
        .isGreaterThan(0.989);
  }

  @Test
  void aComparisonSaysThatItChoseAmongFaces() {
    assertThat(
            Comparison.of(still(Photos.group(3)), still(inDoorway(1)), Settings.AUTO, task).notes())
        .singleElement()
        .asString()
        .contains("shows 3 faces");
  }
}
