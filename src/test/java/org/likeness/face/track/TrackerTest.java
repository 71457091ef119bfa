package org.likeness.face.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.image.Track;
import org.likeness.task.CancelledException;
import org.likeness.task.Monitor;
import org.likeness.task.Task;
import org.likeness.testing.Photos;

class TrackerTest {
  private static final Size STAGE = new Size(400, 200);
  private static final Frame EMPTY = Photos.scene(STAGE, Map.of());

  /** One person drifting right by a pixel a frame. */
  private static List<Frame> clip(int person, int left, int frames) {
    Frame portrait = Photos.portrait(person, 160);
    return IntStream.range(0, frames)
        .mapToObj(i -> Photos.scene(STAGE, Map.of(new Point(left + i, 20), portrait)))
        .toList();
  }

  private static List<Frame> join(List<List<Frame>> clips) {
    return clips.stream().flatMap(List::stream).toList();
  }

  @Test
  void followsOnePersonAndKeepsEvenlySpacedChips() {
    List<Track> tracks = Photos.tracks(clip(0, 10, 81));
    assertThat(tracks).map(Photos::frames).containsExactly(Photos.range(0, 81));
    Track track = tracks.get(0);
    assertThat(track.path().get(80).box().x() - track.path().get(0).box().x())
        .isCloseTo(80, within(4.0));
    assertThat(track.chips()).hasSize(5);
    for (int i = 0; i < 5; i++) {
      assertThat(track.chips().get(i).place().frame()).isCloseTo(20 * i, within(8));
    }
  }

  @Test
  void holdsTheBoxOfAStillFaceSteadyUnderNoise() {
    Random random = new Random(3);
    Frame still = Photos.portrait(1, 160);
    List<Frame> noisy =
        Stream.generate(() -> Photos.map(still, value -> value + 8 * random.nextGaussian()))
            .limit(26)
            .toList();
    List<Sighting> path = Photos.tracks(noisy).get(0).path();
    assertThat(path).hasSize(26);
    for (int i = 1; i < path.size(); i++) {
      assertThat(path.get(i).box().overlap(path.get(i - 1).box())).isGreaterThan(0.98);
    }
  }

  @Test
  void endsATrackWhereAnotherPersonTakesItsPlace() {
    assertThat(Photos.tracks(join(List.of(clip(1, 10, 7), clip(2, 17, 9)))))
        .map(Photos::frames)
        .containsExactly(Photos.range(0, 7), Photos.range(7, 16));
  }

  @Test
  void endsATrackWhereOnePersonFadesIntoAnother() {
    Frame from = Photos.portrait(1, 160);
    Frame to = Photos.portrait(2, 160);
    List<Frame> fade = new ArrayList<>();
    for (int i = 0; i < 70; i++) {
      float share = Math.max(0, Math.min(1, (i - 10) / 50f));
      float[] mixed = from.grey();
      float[] target = to.grey();
      for (int j = 0; j < mixed.length; j++) {
        mixed[j] += share * (target[j] - mixed[j]);
      }
      fade.add(new FloatFrame(160, 160, mixed));
    }
    assertThat(Photos.tracks(fade))
        .map(Photos::frames)
        .anyMatch(frames -> frames.contains(0) && !frames.contains(60))
        .anyMatch(frames -> frames.contains(69) && !frames.contains(10));
  }

  @Test
  void bridgesAShortGapWithoutTakingChipsFromIt() {
    List<Frame> frames = new ArrayList<>(clip(0, 10, 14));
    Collections.fill(frames.subList(5, 9), EMPTY);
    List<Track> tracks = Photos.tracks(frames, 100, Task.silent());
    assertThat(tracks).map(Photos::frames).containsExactly(Photos.range(0, 14));
    assertThat(tracks.get(0).chips()).hasSize(10);
  }

  @Test
  void resumesATrackButNotOverSomeoneElse() {
    assertThat(Photos.tracks(join(List.of(clip(0, 10, 3), clip(1, 10, 3), clip(0, 10, 3)))))
        .map(Photos::frames)
        .containsExactly(List.of(0, 1, 2, 6, 7, 8), List.of(3, 4, 5));
  }

  @Test
  void findsANewcomerAtOnceAndKeepsTwinsApart() {
    Frame twin = Photos.portrait(1, 160);
    Frame alone = Photos.scene(STAGE, Map.of(new Point(10, 20), twin));
    Frame both = Photos.scene(STAGE, Map.of(new Point(10, 20), twin, new Point(220, 20), twin));
    assertThat(
            Photos.tracks(
                join(List.of(Collections.nCopies(5, alone), Collections.nCopies(4, both)))))
        .map(Photos::frames)
        .containsExactly(Photos.range(0, 9), Photos.range(5, 9));
  }

  @Test
  void joinsPhotosOfOnePersonInDifferentSizes() {
    List<Frame> photos = Stream.of(120, 400, 250).map(side -> Photos.portrait(2, side)).toList();
    assertThat(Photos.tracks(photos)).map(Photos::frames).containsExactly(Photos.range(0, 3));
  }

  @Test
  void givesTheSameTracksOnAnyNumberOfThreads() {
    List<Frame> frames = join(List.of(clip(0, 10, 15), clip(2, 150, 15)));
    assertThat(Photos.tracks(frames, 3, new Task(4, Monitor.SILENT)))
        .hasSize(2)
        .usingRecursiveComparison()
        .isEqualTo(Photos.tracks(frames, 3, new Task(1, Monitor.SILENT)));
  }

  @Test
  void stopsWhenCancelled() {
    AtomicLong reached = new AtomicLong();
    Monitor impatient =
        new Monitor() {
          @Override
          public void progress(String stage, long done, long total) {
            reached.set(done);
          }

          @Override
          public boolean isCancelled() {
            return reached.get() >= 20;
          }
        };
    assertThatThrownBy(
            () -> Photos.tracks(Collections.nCopies(999, EMPTY), 5, new Task(2, impatient)))
        .isInstanceOf(CancelledException.class);
    assertThat(reached.get()).isLessThan(50);
  }
}
