package org.likeness.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;
import ij.plugin.filter.ThresholdToSelection;
import ij.process.ByteProcessor;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.likeness.image.Box;
import org.likeness.image.Calibration;
import org.likeness.image.Cutout;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Mark;
import org.likeness.image.Mask;
import org.likeness.image.Neighbours;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.image.Solid;

class MeasurementsTest {
  private static final Size SIZE = new Size(48, 40);
  private static final Mask TILTED = mask((x, y) -> inEllipse(x - 21, y - 18, 13, 7));
  private static final Mask BESIDE =
      mask((x, y) -> x >= 33 && x < 40 && y >= 20 && y < 30 && !TILTED.contains(x, y));

  @Property(tries = 40, seed = "1")
  void agreesWithAnalyzeMeasure(@ForAll long seed) {
    Random random = new Random(seed);
    double lobes = 2 + random.nextInt(4);
    double radius = 5 + 7 * random.nextDouble();
    double stretch = 1 + 0.4 * random.nextDouble();
    Mask mask =
        mask(
            (x, y) ->
                Math.hypot((x - 24) / stretch, y - 20)
                    < radius * (1 + 0.25 * Math.sin(lobes * Math.atan2(y - 20, x - 24))));
    float[] plane = plane((x, y) -> 100 * Math.exp(random.nextGaussian() / 2));
    Frame frame =
        new FloatFrame(SIZE.width(), SIZE.height(), plane)
            .with(new Calibration(0.3, 0.3, 0, "µm", 0), Optional.empty());
    Map<String, Double> ours = measure(frame, mask);
    ResultsTable theirs = analyze(plane, mask, 0.3);
    Map.ofEntries(
            Map.entry("area", "Area"),
            Map.entry("major", "Major"),
            Map.entry("minor", "Minor"),
            Map.entry("aspect_ratio", "AR"),
            Map.entry("solidity", "Solidity"),
            Map.entry("feret", "Feret"),
            Map.entry("mean_c1", "Mean"),
            Map.entry("std_dev_c1", "StdDev"),
            Map.entry("min_c1", "Min"),
            Map.entry("max_c1", "Max"),
            Map.entry("median_c1", "Median"),
            Map.entry("integrated_c1", "IntDen"),
            Map.entry("skewness_c1", "Skew"),
            Map.entry("kurtosis_c1", "Kurt"))
        .forEach(
            (name, column) ->
                assertThat(ours.get(name))
                    .as(name)
                    .isCloseTo(theirs.getValue(column, 0), withinPercentage(0.01)));
    // Which corners of a staircase ImageJ cuts depends on where its outline starts.
    assertThat(ours.get("perimeter")).isCloseTo(theirs.getValue("Perim.", 0), within(0.3 * 1.2));
    assertThat(ours.get("circularity")).isCloseTo(theirs.getValue("Circ.", 0), withinPercentage(5));
  }

  /** The values are from scikit-image's regionprops, expand_labels and pearson_corr_coeff. */
  @Test
  void agreesWithScikitImage() {
    Frame frame =
        new FloatFrame(
            SIZE.width(),
            SIZE.height(),
            plane((x, y) -> (x * 7 + y * 13) % 31 + x + (TILTED.contains(x, y) ? 50 : 0)),
            plane((x, y) -> x * y % 17 + y));
    Map<String, Double> ours = measure(frame, TILTED, BESIDE);
    Map.of(
            "area",
            289.0,
            "mean_c1",
            86.221453,
            "min_c1",
            62.0,
            "max_c1",
            111.0,
            "ring_mean_c1",
            34.176471,
            "ring_mean_c2",
            25.417112,
            "correlation_c1_c2",
            0.18946961,
            "ratio_c1_c2",
            3.3832994)
        .forEach(
            (name, value) ->
                assertThat(ours.get(name)).as(name).isCloseTo(value, withinPercentage(1e-4)));
  }

  @Test
  void oblongPixelsGiveTrueLengths() {
    Frame frame = flat().with(new Calibration(1, 3, 0, "µm", 0), Optional.empty());
    Map<String, Double> square =
        measure(frame, mask((x, y) -> x >= 5 && x < 35 && y >= 5 && y < 15));
    assertThat(square.get("area")).isEqualTo(900);
    assertThat(square.get("aspect_ratio")).isCloseTo(1, within(1e-9));
    assertThat(square.get("feret")).isCloseTo(30 * Math.sqrt(2), within(1e-9));
    assertThat(square.get("volume")).isNaN();
  }

  @Test
  void aVolumeAddsUpItsSlices() {
    Calibration voxel = new Calibration(0.5, 0.5, 2, "µm", 0);
    List<Sighting> path =
        List.of(
            new Sighting(3, TILTED.bounds(), Optional.of(TILTED)),
            new Sighting(4, BESIDE.bounds(), Optional.of(BESIDE)));
    assertThat(Solid.of(path, voxel))
        .isEqualTo(new Solid((TILTED.area() + BESIDE.area()) * 0.5, 4));
    assertThat(Solid.of(path, voxel.flat())).isEqualTo(Solid.NONE);
  }

