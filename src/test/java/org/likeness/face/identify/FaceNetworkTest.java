package org.likeness.face.identify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.sequence.MeanDirection;
import org.likeness.testing.Photos;

class FaceNetworkTest {
  /** A synthetic chip. Its expected descriptor was computed by dlib 19.24.2. */
  private static Frame waves() {
    byte[] samples = new byte[3 * 150 * 150];
    for (int i = 0; i < samples.length; i++) {
      int x = i / 3 % 150;
      int y = i / 450;
      double wave = Math.sin(x / (7.0 + i % 3)) * Math.cos(y / 11.0 + x / 40.0);
      samples[i] = (byte) Math.round(140 + 100 * wave);
    }
    return new ByteFrame(150, 150, 3, samples);
  }

  @Test
  void agreesWithDlib() throws IOException {
    List<String> lines =
        Files.readAllLines(Path.of("src/test/resources/org/likeness/face/identify/dlib-waves.txt"));
    float[] expected = new float[lines.size()];
    for (int i = 0; i < expected.length; i++) {
      expected[i] = Float.parseFloat(lines.get(i));
    }
    float[] actual = FaceNetwork.DLIB.describe(waves());
    assertThat(actual).hasSize(128);
    assertThat(MeanDirection.of(actual).cosine(MeanDirection.of(expected))).isGreaterThan(0.999);
  }

  @ParameterizedTest
  @ValueSource(doubles = {16, 4095.0 / 255, 257, 1.0 / 255})
  void givesDeeperCopiesTheSameDescriptor(double gain) {
    assertThat(Photos.cosine(waves(), Photos.map(waves(), value -> gain * value)))
        .isGreaterThan(0.9999);
  }

  @Test
  void treatsGreyAsThreeEqualChannels() {
    float[] grey = waves().grey();
    assertThat(
            Photos.cosine(
                new FloatFrame(150, 150, grey), new FloatFrame(150, 150, grey, grey, grey)))
        .isGreaterThan(0.99999);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 7, -3, 1e30})
  void describesAFlatChipInFiniteNumbers(double level) {
    Frame flat = Photos.map(waves(), value -> level);
    assertThat(Photos.cosine(flat, flat)).isGreaterThan(0.9999);
  }
}
