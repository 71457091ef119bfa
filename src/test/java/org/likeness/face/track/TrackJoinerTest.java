package org.likeness.face.track;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Box;
import org.likeness.image.ByteFrame;
import org.likeness.image.Chip;
import org.likeness.image.Frame;
import org.likeness.image.Sighting;
import org.likeness.image.Track;
import org.likeness.sequence.MeanDirection;
import org.likeness.testing.Photos;

class TrackJoinerTest {
  private static final Frame PIXEL = new ByteFrame(1, 1, 1, new byte[1]);

  private final List<Track> finished = new ArrayList<>();
  private final TrackJoiner joiner = new TrackJoiner(FaceNetwork.DLIB, finished::add);

  private void see(int from, int to, float... descriptor) {
    GrowingTrack track = new GrowingTrack(2);
    for (int frame = from; frame < to; frame++) {
      Sighting place = new Sighting(frame, new Box(0, 0, 1, 1));
      track.add(place, 1, () -> new Chip(place, PIXEL, 1));
    }
    joiner.add(track, MeanDirection.of(descriptor));
  }

  private static float[] atCosine(double cosine) {
    return new float[] {(float) cosine, (float) Math.sqrt(1 - cosine * cosine)};
  }

  @ParameterizedTest
  @CsvSource({
    "10, 10, 0.975, 1",
    "10, 10, 0.963, 2",
    "1, 1, 0.963, 2",
    "10, 1, 0.963, 1",
    "10, 1, 0.955, 2"
  })
  void joinsLookAlikesOnlyAsASinglePicture(int first, int second, double cosine, int tracks) {
    see(0, first, atCosine(1));
    see(first, first + second, atCosine(cosine));
    joiner.finish();
    assertThat(finished).hasSize(tracks);
  }

  @Test
  void handsOutThoseLongestAwayBeforeTheEnd() {
    for (int person = 0; person < 100; person++) {
      float[] descriptor = new float[100];
      descriptor[person] = 1;
      see(person, person + 1, descriptor);
    }
    assertThat(finished).hasSize(36);
    joiner.finish();
    assertThat(finished).map(track -> track.path().get(0).frame()).isEqualTo(Photos.range(0, 100));
  }
}
