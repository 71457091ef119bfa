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
import org.likeness.descriptor.Description;
import org.likeness.image.Example;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.task.Task;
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

  @Test
  void caltechAcceptsAThirdOfItsPeopleAndTurnsAwayTheRest() {
    assertThat(doorCheck(0).share()).isGreaterThanOrEqualTo(0.98);
  }

  /** One photo is 0.8% of a third, so the share that is accepted is judged over all three. */
  @Test
  void caltechDoesSoWithEachThirdInTurn() {
    RealData.assumeSlowChecks();
    Accepted all = doorCheck(0).plus(doorCheck(1)).plus(doorCheck(2));
    assertThat(all.share()).isGreaterThanOrEqualTo(0.98);
  }

  private record Accepted(long count, long of) {
    Accepted plus(Accepted other) {
      return new Accepted(count + other.count, of + other.of);
    }

    double share() {
      return (double) count / of;
    }
  }

  /** Enrols a third of the people, and checks that the others are turned away. */
  private Accepted doorCheck(int third) {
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
    long accepted =
        count(
            door,
            known,
            (probe, verdict) ->
                verdict.decision() == Decision.MATCH
                    && verdict.best().label().equals(probe.label()));
    long letIn = count(door, strangers, (probe, verdict) -> verdict.decision() == Decision.MATCH);
    System.out.printf(
        "caltech, third %d: %d of %d accepted, %d of %d strangers let in%n",
        third, accepted, known.size(), letIn, strangers.size());
    assertThat((double) letIn / strangers.size()).isLessThanOrEqualTo(0.005);
    return new Accepted(accepted, known.size());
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

  private List<List<Example>> people(String set) {
    List<Example> examples =
        Inputs.labelled(RealData.set(set), InputOptions.DEFAULTS, task).examples();
    return List.copyOf(
        examples.stream()
            .collect(Collectors.groupingBy(Example::label, LinkedHashMap::new, Collectors.toList()))
            .values());
  }
}
