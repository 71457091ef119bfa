package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.face.detect.FrameStorage;
import org.likeness.image.Box;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.task.Task;
import org.likeness.testing.Photos;
import org.likeness.testing.RealData;
import org.likeness.testing.Spoiling;

/** The prints here are simulated: a soft, pale copy with a white margin, set into a room. */
class LivenessTest {
  private static final Query LIVE = new Query(null, null, null, true);
  private static final Box PRINTED_FACE = Box.around(316, 241, 170, 170);

  private final Task task = Task.silent();

  private static Frame printed(Frame photo, Box face, Frame room) {
    Box cut = Box.around(face.centreX(), face.centreY(), 1.6 * face.width(), 1.9 * face.width());
    Frame copy = Spoiling.blurred(Resampler.cut(photo, cut, new Size(272, 323)), 1, 1);
    Frame ink = FrameStorage.bytes(Photos.map(copy, level -> 40 + 0.72 * level));
    Frame paper = Spoiling.exposed(Photos.scene(new Size(292, 343), Map.of()), 2.1);
    Map<Point, Frame> layers = new LinkedHashMap<>();
    layers.put(new Point(0, 0), FrameStorage.bytes(Resampler.resize(room, new Size(640, 480))));
    layers.put(new Point(170, 70), paper);
    layers.put(new Point(180, 80), ink);
    return Photos.scene(new Size(640, 480), layers);
  }

  private static Frame printed(Frame photo, Frame room) {
    return printed(photo, Photos.tracks(List.of(photo)).get(0).path().get(0).box(), room);
  }

  private static FrameSource clip(Frame frame, int length) {
    return FrameSource.of("clip", Collections.nCopies(length, frame));
  }

  private Recognizer door(Settings.Builder settings) {
    Example anna = new Example("anna", clip(Photos.portrait(1, 400), 1));
    return Recognizer.train(List.of(anna), settings.build(), task);
  }

  private Decision decision(Recognizer door, FrameSource probe, Query query) {
    return door.recognize(probe, query, task).get(0).verdict().decision();
  }

  @Test
  void aPrintIsNamedUnlessALiveFaceIsDemanded(@TempDir Path folder) {
    Frame room = Resampler.cut(Photos.group(3), new Box(0, 0, 560, 420), new Size(640, 480));
    Frame print = printed(Photos.portrait(1, 400), room);
    Recognizer door = door(Settings.builder());
    assertThat(decision(door, clip(print, 1), Query.PLAIN)).isEqualTo(Decision.MATCH);
    assertThat(decision(door, clip(print, 1), LIVE)).isEqualTo(Decision.SPOOF);
    assertThat(decision(door, clip(print, 4), LIVE)).isEqualTo(Decision.SPOOF);
    Mark mark = new Mark(0, Mark.EVERY_FRAME, new Box(220, 140, 200, 200));
    assertThat(
            decision(
                door,
                clip(print, 2).withMarks(List.of(mark)),
                new Query(null, null, Crop.ROI, true)))
        .isEqualTo(Decision.SPOOF);

    door(Settings.builder().live(true)).save(folder.resolve("door.likeness"));
    Recognizer kept = Recognizer.load(folder.resolve("door.likeness"));
    Recognizer updated = Update.of(kept, List.of(), List.of(), List.of("anna"), task).recognizer();
    assertThat(decision(updated, clip(print, 1), Query.PLAIN)).isEqualTo(Decision.SPOOF);
  }

  @Test
  void aPersonBeforeTheCameraPassesAtAnyTurn() {
    Recognizer door = door(Settings.builder().live(true));
    for (int turns = 0; turns < 4; turns++) {
      assertThat(door.recognize(clip(Photos.quarterTurned(Photos.group(3), turns), 1), task))
          .filteredOn(found -> found.verdict().best().score() > 0.8)
          .map(found -> found.verdict().decision())
          .containsExactly(Decision.MATCH);
    }
  }

  @Test
  void aPipelineThatFindsNoFacesCannotPromiseLiveOnes() {
    assertThatThrownBy(() -> door(Settings.builder().live(true).content(Content.OBJECTS)))
        .hasMessageContaining("live is for faces");
    Recognizer door = door(Settings.builder().live(true));
    assertThatThrownBy(() -> door.check(new Query(null, null, Crop.NONE)))
        .hasMessageContaining("live is for faces");
  }

  @ParameterizedTest
  @CsvSource({"grid, false, 0.95, 1", "caltech, false, 0.95, 1", "caltech, true, 0, 0.02"})
  void passesLiveFacesAndNoSimulatedPrints(String set, boolean print, double least, double most) {
    RealData.assumeSlowChecks();
    Recognizer door = door(Settings.builder());
    List<FileSource> files = Inputs.probes(RealData.set(set), false, InputOptions.DEFAULTS, task);
    List<Decision> decisions =
        task.map(
            "",
            files,
            file -> {
              FrameSource probe = file;
              if (print) {
                Path room = files.get((files.indexOf(file) + 97) % files.size()).path();
                probe = clip(printed(Photos.read(file.path()), Photos.read(room)), 1);
              }
              // The room may show a live face of its own beside the print.
              return door.recognize(probe, LIVE, task).stream()
                  .filter(found -> !print || found.path().get(0).box().overlap(PRINTED_FACE) > 0.5)
                  .map(found -> found.verdict().decision())
                  .findFirst()
                  .orElseThrow();
            });
    double passed = 1 - Collections.frequency(decisions, Decision.SPOOF) / (double) files.size();
    System.out.printf("%s%s: %.3f pass as live%n", set, print ? ", simulated prints" : "", passed);
    assertThat(passed).isBetween(least, most);
  }
}
