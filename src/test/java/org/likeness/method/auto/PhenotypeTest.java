package org.likeness.method.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Enrolment;
import org.likeness.enrol.Subject;
import org.likeness.image.Calibration;
import org.likeness.image.Example;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.recognizer.Comparison;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Decision;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Recipe;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Settings;
import org.likeness.recognizer.Summary;
import org.likeness.task.Monitor;
import org.likeness.task.Task;
import org.likeness.testing.Nuclei;
import org.likeness.testing.Nuclei.Difference;

/** The default settings on synthetic nuclei, from five examples of each kind. */
class PhenotypeTest {
  private static final Settings OBJECTS = Settings.builder().content(Content.OBJECTS).build();
  private static final Calibration MICRON = new Calibration(1, 1, 0, "µm", 0);

  private final List<String> notes = new ArrayList<>();
  private final Task task =
      new Task(
          1,
          new Monitor() {
            @Override
            public void note(String line) {
              notes.add(line);
            }
          });

  @ParameterizedTest
  @CsvSource({
    "SIZE, area|length|width|diameter|perimeter|size",
    "BRIGHTNESS, bright.* in channel 1",
    "PROTEIN, channel 2"
  })
  void measurementsAloneTellTheKindsApartAndAreNamed(
      Difference difference, String words, @TempDir Path folder) {
    Path file = folder.resolve("nuclei.likeness");
    Recognizer trained = train(new Nuclei(difference, 4, 1).source(), OBJECTS);
    trained.save(file);
    Recognizer model = Recognizer.load(file);
    FrameSource probes = new Nuclei(difference, 6, 2).source();
    assertThat(model.recognize(probes, task)).isEqualTo(trained.recognize(probes, task));
    assertNamedAndMostlyKept(model, probes);
    assertThat(Summary.of(model)).contains("The labels are told apart by measurements.");
    assertThat(model.training().findings().reasons().get(1)).containsPattern(words);
    assertThat(notes).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {257, 16, 1 / 255.0, 1.8, 0.55})
  void anotherBitDepthOrExposureIsAllowedForAndReported(double gain) {
    Recognizer model = train(new Nuclei(Difference.BRIGHTNESS, 4, 1).source(), measured().build());
    assertNamedAndMostlyKept(
        model, new Nuclei(Difference.BRIGHTNESS, 6, 2).source(gain, 1, Calibration.NONE));
    assertThat(notes).hasSize(2).allMatch(note -> note.endsWith("That was allowed for."));
  }

  @Test
  void sizesAreComparedInTheirUnitsOrElseInPixels() {
    Recognizer model =
        train(new Nuclei(Difference.SIZE, 4, 1).source(1, 1, MICRON), measured().build());
    Nuclei probes = new Nuclei(Difference.SIZE, 6, 2);
    assertThat(model.recognize(probes.source(1, 2, new Calibration(500, 500, 0, "nm", 0)), task))
        .allMatch(one -> one.verdict().best().label().equals(Nuclei.label(one.mark())));
    assertThat(notes).isEmpty();
    assertNamedAndMostlyKept(model, probes.source());
    assertThat(notes).singleElement().asString().contains("compared in pixels");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nearest", "mean-polynomial", "gd-msm"})
  void otherMethodsLearnFromMeasurementsToo(String method, @TempDir Path folder) {
    Path file = folder.resolve("nuclei.likeness");
    train(new Nuclei(Difference.PROTEIN, 4, 1).source(), measured().method(method).build())
        .save(file);
    assertThat(Recognizer.load(file).recognize(new Nuclei(Difference.PROTEIN, 6, 2).source(), task))
        .allMatch(one -> one.verdict().best().label().equals(Nuclei.label(one.mark())));
  }

  @Test
  void aMislabelledExampleIsNamedAndLeavesTheThreshold() {
    List<Example> examples =
        new ArrayList<>(Nuclei.examples(new Nuclei(Difference.SIZE, 5, 1).source(), 21));
    double clean = Recognizer.train(examples, measured().build(), task).threshold().value();
    examples.set(20, new Example("odd", examples.get(20).source()));
    Recognizer model = Recognizer.train(examples, measured().build(), task);
    assertThat(Summary.of(model))
        .anyMatch(
            line ->
                line.startsWith("Perhaps mislabelled: the odd at 1")
                    && line.contains("(looks like even)."));
    assertThat(1 - model.threshold().value()).isLessThan(1.1 * (1 - clean));
  }

  /** Among so many measurements, some part any ten objects by luck. */
  @Test
  void labelsDealtAtRandomAreEstimatedAsGuessing() {
    FrameSource field = new Nuclei(Difference.SIZE, 4, 1).source();
    Settings settings = measured().build();
    Describer describer = Describer.resolve(settings, Nuclei.examples(field, 1), task);
    List<Subject> subjects = describer.describe(field, task);
    Random random = new Random(1);
    double sum = 0;
    for (int deal = 0; deal < 30; deal++) {
      Collections.shuffle(subjects, random);
      List<DescribedExample> dealt =
          IntStream.range(0, 10)
              .mapToObj(
                  i -> new DescribedExample(Nuclei.label(i), "", "field", List.of(subjects.get(i))))
              .toList();
      Enrolment enrolment = Enrolment.of(describer.pipeline().enrolment(), dealt, task);
      sum +=
          Recognizer.fit(new Recipe(settings, describer.pipeline()), enrolment, task)
              .training()
              .assessment()
              .orElseThrow()
              .accuracy();
    }
    assertThat(sum / 30).isBetween(0.4, 0.6);
  }

  @ParameterizedTest
  @CsvSource({
    "colony-1, colony-2, true",
    "boat-diatom-1, boat-diatom-2, true",
    "colony-1, boat-diatom-1, false",
    "boat-diatom-2, colony-2, false"
  })
  void twoOfTheSamplesStacksAreComparedWithNoTraining(String first, String second, boolean same) {
    assertThat(Comparison.of(specimen(first), specimen(second), OBJECTS, task).same())
        .isEqualTo(same);
  }

  @Test
  void aSizeThatCannotFitInMemoryIsRefusedAtOnce() {
    Frame pixel = new FloatFrame(1, 1, new float[1]);
    List<Example> stack =
        List.of(new Example("a", FrameSource.of("long", Collections.nCopies(5000, pixel))));
    Settings huge = OBJECTS.toBuilder().size(new Size(2048, 2048)).frames(5000).build();
    assertThatThrownBy(() -> Recognizer.train(stack, huge, task))
        .hasMessageStartingWith("Describing long at size=2048x2048 needs");
  }

  private FrameSource specimen(String name) {
    return Inputs.sequence(
        Path.of("test-images/specimens/probes", name + ".tif"), InputOptions.DEFAULTS, task);
  }

  private static Settings.Builder measured() {
    return OBJECTS.toBuilder().descriptor("measurements");
  }

  private Recognizer train(FrameSource field, Settings settings) {
    return Recognizer.train(Nuclei.examples(field, 10), settings, task);
  }

  /** One draw of five examples keeps 95% only on average. */
  private void assertNamedAndMostlyKept(Recognizer model, FrameSource probes) {
    assertThat(model.recognize(probes, task))
        .allMatch(one -> one.verdict().best().label().equals(Nuclei.label(one.mark())))
        .filteredOn(one -> one.verdict().decision() == Decision.MATCH)
        .hasSizeGreaterThanOrEqualTo(32);
  }
}
