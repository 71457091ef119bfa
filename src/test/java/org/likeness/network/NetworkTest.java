package org.likeness.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkTest {
  /** Each expectation is from the published file, in TensorFlow Lite 2.15 or ONNX Runtime. */
  @ParameterizedTest
  @CsvSource({
    "face_detection_short_range, 128, 0, 22.63738, 0.08185",
    "face_detection_short_range, 128, 1, 5.67014, -4.96300",
    "face_detection_full_range, 192, 0, 16.19197, -2.89479",
    "face_detection_full_range, 192, 1, 7.17764, -6.83394",
    "face_mesh, 192, 0, 81.94954, 47.97715",
    "face_mesh, 192, 1, 8.32367, -8.32367",
    "fr_feature, 112, 0, 0.05922, 0.01128",
    "objectron_backbone, 300, 0, 0.54106, 0.00000",
    "objectron_backbone, 300, 1, 0.63964, 0.00000",
  })
  void convertedNetworksGiveWhatTheOriginalsGive(
      String name, int side, int output, double rootMeanSquare, double middle) {
    float[] values = Network.packaged(name).run(waves(side, 37)).get(output).values();
    double squares =
        IntStream.range(0, values.length).mapToDouble(i -> values[i] * values[i]).sum();
    assertThat(Math.sqrt(squares / values.length)).isCloseTo(rootMeanSquare, within(2e-4));
    assertThat((double) values[values.length / 2]).isCloseTo(middle, within(2e-4));
  }

  @Test
  void aBatchAndManyThreadsGiveWhatSingleRunsGive() {
    Network network = Network.packaged("face_detection_short_range");
    List<Tensor> pictures = IntStream.range(0, 8).mapToObj(i -> waves(128, 5 + i)).toList();
    FloatBuffer all = FloatBuffer.allocate(8 * 3 * 128 * 128);
    pictures.forEach(picture -> all.put(picture.values()));
    float[] batch = network.run(new Tensor(all.array(), 8, 3, 128, 128)).get(1).values();
    List<float[]> singles =
        pictures.parallelStream().map(each -> network.run(each).get(1).values()).toList();
    for (int i = 0; i < singles.size(); i++) {
      int length = singles.get(i).length;
      assertThat(singles.get(i))
          .containsExactly(Arrays.copyOfRange(batch, i * length, (i + 1) * length), within(1e-4f));
    }
  }

  private static Tensor waves(int side, double period) {
    float[] values = new float[3 * side * side];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (0.5 * Math.sin(i / period));
    }
    return new Tensor(values, 1, 3, side, side);
  }
}
