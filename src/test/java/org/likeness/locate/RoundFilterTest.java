package org.likeness.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.image.Box;
import org.likeness.image.Calibration;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.locate.Tissues.Tissue;
import org.likeness.locate.marked.HitTally;
import org.likeness.task.Task;

class RoundFilterTest {
  private static final Task TASK = Task.silent();
  private static final Tissue MARKED = Tissues.stained(1);
  private static final Tissue SOUGHT = Tissues.stained(2);
  private static final LocatorFit FIT = LocatorRecipe.DEFAULT.learn(MARKED.marked(12), TASK);

  @Test
  void objectsAreToldByTheirColour() {
    assertThat(FIT.locator().isRound()).isTrue();
    assertThat(tally(FIT.locator().locate(SOUGHT.picture(), TASK), SOUGHT, 1).f1()).isEqualTo(1);
  }

  @Test
  void cellsThatAreOnlyWallsAreCounted() {
    Locator locator = LocatorRecipe.DEFAULT.learn(Tissues.walled(1).marked(12), TASK).locator();
    Tissue other = Tissues.walled(2);
    List<Point> hits = locator.locate(other.picture(), TASK).stream().map(Hit::centre).toList();
    assertThat(HitTally.of(hits, other.objects(), 7).f1()).isGreaterThan(0.9);
    assertThat(locator.locate(noise(1, 230, 4), TASK)).isEmpty();
  }

  @Test
  void blankMissingAndNoisyPicturesHaveNoHits() {
    for (Frame picture :
        List.of(noise(3, 0, 0), noise(3, 200, 0), noise(3, 200, 4), noise(3, Float.NaN, 0))) {
      assertThat(FIT.locator().locate(picture, TASK)).isEmpty();
    }
  }

  @Test
  void neitherBitDepthNorAnOffsetNorATurnChangesTheScores() {
    Frame picture = SOUGHT.picture();
    int side = picture.width();
    double[] expected = scores(picture);
    assertThat(scores(drawn(side, side, (c, x, y) -> 1000 + picture.at(c, y, side - 1 - x))))
        .containsExactly(expected, within(1e-3));
    assertThat(scores(drawn(side, side, (c, x, y) -> 257 * picture.at(c, x, y))))
        .containsExactly(expected, within(0.02));
  }

  @Test
  void theSeamsOfTilesAndBandsLoseAndDoubleNothing() {
    Frame picture = SOUGHT.picture();
    int side = picture.width();
    Frame wall = drawn(14 * side, 4 * side, (c, x, y) -> picture.at(c, x % side, y % side));
    assertThat(FIT.locator().locate(wall, TASK)).hasSize(14 * 4 * SOUGHT.objects().size());
  }

  @Test
  void aSavedFilterFindsTheSameAndFollowsThePixelSize(@TempDir Path folder) {
    Path file = folder.resolve("round.filter");
    LocatorFit fit =
        LocatorRecipe.DEFAULT.learn(
            FrameSource.of("marked", List.of(sized(MARKED.picture(), 1, 1, "µm")))
                .withMarks(MARKED.marked(12).marks()),
            TASK);
    FilterFile.write(file, fit);
    Locator saved = FilterFile.read(file);
    assertThat(saved.locate(SOUGHT.picture(), TASK))
        .isEqualTo(fit.locator().locate(SOUGHT.picture(), TASK));
    assertThat(tally(saved.locate(sized(SOUGHT.picture(), 2.5, 400, "nm"), TASK), SOUGHT, 2.5).f1())
        .isEqualTo(1);
    assertThat(
            tally(saved.locate(sized(SOUGHT.picture(), 0.5, 0.002, "mm"), TASK), SOUGHT, 0.5).f1())
        .isEqualTo(1);
    assertThatThrownBy(() -> saved.locate(sized(SOUGHT.picture(), 1, 1, "mm"), TASK))
        .hasMessageContaining("too far");
    assertThatThrownBy(() -> saved.locate(noise(1, 200, 4), TASK))
        .hasMessageContaining("1 channel");
  }

  @Test
  void onlyACompleteRegionGivesAnEstimate() {
    assertThat(FIT.estimate()).isEmpty();
    List<Point> left = MARKED.objects().stream().filter(place -> place.x() < 120).toList();
    ExampleSource half =
        new ExampleSource(
            MARKED.marked(0).withMarks(Tissues.marks(left)),
            List.of(),
            List.of(new Mark(0, 0, new Box(0, 0, 120, 200))));
    assertThat(LocatorRecipe.DEFAULT.learn(List.of(half), TASK).estimate())
        .contains(new HitTally(left.size(), left.size(), left.size()));
  }

  @Test
  void clicksOnFalseHitsTakeOutTheirLikeAndMarksAreAlwaysHits() {
    // The others are made so like the objects that marks alone do not tell them apart.
    Frame stained = MARKED.picture();
    Frame faint =
        drawn(
            200,
            200,
            (c, x, y) ->
                0.15f * stained.at(c, x, y)
                    + 0.3f * stained.at(0, x, y)
                    + 0.55f * stained.at(1, x, y));
    LiveLocator live =
        new LiveLocator(FrameSource.of("faint", List.of(faint)), 0, LocatorRecipe.DEFAULT);
    List<Point> marks = MARKED.objects().subList(0, 6);
    HitTally before = tally(hits(live.learn(marks, List.of(), TASK)), MARKED, 1);
    LiveLocator.Proposal corrected = live.learn(marks, MARKED.others().subList(0, 3), TASK);
    assertThat(before.hits() - before.matched()).isGreaterThan(6);
    assertThat(tally(hits(corrected), MARKED, 1).f1()).isGreaterThan(0.95);
    assertThat(corrected.hits(1)).extracting(Hit::centre).isEqualTo(marks);
  }

  private static List<Hit> hits(LiveLocator.Proposal proposal) {
    return proposal.hits(proposal.fit().locator().threshold());
  }

  private static double[] scores(Frame picture) {
    return FIT.locator().locate(picture, TASK).stream().mapToDouble(Hit::score).toArray();
  }

  private static HitTally tally(List<Hit> hits, Tissue truth, double scale) {
    return HitTally.of(
        hits.stream()
            .map(hit -> new Point(hit.centre().x() / scale, hit.centre().y() / scale))
            .toList(),
        truth.objects(),
        3);
  }

  private static Frame sized(Frame picture, double scale, double pixel, String unit) {
    int side = (int) (scale * picture.width());
    return Resampler.resize(picture, new Size(side, side))
        .with(new Calibration(pixel, pixel, 0, unit, 0), Optional.empty());
  }

  private static Frame noise(int channels, float level, double deviation) {
    Random random = new Random(3);
    Frame colour =
        drawn(200, 200, (c, x, y) -> (float) (level + deviation * random.nextGaussian()));
    return channels == 3 ? colour : new FloatFrame(200, 200, colour.plane(0));
  }

  private interface Samples {
    float at(int channel, int x, int y);
  }

  private static Frame drawn(int width, int height, Samples samples) {
    float[][] planes = new float[3][width * height];
    for (int channel = 0; channel < planes.length; channel++) {
      for (int i = 0; i < width * height; i++) {
        planes[channel][i] = samples.at(channel, i % width, i / width);
      }
    }
    return new FloatFrame(width, height, planes);
  }
}
