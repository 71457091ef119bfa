package org.likeness.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.filter.FilterFormula;
import org.likeness.image.Box;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.locate.scan.Pose;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.locate.scan.Sweep;
import org.likeness.locate.template.TemplateFilter;
import org.likeness.locate.template.TemplateWeights;
import org.likeness.locate.template.WindowWeights;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.testing.Direct;
import org.likeness.testing.Installed;

class LocatorTest {
  private static final Size FIELD = new Size(300, 270);
  private static final List<Hit> MARKED =
      IntStream.range(0, 12)
          .mapToObj(i -> upright(40.3 + 51.7 * (i % 4), 45.6 + 60.2 * Math.floorDiv(i, 4)))
          .toList();

  /** Some lie where tiles meet, and one is cut by the border. */
  private static final List<Hit> SOUGHT =
      List.of(
          upright(30.25, 40.5),
          upright(229.9, 100.7),
          upright(100.6, 231.1),
          upright(294.5, 200.4),
          upright(150.1, 150.8),
          upright(174.4, 153.2));

  private final Task task = Task.silent();

  @ParameterizedTest
  @MethodSource(Installed.FILTERS)
  void everyKindFindsEachObjectToAFractionOfAPixel(FilterFormula kind) {
    Locator locator = fit(marked(0), kind);
    assertFound(
        locator.locate(FrameSource.of("field", List.of(scene(SOUGHT, 2))), task).get(0).hits(),
        SOUGHT,
        0.5);
  }

  @Test
  void boxesAndAStackOfExamplesServeAsPointsDo() {
    Frame marked = scene(MARKED, 1);
    List<Frame> chips =
        MARKED.stream()
            .map(
                hit ->
                    Resampler.cut(
                        marked,
                        Box.around(hit.centre().x(), hit.centre().y(), 40, 36),
                        new Size(40, 36)))
            .toList();
    for (FrameSource source : List.of(marked(22), FrameSource.of("stack", chips))) {
      assertFound(
          fit(source, Installed.filter("uotsdf")).locate(scene(SOUGHT, 2), task), SOUGHT, 0.3);
    }
  }

  @Test
  void blankMissingAndNoisyPicturesHaveNoHits() {
    Locator locator = fit(marked(0), Installed.filter("uotsdf"));
    for (float level : new float[] {0, 0.1f, 65_535, Float.NaN}) {
      float[] flat = new float[FIELD.pixels()];
      Arrays.fill(flat, level);
      assertThat(locator.locate(new FloatFrame(FIELD.width(), FIELD.height(), flat), task))
          .isEmpty();
    }
    assertThat(locator.locate(scene(List.of(), 3), task)).isEmpty();
    assertThat(locator.locate(new FloatFrame(2, 1, new float[] {1, 2}), task)).isEmpty();
  }

  @Test
  void halvesAtOppositeBordersDoNotJoinIntoAGhost() {
    Locator locator = fit(marked(0), Installed.filter("uotsdf"));
    Frame both = scene(List.of(upright(0, 100), upright(FIELD.width(), 100)), 4);
    Frame left = scene(List.of(upright(0, 100)), 4);
    assertThat(plane(locator, both).at(0, 0, 100))
        .isCloseTo(plane(locator, left).at(0, 0, 100), within(1e-4f));
  }

  @Test
  void turnedAndScaledObjectsAreFoundWithTheirPose() {
    List<Hit> posed =
        List.of(
            new Hit(new Point(60, 70), 0, new Pose(70, 1), 0, 0),
            new Hit(new Point(200, 180), 0, new Pose(-135, 1.3), 0, 0));
    Locator locator = fit(marked(22), Installed.filter("uotsdf"));
    List<Hit> found =
        locator
            .locate(
                FrameSource.of("posed", List.of(scene(posed, 5))),
                SearchOptions.DEFAULT
                    .withSweep(new Sweep(180, 1, 1.3))
                    .withThreshold(locator.threshold()),
                null,
                task)
            .get(0)
            .hits();
    assertFound(found, posed, 1);
    for (Hit truth : posed) {
      assertThat(nearest(found, truth).pose().angle()).isCloseTo(truth.pose().angle(), within(6.0));
      assertThat(nearest(found, truth).pose().scale()).isCloseTo(truth.pose().scale(), within(0.1));
    }
  }

  @Test
  void thePlaneEqualsDirectNormalisedCorrelationAcrossTilesBordersAndGaps() {
    Locator locator = fit(marked(0), Installed.filter("uotsdf"));
    float[] samples = scene(SOUGHT, 6).plane(0);
    Arrays.fill(samples, 150 * FIELD.width(), 153 * FIELD.width() - 20, Float.NaN);
    Frame picture = new FloatFrame(FIELD.width(), FIELD.height(), samples);
    Frame plane = plane(locator, picture);
    for (int i = 0; i < samples.length; i += 97) {
      int x = i % FIELD.width();
      int y = i / FIELD.width();
      assertThat((double) plane.at(0, x, y))
          .isCloseTo(
              directScore(((TemplateFilter) locator.detector()).template(), picture, x, y),
              within(1e-4));
    }
  }

