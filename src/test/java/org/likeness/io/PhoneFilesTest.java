package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.Frame;
import org.likeness.image.Size;

class PhoneFilesTest {
  @ParameterizedTest
  @ValueSource(strings = {"tiled.heic", "mirrored.heic", "photo.avif"})
  void aPhotoIsAssembledCroppedAndTurnedUpright(String name) {
    Frame photo = Ramp.frames(Ramp.fixture("photos/" + name)).get(0);
    assertThat(photo.size()).isEqualTo(new Size(100, 70));
    double error =
        IntStream.range(0, 7000)
            .mapToDouble(
                i ->
                    Math.abs(photo.at(0, i % 100, i / 100) - 2 * (i % 100))
                        + Math.abs(photo.at(1, i % 100, i / 100) - 2 * (i / 100)))
            .average()
            .orElseThrow();
    assertThat(error).isLessThan(4);
  }

  /** BT.2408 shows a grey card at 26 cd/m² and white at 203. Ordinary video has a gamma of 2.4. */
  @ParameterizedTest
  @ValueSource(strings = {"pq.mp4", "hlg.mp4"})
  void hdrKeepsItsGreysAndItsHighlights(String name) {
    Frame bars = Ramp.frames(Ramp.fixture("hdr/" + name)).get(0);
    float grey = (float) (255 * Math.pow(26.0 / 203, 1 / 2.4));
    for (int channel = 0; channel < 3; channel++) {
      assertThat(bars.at(channel, 8, 8)).isCloseTo(grey, within(2f));
      assertThat(bars.at(channel, 24, 8)).isBetween(235f, 245f);
      assertThat(bars.at(channel, 40, 8)).isGreaterThan(250);
    }
  }
}