  @Test
  void theAutomaticMaskFindsTheCentralCellAndItsNucleusWhetherDarkOrBright() {
    Random random = new Random(1);
    for (int sign : new int[] {1, -1}) {
      float[] plane =
          plane(
              (x, y) ->
                  100
                      + random.nextGaussian()
                      + sign
                          * (Math.hypot(x - 24, y - 20) < 6
                              ? 90
                              : Math.hypot(x - 24, y - 20) < 13 || Math.hypot(x - 3, y - 4) < 4
                                  ? 35
                                  : 0));
      Map<String, Double> found =
          named(Measurements.of(Cutout.of(new FloatFrame(SIZE.width(), SIZE.height(), plane))), 1);
      assertThat(found.get("area")).isCloseTo(Math.PI * 13 * 13, withinPercentage(5));
      assertThat(found.get("core_area")).isCloseTo(Math.PI * 6 * 6, withinPercentage(10));
      assertThat(found.get("ring_mean_c1")).isCloseTo(100, within(1.0));
    }
  }

  @Test
  void missingSamplesAreLeftOut() {
    Frame frame =
        new FloatFrame(
            SIZE.width(),
            SIZE.height(),
            plane((x, y) -> x == 21 ? Double.NaN : TILTED.contains(x, y) ? 80 : 10));
    assertThat(measure(frame, TILTED))
        .containsEntry("mean_c1", 80.0)
        .containsEntry("ring_mean_c1", 10.0);
  }

  @Property(tries = 200, seed = "2")
  void anyTinyOrRaggedObjectHasASizeAndEveryName(
      @ForAll @IntRange(min = 1, max = 6) int width,
      @ForAll @IntRange(min = 1, max = 6) int height,
      @ForAll @IntRange(min = 1, max = 9) int channels,
      @ForAll long bits,
      @ForAll boolean masked) {
    float[][] planes = new float[channels][width * height];
    planes[0][0] = bits % 3;
    Mask mask =
        Mask.of(0, 0, new Size(width, height), (x, y) -> (bits >> (y * width + x) & 1) == 1);
    Frame frame =
        new FloatFrame(width, height, planes)
            .with(Calibration.NONE, masked ? Optional.of(mask) : Optional.empty());
    Map<String, Double> found = named(Measurements.of(Cutout.of(frame)), channels);
    assertThat(found).hasSize(Measurement.count(channels));
    assertThat(found.get("area")).isBetween(1.0, (double) width * height);
    assertThat(found.get("solidity")).isBetween(0.0, 1.0);
    assertThat(found.get("perimeter")).isPositive();
  }

  private static Map<String, Double> measure(Frame frame, Mask... masks) {
    List<Mark> marks =
        Arrays.stream(masks).map(mask -> new Mark(0, 0, mask.bounds(), Optional.of(mask))).toList();
    Sighting place = new Sighting(0, Box.covering(SIZE), Optional.of(masks[0]));
    return named(Measurements.of(frame, place, Neighbours.on(0, marks)), frame.channels());
  }

  private static Map<String, Double> named(Measurements measured, int channels) {
    return Measurement.all(channels).stream()
        .collect(Collectors.toMap(Measurement::name, measured::value));
  }

  private static ResultsTable analyze(float[] plane, Mask mask, double pixelSize) {
    ByteProcessor binary = new ByteProcessor(SIZE.width(), SIZE.height());
    for (int i = 0; i < plane.length; i++) {
      binary.set(i, mask.contains(i % SIZE.width(), i / SIZE.width()) ? 255 : 0);
    }
    binary.setThreshold(255, 255, ImageProcessor.NO_LUT_UPDATE);
    Roi outline = new ThresholdToSelection().convert(binary);
    ImagePlus image = new ImagePlus("", new FloatProcessor(SIZE.width(), SIZE.height(), plane));
    image.getCalibration().pixelWidth = pixelSize;
    image.getCalibration().pixelHeight = pixelSize;
    image.setRoi(outline);
    ResultsTable table = new ResultsTable();
    new Analyzer(image, ij.measure.Measurements.ALL_STATS, table).measure();
    return table;
  }

  private static boolean inEllipse(int x, int y, double major, double minor) {
    return Math.pow((x * 0.8 + y * 0.6) / major, 2) + Math.pow((-x * 0.6 + y * 0.8) / minor, 2) < 1;
  }

  private static Mask mask(Mask.Shape shape) {
    return Mask.of(0, 0, SIZE, shape);
  }

  private static Frame flat() {
    return new FloatFrame(SIZE.width(), SIZE.height(), new float[SIZE.pixels()]);
  }

  private static float[] plane(ToDoubleBiFunction<Integer, Integer> level) {
    float[] plane = new float[SIZE.pixels()];
    for (int i = 0; i < plane.length; i++) {
      plane[i] = (float) level.applyAsDouble(i % SIZE.width(), i / SIZE.width());
    }
    return plane;
  }
}
