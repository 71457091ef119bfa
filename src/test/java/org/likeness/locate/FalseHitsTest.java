package org.likeness.locate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.likeness.image.Box;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.locate.scan.Sweep;
import org.likeness.task.Task;
import org.likeness.testing.Direct;

class FalseHitsTest {
  private static final int CELL = 60;
  private static final int ACROSS = 5;
  private static final int SIDE = CELL * ACROSS;
  private static final int COUNT = ACROSS * ACROSS;

  private static final DoubleBinaryOperator NOTHING = (x, y) -> 0;
  private static final DoubleBinaryOperator DISC = (x, y) -> inside(8 - Math.hypot(x, y));
  private static final DoubleBinaryOperator SPOT = (x, y) -> Math.exp(-(x * x + y * y) / 5);
  private static final DoubleBinaryOperator ELL =
      (x, y) -> Math.max(bar(x, y - 5, 10), bar(y, x + 7.5, 7.5));

  private final Task task = Task.silent();

  @Test
  void aSearchOverSmallScalesFindsNothingInNoise() {
    Locator locator = fit(scene(DISC, 1, 0));
    Sweep sweep = new Sweep(0, 0.5, 1);
    assertThat(hits(locator, scene(NOTHING, 2, 0), sweep)).isEmpty();
    assertThat(hits(locator, scene((x, y) -> DISC.applyAsDouble(x / 0.6, y / 0.6), 3, 0), sweep))
        .hasSize(COUNT);
  }

  @Test
  void smallSpotsAreToldFromSmoothNoise() {
    Locator locator = fit(scene(SPOT, 1, 2));
    assertThat(locator.locate(scene(NOTHING, 2, 2), task)).isEmpty();
    assertThat(locator.locate(scene(SPOT, 3, 2), task)).hasSize(COUNT);
  }

  @Test
  void oneArmOfAnEllIsNoSecondObject() {
    Locator locator = fit(scene(ELL, 1, 0));
    assertThat(hits(locator, scene((x, y) -> ELL.applyAsDouble(y, -x), 2, 0), new Sweep(180, 1, 1)))
        .hasSize(COUNT);
  }

  private List<Hit> hits(Locator locator, Frame picture, Sweep sweep) {
    return locator
        .locate(
            FrameSource.of("field", List.of(picture)),
            SearchOptions.DEFAULT.withSweep(sweep),
            null,
            task)
        .get(0)
        .hits();
  }

  private Locator fit(Frame picture) {
    List<Mark> marks =
        IntStream.range(0, COUNT)
            .mapToObj(i -> new Mark(i, 0, new Box(centre(i % ACROSS), centre(i / ACROSS), 0, 0)))
            .toList();
    FrameSource marked = FrameSource.of("marked", List.of(picture)).withMarks(marks);
    return LocatorRecipe.DEFAULT.learn(marked, task).locator();
  }

  /** A grid of one shape in white noise, all smoothed some times. */
  private static Frame scene(DoubleBinaryOperator shape, long seed, int smoothings) {
    float[] samples = Direct.noise(new Random(seed), SIDE * SIDE);
    for (int i = 0; i < samples.length; i++) {
      samples[i] +=
          (float)
              (15
                  * shape.applyAsDouble(
                      i % CELL - CELL / 2.0, Math.floorDiv(i, SIDE) % CELL - CELL / 2.0));
    }
    for (int pass = 0; pass < smoothings; pass++) {
      samples = smoothed(smoothed(samples, 1), SIDE);
    }
    return new FloatFrame(SIDE, SIDE, samples);
  }

  private static float[] smoothed(float[] samples, int step) {
    float[] smooth = samples.clone();
    for (int i = step; i < samples.length - step; i++) {
      smooth[i] = (samples[i - step] + samples[i] + samples[i + step]) / 3;
    }
    return smooth;
  }

  private static double centre(int cell) {
    return (cell + 0.5) * CELL + 0.5;
  }

  private static double bar(double along, double across, double reach) {
    return inside(reach - Math.abs(along)) * inside(2.5 - Math.abs(across));
  }

  private static double inside(double depth) {
    return Math.max(0, Math.min(1, depth + 0.5));
  }
}
