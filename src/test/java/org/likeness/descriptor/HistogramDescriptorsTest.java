package org.likeness.descriptor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.algebra.Vectors;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.sequence.FrameSet;
import org.likeness.testing.Installed;

class HistogramDescriptorsTest {
  private static final int SIDE = 32;
  private static final Descriptor HOG = Installed.descriptor("hog");
  private static final Descriptor LBP = Installed.descriptor("lbp");

  @ParameterizedTest
  @ValueSource(strings = {"hog", "lbp"})
  void theScaleOfTheSamplesDoesNotMatter(String kind) {
    float[][] planes = {noise(1, 6), noise(2, 6), noise(3, 6)};
    float[] expected = Installed.descriptor(kind).describe(new FloatFrame(SIDE, SIDE, planes));
    for (float factor : new float[] {257, 1 / 255f, 1e30f, 1e-30f}) {
      float[][] scaled =
          Arrays.stream(planes).map(plane -> times(plane, factor)).toArray(float[][]::new);
      assertThat(Installed.descriptor(kind).describe(new FloatFrame(SIDE, SIDE, scaled)))
          .containsExactly(expected, within(1f));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hog", "lbp"})
  void aGreyPictureStoredAsColourGetsTheSameBytes(String kind) {
    float[] grey = noise(1, 256);
    float[] vector = Installed.descriptor(kind).describe(new FloatFrame(SIDE, SIDE, grey));
    assertThat(Installed.descriptor(kind).describe(new FloatFrame(SIDE, SIDE, grey, grey, grey)))
        .isEqualTo(vector);
    assertThat(values(vector))
        .allMatch(value -> value == Math.rint(value) && value >= 0 && value <= 255)
        .contains(255.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hog", "lbp"})
  void flatAndTinyPicturesGiveFiniteVectors(String kind) {
    for (Frame chip :
        List.of(
            draw((x, y) -> 7),
            new FloatFrame(1, 1, new float[] {3}),
            new FloatFrame(2, 1, new float[] {3, -4}))) {
      assertThat(values(Installed.descriptor(kind).describe(chip)))
          .isNotEmpty()
          .allMatch(Double::isFinite);
    }
  }

  @Test
  void aRampFillsOnlyTheOrientationOfItsSlope() {
    float[] vector = HOG.describe(draw((x, y) -> x));
    assertThat(vector).hasSize(8 * 8 * 9);
    for (int i = 0; i < vector.length; i++) {
      assertThat(vector[i]).isCloseTo(i % 9 == 0 ? 255 : 0, within(i % 9 == 0 ? 30f : 0f));
    }
  }

  @Test
  void hogSeesAnEdgeBetweenColoursOfOneBrightness() {
    float[] red = draw((x, y) -> x < SIDE / 2 ? 587 : 0).grey();
    float[] green = draw((x, y) -> x < SIDE / 2 ? 0 : 299).grey();
    assertThat(HOG.describe(new FloatFrame(SIDE, SIDE, red, green, new float[red.length])))
        .isEqualTo(HOG.describe(new FloatFrame(SIDE, SIDE, red)));
  }

  @Test
  void aQuarterTurnChangesHogButNotLbp() {
    float[] grain = noise(1, 40);
    Frame upright = draw((x, y) -> (int) grain[y * SIDE + x] + 90 * (x / 3 % 2));
    Frame turned = draw((x, y) -> (int) upright.at(0, y, SIDE - 1 - x));
    assertThat(LBP.describe(turned)).containsExactly(LBP.describe(upright), within(1f));
    assertThat(cosine(HOG.describe(turned), HOG.describe(upright))).isLessThan(0.8);
  }

  @Test
  void aLoneDarkPixelIsThePatternWithAllNeighboursBrighter() {
    float[] vector = LBP.describe(draw((x, y) -> x == 16 && y == 16 ? 0 : 9));
    int allBrighterAtHighContrastAndDark = (8 * 3 + 2) * 2;
    int flatAndBright = 1;
    assertThat(vector[allBrighterAtHighContrastAndDark * Rings.COUNT]).isPositive();
    assertThat(vector[allBrighterAtHighContrastAndDark * Rings.COUNT + 1]).isZero();
    assertThat(vector[flatAndBright * Rings.COUNT + 2]).isEqualTo(255);
  }

  @Test
  void lbpTellsHuesApartWhereTheTextureIsTheSame() {
    float[] texture = noise(1, 256);
    float[] dark = new float[texture.length];
    float[] red = LBP.describe(new FloatFrame(SIDE, SIDE, texture, dark, dark));
    float[] green = LBP.describe(new FloatFrame(SIDE, SIDE, dark, texture, dark));
    assertThat(cosine(red, green)).isCloseTo(0.8, within(0.03));
  }

  private static Frame draw(IntBinaryOperator shade) {
    float[] plane = new float[SIDE * SIDE];
    for (int i = 0; i < plane.length; i++) {
      plane[i] = shade.applyAsInt(i % SIDE, i / SIDE);
    }
    return new FloatFrame(SIDE, SIDE, plane);
  }

  private static float[] noise(int seed, int levels) {
    Random random = new Random(seed);
    return draw((x, y) -> random.nextInt(levels)).grey();
  }

  private static float[] times(float[] plane, float factor) {
    float[] scaled = new float[plane.length];
    Vectors.addScaled(scaled, plane, factor);
    return scaled;
  }

  private static List<Double> values(float[] vector) {
    return IntStream.range(0, vector.length).mapToObj(i -> (double) vector[i]).toList();
  }

  private static double cosine(float[] first, float[] second) {
    FrameSet pair = FrameSet.of(List.of(first, second));
    float[] a = pair.unitFrame(0);
    float[] b = pair.unitFrame(1);
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }
}
