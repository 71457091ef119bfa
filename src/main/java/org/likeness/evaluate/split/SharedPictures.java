package org.likeness.evaluate.split;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Subject;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;

/** The pictures behind some examples: one for all {@link ObjectSource}s that lie in it. */
public final class SharedPictures {
  private final List<Example> examples;

  /** For each picture, the places of its examples. */
  private final List<List<Integer>> members = new ArrayList<>();

  public SharedPictures(List<Example> examples) {
    this.examples = examples;
    IdentityHashMap<FrameSource, List<Integer>> ofPicture = new IdentityHashMap<>();
    for (int i = 0; i < examples.size(); i++) {
      List<Integer> places =
          examples.get(i).source() instanceof ObjectSource object
              ? ofPicture.computeIfAbsent(object.picture(), picture -> new ArrayList<>())
              : new ArrayList<>(1);
      if (places.isEmpty()) {
        members.add(places);
      }
      places.add(i);
    }
  }

  /** An example for each picture, with the marks of its examples. */
  public List<Example> pictures() {
    return members.stream().map(this::picture).toList();
  }

  /** The examples, on pictures that were changed as a whole, as by giving their frames weights. */
  public List<Example> changing(UnaryOperator<List<Example>> change) {
    List<Example> changed = change.apply(members.stream().map(this::unmarked).toList());
    List<Example> all = new ArrayList<>(examples);
    for (int picture = 0; picture < members.size(); picture++) {
      for (int place : members.get(picture)) {
        Example old = examples.get(place);
        FrameSource source = changed.get(picture).source();
        all.set(
            place,
            new Example(
                old.label(),
                old.session(),
                old.source() instanceof ObjectSource object
                    ? new ObjectSource(object.name(), source, object.marks())
                    : source));
      }
    }
    return all;
  }

  /** Hands what was found in each of the {@link #pictures} to its examples. */
  public List<DescribedExample> shareOut(List<DescribedExample> described) {
    DescribedExample[] all = new DescribedExample[examples.size()];
    for (int picture = 0; picture < members.size(); picture++) {
      List<Subject> found = described.get(picture).subjects();
      Map<Integer, List<Subject>> byMark =
          found.stream()
              .filter(subject -> subject.mark() != null)
              .collect(Collectors.groupingBy(Subject::mark));
      for (int place : members.get(picture)) {
        Example example = examples.get(place);
        List<Subject> own =
            example.source() instanceof ObjectSource object
                ? byMark.getOrDefault(object.marks().get(0).track(), List.of())
                : found;
        all[place] =
            new DescribedExample(example.label(), example.session(), example.source().name(), own);
      }
    }
    return List.of(all);
  }

  /** The places of the examples that lie in any of some pictures, rising. */
  public List<Integer> examplesOf(List<Integer> pictures) {
    return pictures.stream().flatMap(picture -> members.get(picture).stream()).sorted().toList();
  }

  private Example unmarked(List<Integer> places) {
    Example first = examples.get(places.get(0));
    return first.source() instanceof ObjectSource object
        ? new Example(first.label(), object.picture())
        : first;
  }

  private Example picture(List<Integer> places) {
    Example whole = unmarked(places);
    if (!(examples.get(places.get(0)).source() instanceof ObjectSource)) {
      return whole;
    }
    return new Example(
        whole.label(),
        whole
            .source()
            .withMarks(
                places.stream().flatMap(i -> examples.get(i).source().marks().stream()).toList()));
  }
}
