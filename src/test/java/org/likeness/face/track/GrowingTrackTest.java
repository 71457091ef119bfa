package org.likeness.face.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.likeness.image.Box;
import org.likeness.image.ByteFrame;
import org.likeness.image.Chip;
import org.likeness.image.Cropper;
import org.likeness.image.Frame;
import org.likeness.image.Sighting;

class GrowingTrackTest {
  private static final Frame PIXEL = new ByteFrame(1, 1, 1, new byte[1]);

  @Property(seed = "3", tries = 200)
  void keepsFewChipsAndSpacesThemEvenly(
      @ForAll @IntRange(min = 1, max = 5000) int frames,
      @ForAll @IntRange(min = 2, max = 40) int most) {
    GrowingTrack track = new GrowingTrack(most);
    for (int frame = 0; frame < frames; frame++) {
      Sighting place = new Sighting(frame, new Box(0, 0, 1, 1));
      track.add(place, 1, () -> new Chip(place, PIXEL, 1));
      assertThat(track.bytes()).isLessThanOrEqualTo(4L * most);
    }
    int[] ideal = Cropper.evenlySpaced(frames, most);
    List<Chip> chips = track.finish(List.of()).chips();
    assertThat(chips).hasSize(ideal.length).doesNotHaveDuplicates();
    for (int i = 0; i < ideal.length; i++) {
      assertThat(chips.get(i).place().frame()).isCloseTo(ideal[i], within(frames / most / 2 + 1));
    }
  }
}
