package org.likeness.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.image.Box;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.io.Images;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.lighting.Lighting;
import org.likeness.locate.ExampleSource;
import org.likeness.locate.Locator;
import org.likeness.locate.LocatorRecipe;
import org.likeness.method.Scores;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.testing.Installed;
import org.likeness.testing.RealData;

/** The figures of docs/results.md. */
class RealFiltersTest {
  private static final Size SIZE = new Size(64, 64);
  private static final int DRAWS = 5;

  private final Task task = Task.silent();

  private record Portrait(String person, Frame picture, Point eye, double eyeDistance) {}

  @Test
  void mmdtcOnRetinexNamesYaleFacesFromOneAndFiveImages() {
    List<List<Spectrum>> people = faces("yale-b", Lighting.RETINEX, FilterInput.PIXELS);
    FilterDesign design = Installed.design(Installed.filter("mmdtc"));
    assertThat(rankOne(people, design, 1, "yale-b, mmdtc")).isGreaterThanOrEqualTo(0.94);
    assertThat(rankOne(people, design, 5, "yale-b, mmdtc")).isGreaterThanOrEqualTo(0.995);
  }

  @ParameterizedTest
  @CsvSource({"yale-b,1,NONE", "yale-b,1,RETINEX", "orl,5,NONE", "orl,5,RETINEX"})
  void binaryPlanesDoNoWorseThanPixels(String set, int count, Lighting lighting) {
    RealData.assumeSlowChecks();
    ToDoubleFunction<FilterInput> accuracy =
        input ->
            rankOne(
                faces(set, lighting, input),
                Installed.design(Installed.filter("mmdtc")),
                count,
                set + ", " + lighting + ", " + input);
    assertThat(accuracy.applyAsDouble(FilterInput.BINARY_PLANES))
        .isGreaterThan(accuracy.applyAsDouble(FilterInput.PIXELS) - 0.01);
  }

  @ParameterizedTest
  @CsvSource({"yale-b,2", "orl,5"})
  void marginAndZeroAliasingDesignsDoNoWorseThanOtsdf(String set, int count) {
    RealData.assumeSlowChecks();
    List<List<Spectrum>> people = faces(set, Lighting.RETINEX, FilterInput.PIXELS);
    ToDoubleFunction<String> accuracy =
        key -> rankOne(people, Installed.design(Installed.filter(key)), count, set + ", " + key);
    double plain = accuracy.applyAsDouble("otsdf");
    assertThat(Stream.of("mmcf", "zaotsdf", "zauotsdf").map(accuracy::applyAsDouble).toList())
        .allMatch(share -> share > plain - 0.03);
  }

  @ParameterizedTest
  @ValueSource(strings = {"yale-b", "orl"})
  void theDefaultTradeOffIsNearTheBest(String set) {
    RealData.assumeSlowChecks();
    List<List<Spectrum>> people = faces(set, Lighting.RETINEX, FilterInput.PIXELS);
    ToDoubleFunction<TradeOff> accuracy =
        weights ->
            rankOne(
                people,
                new FilterDesign(Installed.filter("otsdf"), weights, NoiseSpectrum.WHITE),
                2,
                set + ", " + weights);
    double best =
        Stream.of(new TradeOff(0.1, 1, 0), new TradeOff(3, 1, 0), new TradeOff(1, 0, 1))
            .mapToDouble(accuracy)
            .max()
            .orElseThrow();
    assertThat(accuracy.applyAsDouble(TradeOff.DEFAULT)).isGreaterThan(best - 0.03);
  }

