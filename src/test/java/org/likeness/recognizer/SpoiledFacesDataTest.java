package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.descriptor.Description;
import org.likeness.enrol.Subject;
import org.likeness.image.Box;
import org.likeness.image.Cropper;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.task.Task;
import org.likeness.testing.Photos;
import org.likeness.testing.RealData;
import org.likeness.testing.Spoiling;

/** The quality gate on real faces: spoiled strangers stay out, and poor but usable faces pass. */
class SpoiledFacesDataTest {
  private static final int PEOPLE = 120;
  private static final Task TASK = Task.silent();

  private interface Spoiler extends BiFunction<Frame, Box, Frame> {}

  static Stream<Named<Spoiler>> spoilers() {
    List<Named<Spoiler>> all = new ArrayList<>();
    for (double gain : List.of(2.0, 3.0, 5.0)) {
      all.add(Named.of("exposed x" + gain, (photo, face) -> Spoiling.exposed(photo, gain)));
    }
    for (double pixels : List.of(2.0, 3.0, 4.0)) {
      all.add(
          Named.of(
              "blurred by " + pixels, (photo, face) -> Spoiling.blurred(photo, pixels, pixels)));
    }
    for (int side : List.of(24, 16)) {
      all.add(
          Named.of(
              "shrunk to " + side, (photo, face) -> Spoiling.shrunk(photo, side / face.width())));
    }
    all.add(Named.of("masked", Spoiling::masked));
    all.add(Named.of("blocky", (photo, face) -> Spoiling.blocky(photo, 6)));
    all.add(
        Named.of("noisy", (photo, face) -> Spoiling.noisy(photo, 50, new Random(face.hashCode()))));
    all.add(
        Named.of(
            "dark",
            (photo, face) ->
                Spoiling.noisy(Spoiling.exposed(photo, 0.03), 1.5, new Random(face.hashCode()))));
    return all.stream();
  }

  @ParameterizedTest
  @MethodSource("spoilers")
  void strangersWhoAreSpoiledAlikePassNoMoreThanTheAim(Spoiler spoiler) {
    RealData.assumeSlowChecks();
    List<FrameSource> photos =
        TASK.map(
            "",
            sample("lfw/strangers", PEOPLE),
            file -> {
              Frame photo = Photos.read(file.path());
              Box face = Photos.tracks(List.of(photo)).get(0).path().get(0).box();
              return FrameSource.of(file.name(), List.of(spoiler.apply(photo, face)));
            });
    for (String descriptor : List.of("learned", "dlib")) {
      Settings settings = Settings.builder().descriptor(descriptor).build();
      Recipe recipe = new Recipe(settings, Defaults.pipeline(settings, photos, TASK));
      List<Subject> faces = faces(recipe.pipeline(), photos);
      List<Subject> sound = faces.stream().filter(face -> face.flaw() == null).toList();
      double rate = samePairs(recipe, sound) / (PEOPLE * (PEOPLE - 1) / 2.0);
      System.out.printf("%s: %s, %.4f of pairs pass%n", descriptor, flaws(faces), rate);
      assertThat(rate).isLessThanOrEqualTo(Settings.DEFAULT_FAR);
    }
  }

  @ParameterizedTest
  @CsvSource({"orl, 1", "caltech, 1", "grid, 1", "scrapshots, 0.97", "yale-b, 0.97"})
  void dimGreyAndSoftFacesPass(String set, double least) {
    RealData.assumeSlowChecks();
    List<FrameSource> files = List.copyOf(sample(set, 450));
    Settings settings = Settings.builder().content(Content.FACES).build();
    List<Subject> faces = faces(Defaults.pipeline(settings, files, TASK), files);
    System.out.printf("%s: %s%n", set, flaws(faces));
    assertThat(faces.stream().filter(face -> face.flaw() == null).count() / (double) faces.size())
        .isGreaterThanOrEqualTo(least);
  }

  private static int samePairs(Recipe recipe, List<Subject> faces) {
    int same = 0;
    for (int i = 1; i < faces.size(); i++) {
      Description first = faces.get(i).description();
      double threshold = Comparison.of(recipe, first, first, TASK).threshold().value();
      for (Subject other : faces.subList(0, i)) {
        same += first.direction().cosine(other.description().direction()) >= threshold ? 1 : 0;
      }
    }
    return same;
  }

  private static List<Subject> faces(Pipeline pipeline, List<FrameSource> sources) {
    List<Example> examples = sources.stream().map(source -> new Example("", source)).toList();
    return new Describer(pipeline)
        .describeAll(examples, TASK).stream().flatMap(one -> one.mainSubject().stream()).toList();
  }

  private static Map<String, Long> flaws(List<Subject> faces) {
    return faces.stream()
        .collect(
            Collectors.groupingBy(
                face -> face.flaw() == null ? "sound" : face.flaw().words(),
                TreeMap::new,
                Collectors.counting()));
  }

  private static List<FileSource> sample(String set, int most) {
    List<FileSource> all =
        Inputs.probes(RealData.set(set), false, InputOptions.DEFAULTS, TASK).stream()
            .filter(file -> !file.name().contains("Ambient") && !file.name().endsWith(".bad"))
            .toList();
    return Arrays.stream(Cropper.evenlySpaced(all.size(), most)).mapToObj(all::get).toList();
  }
}
