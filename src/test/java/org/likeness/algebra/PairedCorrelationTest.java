package org.likeness.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.testing.Direct;

class PairedCorrelationTest {
  @ParameterizedTest
  @CsvSource({"8, 8", "32, 16", "9, 20"})
  void bothPlanesEqualDirectCorrelation(int width, int height) {
    Random random = new Random(width);
    List<float[]> planes =
        List.of(Direct.noise(random, width * height), Direct.noise(random, width * height));
    float[] weights = Direct.noise(random, width * height);
    PairedCorrelation correlation = new PairedCorrelation(width, height);
    PairedCorrelation.Filter filter = correlation.filter(weights, width, 2);
    for (int i = 0; i < 2 * height; i++) {
      System.arraycopy(planes.get(i % 2), i / 2 * width, correlation.row(i % 2, i / 2), 0, width);
    }
    correlation.transform();
    correlation.correlate(filter);
    for (int plane = 0; plane < 2; plane++) {
      double[] expected = Direct.correlation(planes.get(plane), weights, width, height);
      for (int i = 0; i < expected.length; i++) {
        assertThat((double) correlation.row(plane, i / width)[i % width])
            .isCloseTo(2 * expected[i], within(1e-3));
      }
    }
  }
}
