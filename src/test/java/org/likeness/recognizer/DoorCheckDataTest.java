package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.descriptor.Description;
import org.likeness.image.Box;
import org.likeness.image.Example;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.task.Task;
import org.likeness.testing.Photos;
import org.likeness.testing.RealData;

/** The default settings on real faces. */
class DoorCheckDataTest {
  private final Task task = Task.silent();

  @Test
  void orlIsNamedAtRankOneFromFivePicturesEach() {
    List<List<Example>> people = people("orl");
    Recognizer recognizer =
        Recognizer.train(
            people.stream().flatMap(own -> own.subList(0, 5).stream()).toList(),
            Settings.AUTO,
            task);
    List<Example> probes = people.stream().flatMap(own -> own.subList(5, 10).stream()).toList();
    long named =
        count(recognizer, probes, (probe, verdict) -> verdict.best().label().equals(probe.label()));
    System.out.printf("orl: %d of %d at rank 1%n", named, probes.size());
    assertThat(named).isGreaterThanOrEqualTo(198);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void caltechAcceptsEachThirdOfItsPeopleAndTurnsAwayTheRest(int third) {
    if (third > 0) {
      RealData.assumeSlowChecks();
    }
    List<Example> enrolled = new ArrayList<>();
    List<Example> known = new ArrayList<>();
    List<Example> strangers = new ArrayList<>();
    List<List<Example>> people = people("caltech");
    for (int person = 0; person < people.size(); person++) {
      List<Example> own = people.get(person);
      for (int photo = 0; photo < own.size(); photo++) {
        (person % 3 != third ? strangers : photo < 3 ? enrolled : known).add(own.get(photo));
      }
    }
    Recognizer door = Recognizer.train(enrolled, Settings.AUTO, task);
    long accepted = count(door, known, DoorCheckDataTest::isAccepted);
    long letIn = count(door, strangers, (probe, verdict) -> verdict.decision() == Decision.MATCH);
    System.out.printf(
        "caltech, third %d: %d of %d accepted, %d of %d strangers let in%n",
        third, accepted, known.size(), letIn, strangers.size());
    assertThat((double) accepted / known.size()).isGreaterThanOrEqualTo(0.99);
    assertThat((double) letIn / strangers.size()).isLessThanOrEqualTo(0.001);
  }

  @Test
  void lfwAcceptsItsHundredMembersAndTurnsAwayAThousandStrangers() {
    RealData.assumeSlowChecks();
    Recognizer door = Recognizer.train(examples("lfw/enrol"), Settings.AUTO, task);
    List<Example> members = examples("lfw/members");
    List<FileSource> strangers =
        Inputs.probes(RealData.set("lfw/strangers"), false, InputOptions.DEFAULTS, task);
    long accepted =
        Collections.frequency(
            task.map("", members, one -> one.label().equals(centralName(door, one.source()))),
            true);
    long letIn =
        Collections.frequency(
            task.map("", strangers, one -> !centralName(door, one).isEmpty()), true);
    System.out.printf(
        "lfw: %d of %d accepted, %d of %d strangers let in, at %.3f%n",
        accepted, members.size(), letIn, strangers.size(), door.threshold().value());
    assertThat(door.labels()).hasSize(100);
    assertThat((double) accepted / members.size()).isGreaterThanOrEqualTo(0.97);
    assertThat(letIn).isLessThanOrEqualTo(2);
  }

  /** A photo is named after its central face, beside which a member may stand. */
  private String centralName(Recognizer door, FrameSource photo) {
    return door.recognize(photo, task).stream()
        .filter(found -> found.path().get(0).box().sharedArea(Box.around(125, 125, 2, 2)) > 0)
        .map(Recognition::verdict)
        .filter(verdict -> verdict.decision() == Decision.MATCH)
        .map(verdict -> verdict.best().label())
        .findFirst()
        .orElse("");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void caltechIsRecognisedAtEveryQuarterTurn(int turns) {
    RealData.assumeSlowChecks();
    List<List<Example>> people = people("caltech");
    Recognizer door =
        Recognizer.train(
            people.stream().flatMap(own -> own.stream().limit(3)).toList(), Settings.AUTO, task);
    List<Example> probes =
        people.stream()
            .flatMap(own -> own.stream().skip(3).limit(5))
            .map(photo -> new Example(photo.label(), turned(photo.source(), turns)))
            .toList();
    long accepted = count(door, probes, DoorCheckDataTest::isAccepted);
    System.out.printf("caltech, %d quarter turns: %d of %d%n", turns, accepted, probes.size());
    assertThat((double) accepted / probes.size()).isGreaterThanOrEqualTo(0.95);
  }

  private static FrameSource turned(FrameSource photo, int turns) {
    try (FrameReader frames = photo.open()) {
      return FrameSource.of(photo.name(), List.of(Photos.quarterTurned(frames.read(0), turns)));
    }
  }

  private static boolean isAccepted(Example probe, Verdict verdict) {
    return verdict.decision() == Decision.MATCH && verdict.best().label().equals(probe.label());
  }

  @Test
  void aModelOfOnePhotoAcceptsMostOfItsPersonAndNobodyElse() {
    List<Example> examples =
        people("caltech").stream()
            .filter(own -> own.size() > 1)
            .flatMap(own -> Stream.of(own.get(0), own.get(own.size() - 1)))
            .toList();
    Describer describer = Describer.resolve(Settings.AUTO, examples, task);
    List<Description> faces =
        describer.describeAll(examples, task).stream()
            .map(each -> each.mainSubject().orElseThrow().description())
            .toList();
    Recipe recipe = new Recipe(Settings.AUTO, describer.pipeline());
    int accepted = 0;
    for (int first = 0; first < faces.size(); first += 2) {
      for (int last = 1; last < faces.size(); last += 2) {
        if (Comparison.of(recipe, faces.get(first), faces.get(last), task).same()) {
          assertThat(examples.get(last).label()).isEqualTo(examples.get(first).label());
          accepted++;
        }
      }
    }
    System.out.printf("caltech, one photo: %d of %d accepted%n", accepted, faces.size() / 2);
    assertThat(accepted).isGreaterThan(faces.size() * 3 / 8);
  }

  private long count(
      Recognizer recognizer, List<Example> probes, BiPredicate<Example, Verdict> counts) {
    return Collections.frequency(
        task.map(
            "",
            probes,
            probe ->
                recognizer.recognize(probe.source(), task).stream()
                    .anyMatch(found -> counts.test(probe, found.verdict()))),
        true);
  }

  private List<Example> examples(String set) {
    return Inputs.labelled(RealData.set(set), InputOptions.DEFAULTS, task).examples();
  }

  private List<List<Example>> people(String set) {
    return List.copyOf(
        examples(set).stream()
            .collect(Collectors.groupingBy(Example::label, LinkedHashMap::new, Collectors.toList()))
            .values());
  }
}