  @Test
  void examplesThatCannotBeLearnedAreRefused() {
    FrameSource flat = FrameSource.of("flat.tif", List.of(new FloatFrame(20, 20, new float[400])));
    assertThatThrownBy(() -> fit(flat, Installed.filter("mace")))
        .isInstanceOf(LikenessException.class)
        .hasMessageContaining("flat");
    assertThatThrownBy(
            () ->
                fit(
                    flat.withMarks(List.of(new Mark(0, 0, new Box(25, 3, 0, 0)))),
                    Installed.filter("mace")))
        .hasMessageContaining("outside flat.tif");
  }

  private static double directScore(TemplateWeights template, Frame picture, int x, int y) {
    Size size = template.size();
    float[] window =
        ScaledPicture.cut(
            picture, x - size.width() / 2, y - size.height() / 2, size, new float[size.pixels()]);
    float[] filter = template.weights().plane(0);
    IntToDoubleFunction emphasis = WindowWeights.of(size);
    int[] present =
        IntStream.range(0, window.length).filter(i -> !Float.isNaN(window[i])).toArray();
    double weight = Arrays.stream(present).mapToDouble(emphasis).sum();
    double mean =
        Arrays.stream(present).mapToDouble(i -> emphasis.applyAsDouble(i) * window[i]).sum()
            / weight;
    double variance =
        Arrays.stream(present)
                .mapToDouble(i -> emphasis.applyAsDouble(i) * Math.pow(window[i] - mean, 2))
                .sum()
            / weight;
    double bound =
        IntStream.range(0, filter.length)
            .mapToDouble(i -> filter[i] * filter[i] / emphasis.applyAsDouble(i))
            .sum();
    return Arrays.stream(present).mapToDouble(i -> filter[i] * (window[i] - mean)).sum()
        / Math.sqrt(
            variance * IntStream.range(0, window.length).mapToDouble(emphasis).sum() * bound);
  }

  private Frame plane(Locator locator, Frame picture) {
    List<Frame> planes = new ArrayList<>();
    locator.locate(
        FrameSource.of("field", List.of(picture)), SearchOptions.DEFAULT, planes::add, task);
    return planes.get(0);
  }

  private Locator fit(FrameSource source, FilterFormula kind) {
    return LocatorRecipe.DEFAULT.withFormula(kind).learn(source, task).locator();
  }

  private static FrameSource marked(double side) {
    return FrameSource.of("marked", List.of(scene(MARKED, 1)))
        .withMarks(
            MARKED.stream()
                .map(
                    hit ->
                        new Mark(0, 0, Box.around(hit.centre().x(), hit.centre().y(), side, side)))
                .toList());
  }

  private static void assertFound(List<Hit> found, List<Hit> truth, double pixels) {
    assertThat(found).hasSameSizeAs(truth);
    assertThat(truth)
        .allSatisfy(hit -> assertThat(distance(nearest(found, hit), hit)).isLessThan(pixels));
  }

  private static Hit nearest(List<Hit> found, Hit truth) {
    return Collections.min(found, Comparator.comparingDouble(hit -> distance(hit, truth)));
  }

  private static double distance(Hit one, Hit other) {
    return Math.hypot(one.centre().x() - other.centre().x(), one.centre().y() - other.centre().y());
  }

  private static Hit upright(double x, double y) {
    return new Hit(new Point(x, y), 0, Pose.UPRIGHT, 0, 0);
  }

  /** Four spots in the shape of a hook for each object, on a slope, with noise. */
  private static Frame scene(List<Hit> objects, long seed) {
    float[] samples = Direct.noise(new Random(seed), FIELD.pixels());
    for (int i = 0; i < samples.length; i++) {
      int row = i / FIELD.width();
      samples[i] = 100 + 2 * samples[i] + 0.1f * row;
      for (Hit object : objects) {
        samples[i] +=
            (float)
                hook(
                    i % FIELD.width() + 0.5 - object.centre().x(),
                    row + 0.5 - object.centre().y(),
                    object.pose());
      }
    }
    return new FloatFrame(FIELD.width(), FIELD.height(), samples);
  }

  private static double hook(double right, double down, Pose pose) {
    if (Math.abs(right) + Math.abs(down) > 30) {
      return 0;
    }
    double angle = Math.toRadians(pose.angle());
    double x = (right * Math.cos(angle) - down * Math.sin(angle)) / pose.scale();
    double y = (right * Math.sin(angle) + down * Math.cos(angle)) / pose.scale();
    return spot(x + 5, y + 6) + spot(x + 6, y - 1) + spot(x, y - 7) + spot(x - 4, y + 1);
  }

  private static double spot(double x, double y) {
    return 60 * Math.exp(-(x * x + y * y) / 5);
  }
}
