package org.likeness.face.identify;

import static org.assertj.core.api.Assertions.assertThat;

import ij.ImageStack;
import ij.util.ThreadUtil;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.likeness.algebra.Vectors;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.sample.Heads;
import org.likeness.sequence.MeanDirection;
import org.likeness.task.Keys;
import org.likeness.task.Text;
import org.likeness.testing.Photos;
import org.likeness.testing.RealData;
import org.likeness.testing.Spoiling;

/** Measures the directions on synthetic heads, none of which is in the sample. */
final class CommonDirectionTest {
  private static final Heads HEADS = new Heads(7, new Size(56, 64), 3);
  private static final int PEOPLE = 120;

  /** Writes the directions into the folder that its argument names. */
  public static void main(String[] arguments) throws IOException {
    List<Frame> chips = chips();
    for (CommonDirection direction : CommonDirection.values()) {
      float[] unit = measure(direction, chips);
      Files.writeString(
          Path.of(arguments[0], Keys.of(direction) + ".txt"),
          IntStream.range(0, unit.length)
              .mapToObj(i -> Text.format("%.4f", unit[i]) + (i % 8 == 7 ? "\n" : " "))
              .collect(Collectors.joining()));
    }
    // The threads of ImageJ's blur would keep the process alive.
    ThreadUtil.threadPoolExecutor.shutdown();
  }

  @Test
  void theStoredDirectionsAreThoseOfSyntheticHeads() {
    RealData.assumeSlowChecks();
    List<Frame> chips = chips();
    for (CommonDirection direction : CommonDirection.values()) {
      assertThat(Vectors.dot(measure(direction, chips), direction.unit())).isGreaterThan(0.99);
    }
  }

  @Test
  void tellsDrawnFacesFromPhotos() {
    ImageStack take = new Heads(8, new Size(112, 128), 1).take(0, 0, 0);
    assertThat(isDrawn(new ByteFrame(112, 128, 1, (byte[]) take.getPixels(1)))).isTrue();
    assertThat(isDrawn(Photos.portrait(0, 200))).isFalse();
  }

  private static boolean isDrawn(Frame picture) {
    Frame chip = Photos.tracks(List.of(picture)).get(0).chips().get(0).picture();
    return CommonDirection.isDrawn(MeanDirection.of(FaceNetwork.DEFAULT.describe(chip)));
  }

  private static List<Frame> chips() {
    List<Frame> chips = new ArrayList<>();
    for (int person = 0; person < PEOPLE; person++) {
      ImageStack take = HEADS.take(person, 0, 0);
      byte[] pixels = (byte[]) take.getPixels(1 + person % take.size());
      Photos.tracks(List.of(new ByteFrame(take.getWidth(), take.getHeight(), 1, pixels)))
          .forEach(track -> chips.add(track.chips().get(0).picture()));
    }
    return chips;
  }

  /** That of being drawn is taken out of the others, so that they hold for photos too. */
  private static float[] measure(CommonDirection direction, List<Frame> chips) {
    Random random = new Random(1);
    float[] sum = new float[FaceNetwork.DEFAULT.dimension()];
    for (Frame chip : chips) {
      float[] vector = unit(FaceNetwork.DEFAULT.describe(spoiled(direction, chip, random)));
      Vectors.addScaled(sum, vector, 1);
    }
    if (direction != CommonDirection.DRAWN) {
      float[] drawn = measure(CommonDirection.DRAWN, chips);
      Vectors.addScaled(sum, drawn, (float) -Vectors.dot(sum, drawn));
    }
    return unit(sum);
  }

  private static Frame spoiled(CommonDirection direction, Frame grey, Random random) {
    Frame chip = tinted(grey);
    return switch (direction) {
      case DRAWN -> grey;
      case BLURRED -> Spoiling.blurred(chip, 5, 5);
      case BLURRED_AND_NOISY -> Spoiling.noisy(Spoiling.blurred(chip, 5, 5), 7, random);
      case SMEARED -> Spoiling.blurred(chip, 8, 0);
      case BLOCKY -> Spoiling.blocky(chip, 6 + random.nextInt(6));
      case NOISY -> Spoiling.noisy(Spoiling.exposed(chip, 0.7), 45, random);
      case DARK -> Spoiling.noisy(Spoiling.exposed(grey, 0.02), 1.5, random);
    };
  }

  private static Frame tinted(Frame grey) {
    return new FloatFrame(
        grey.width(),
        grey.height(),
        Spoiling.exposed(grey, 1.15).plane(0),
        Spoiling.exposed(grey, 0.9).plane(0),
        Spoiling.exposed(grey, 0.75).plane(0));
  }

  private static float[] unit(float[] vector) {
    float[] unit = new float[vector.length];
    Vectors.addScaled(unit, vector, (float) (1 / Math.sqrt(Vectors.dot(vector, vector))));
    return unit;
  }
}