  @ParameterizedTest
  @CsvSource({"auto, NONE", "mosse, RETINEX", "mmcf, NONE", "zauotsdf, NONE"})
  void theBestHitIsTheEyeInPortraitsOfOtherPeople(String method, Lighting lighting) {
    Path folder = RealData.set("scrapshots");
    List<Portrait> portraits =
        CsvTable.read(folder.resolve("eyes.csv"), "file").rows().stream()
            .map(row -> halved(folder, row))
            .toList();
    List<String> people = portraits.stream().map(Portrait::person).distinct().sorted().toList();
    BiPredicate<Portrait, Integer> inHalf =
        (portrait, half) -> 2 * people.indexOf(portrait.person()) / people.size() == half;
    long found = 0;
    for (int half : new int[] {0, 1}) {
      List<FrameSource> marked =
          portraits.stream()
              .filter(p -> inHalf.test(p, half))
              .map(RealFiltersTest::marked)
              .toList();
      LocatorRecipe recipe = LocatorRecipe.DEFAULT.withLighting(lighting);
      Locator locator =
          (method.equals("auto") ? recipe : recipe.withFormula(Installed.filter(method)))
              .learn(marked.stream().map(ExampleSource::of).toList(), task)
              .locator();
      found +=
          portraits.stream().filter(p -> !inHalf.test(p, half) && findsEye(locator, p)).count();
    }
    System.out.println(
        Text.format(
            "scrapshots, %s, lighting %s: %d of %d", method, lighting, found, portraits.size()));
    assertThat((double) found / portraits.size()).isGreaterThanOrEqualTo(0.94);
  }

  private boolean findsEye(Locator locator, Portrait portrait) {
    Point eye = portrait.eye();
    return locator.locate(portrait.picture(), task).stream()
        .limit(1)
        .anyMatch(
            hit ->
                Math.hypot(hit.centre().x() - eye.x(), hit.centre().y() - eye.y())
                    < portrait.eyeDistance() / 4);
  }

  private static FrameSource marked(Portrait portrait) {
    Mark eye = new Mark(0, 0, new Box(portrait.eye().x(), portrait.eye().y(), 0, 0));
    return FrameSource.of(portrait.person(), List.of(portrait.picture())).withMarks(List.of(eye));
  }

  private static Portrait halved(Path folder, CsvRow row) {
    Frame whole = Images.plane(Images.open(folder.resolve(row.text("file"))), 1);
    Size half = new Size(whole.width() / 2, whole.height() / 2);
    return new Portrait(
        row.text("file").substring(0, 5),
        Resampler.cut(whole, new Box(0, 0, 2 * half.width(), 2 * half.height()), half),
        new Point((row.number("x1") + 0.5) / 2, (row.number("y1") + 0.5) / 2),
        Math.hypot(row.number("x2") - row.number("x1"), row.number("y2") - row.number("y1")) / 2);
  }

  /** The mean accuracy over random draws of {@code count} training images a person. */
  private double rankOne(List<List<Spectrum>> people, FilterDesign design, int count, String name) {
    Random random = new Random(count);
    int right = 0;
    int tested = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
      List<List<Spectrum>> shuffled = people.stream().<List<Spectrum>>map(ArrayList::new).toList();
      shuffled.forEach(images -> Collections.shuffle(images, random));
      FilterBank bank =
          design.bank(
              shuffled.stream().map(images -> images.subList(0, count)).toList(),
              Scoring.PLANE,
              task);
      for (int person = 0; person < people.size(); person++) {
        for (double[] scores :
            bank.score(shuffled.get(person).stream().skip(count).toList(), task)) {
          right += Scores.of(scores).best() == person ? 1 : 0;
          tested++;
        }
      }
    }
    System.out.println(Text.format("%s, %d a person: %.2f%%", name, count, 100.0 * right / tested));
    return (double) right / tested;
  }

  private List<List<Spectrum>> faces(String set, Lighting lighting, FilterInput input) {
    InputOptions options =
        new InputOptions("", "*Ambient*,*.bad", null, InputOptions.AUTO_CHANNEL, "");
    Map<String, List<Example>> byPerson =
        Inputs.labelled(RealData.set(set), options, task).examples().stream()
            .collect(Collectors.groupingBy(Example::label, TreeMap::new, Collectors.toList()));
    Fourier fourier = new Fourier(SIZE.width(), SIZE.height());
    Function<Example, Spectrum> spectrum =
        example -> {
          try (FrameReader frames = example.source().open()) {
            return input.spectrum(
                lighting.apply(Resampler.resize(frames.read(0), SIZE)).grey(), fourier);
          }
        };
    return byPerson.values().stream().map(images -> task.map("Reading", images, spectrum)).toList();
  }
}
