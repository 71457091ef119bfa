package org.likeness.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FrameTest {
  private static final Calibration MICRONS = new Calibration(0.5, 0.25, 2, "µm", 60);

  /** One row of two pixels; channel c has the values c and 10 c + 10. */
  private static Frame channels(int count) {
    float[][] planes = new float[count][];
    for (int c = 0; c < count; c++) {
      planes[c] = new float[] {c, 10 * c + 10};
    }
    return new FloatFrame(2, 1, planes, false, MICRONS, Optional.empty());
  }

  @Test
  void theBrightnessOfChannelsIsTheirMeanAndThatOfColourItsLuma() {
    assertThat(channels(2).grey()).containsExactly(0.5f, 15);
    assertThat(channels(3).grey()).containsExactly(1, 20);
    assertThat(new ByteFrame(1, 1, 3, new byte[] {100, 0, 0}).grey()).containsExactly(29.9f);
  }

  @Test
  void unitsOfLengthAreKnownByAnySpelling() {
    assertThat(
            Stream.of("um", "Microns", "micrometre", "nanometers", "meter", "inch", "ms", "pixel"))
        .map(Calibration::microns)
        .containsExactly(1.0, 1.0, 1.0, 1e-3, 1e6, 0.0, 0.0, 0.0);
  }

  @Test
  void channelsAreShownInImageJsColours() {
    assertThat(((ByteFrame) Thumbnail.of(channels(2))).samples())
        .containsExactly(0, 0, 0, 255, 255, 0);
  }

  @Test
  void aViewHasTheAxesXYAndChannel() {
    Frame colour = new ByteFrame(2, 1, 3, new byte[] {1, 2, 3, 4, 5, (byte) 200});
    assertThat(colour.view().dimensionsAsLongArray()).containsExactly(2, 1, 3);
    assertThat(colour.view().getAt(1, 0, 2).getRealFloat()).isEqualTo(200);
    assertThat(channels(5).view().getAt(1, 0, 4).getRealFloat()).isEqualTo(50);
  }

  @Test
  void cuttingCarriesTheMaskAndTheCalibration() {
    Mask square = Mask.of(10, 20, new Size(8, 4), (x, y) -> true);
    Frame frame = new FloatFrame(40, 40, new float[5][1600], false, MICRONS, Optional.of(square));
    Size size = new Size(4, 4);
    for (Frame chip :
        List.of(
            Resampler.cut(frame, new Box(10, 20, 16, 16), size),
            Warper.warp(frame, new Homography(4, 0, 10, 0, 4, 20, 0, 0), size))) {
      assertThat(chip.channels()).isEqualTo(5);
      assertThat(chip.calibration()).isEqualTo(new Calibration(2, 1, 2, "µm", 60));
      assertThat(chip.mask().orElseThrow().area()).isEqualTo(2);
      assertThat(chip.mask().orElseThrow().contains(1, 0)).isTrue();
    }
  }
}
