package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.likeness.enrol.DescribedExample;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.PictureTable;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.RandomSplits;
import org.likeness.evaluate.split.Split;
import org.likeness.filter.FilterInput;
import org.likeness.image.Example;
import org.likeness.method.filter.FilterLearner;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * Trains on N pictures of each label and pose, for several N, and names all the other sequences.
 */
final class FilterStudy implements Study {
  private static final List<Integer> USUAL_COUNTS = List.of(1, 5, 10, 15, 20);

  private final Dataset data;
  private final Sampling sampling;
  private final List<String> warnings = new ArrayList<>();
  private final FilterGallery gallery = new FilterGallery();
  private final Divisions divisions;

  /** Takes the number of frames of each sequence. */
  FilterStudy(Dataset data, Sampling sampling, IntUnaryOperator frames) {
    this.data = data;
    this.sampling = sampling;
    RandomSplits random = new RandomSplits(data, sampling.seed());
    divisions =
        Divisions.givenOr(
            data,
            sampling,
            () ->
                sampling.folds() == null
                    ? draw(random, frames)
                    : Divisions.drawn(sampling, random));
  }

  /** The study leaves out the unlit pictures of a lighting series, whose names end in Ambient. */
  static List<Example> withoutAmbient(List<Example> all, Task task) {
    List<Example> lit = all.stream().filter(e -> !e.source().name().contains("_Ambient.")).toList();
    if (lit.size() < all.size()) {
      task.note("Left out " + Text.count(all.size() - lit.size(), "ambient picture") + ".");
    }
    return lit;
  }

  @Override
  public Design design() {
    return new Design(
        Question.WHICH,
        divisions.splits(),
        List.of(
            divisions.sentence(),
            "The largest score names a probe, so accuracy is the trace proportion of the confusion"
                + " matrix. Times and ranks change a little from run to run."),
        warnings);
  }

  @Override
  public void run(Described described, List<Contender> contenders, TrialLog ledger, Task task) {
    Map<FilterInput, FilterTrials> byInput = new EnumMap<>(FilterInput.class);
    TrialLoop.run(
        contenders,
        divisions.splits(),
        ledger,
        task,
        (contender, split, muted) -> {
          Described trimmed = trimmed(described, split);
          if (described.recipe(contender).learner() instanceof FilterLearner learner) {
            return byInput
                .computeIfAbsent(
                    learner.input(),
                    input -> new FilterTrials(data, described, input, gallery, muted))
                .run(split, trimmed, learner, contender.variant(split));
          }
          return RecognizerTrial.run(data, split, trimmed, contender, muted).acceptingAll();
        });
  }

  @Override
  public List<Outcome> compare(List<Outcome> outcomes) {
    return Shortfall.rank(outcomes);
  }

  @Override
  public List<PictureTable> exhibits() {
    return gallery.exhibits();
  }

  private Divisions draw(RandomSplits random, IntUnaryOperator frames) {
    int repeats = Objects.requireNonNullElse(sampling.repeats(), 1);
    List<Split> splits = new ArrayList<>();
    List<Integer> counts = sampling.training().isEmpty() ? USUAL_COUNTS : sampling.training();
    for (int count : new LinkedHashSet<>(counts)) {
      String condition = Divisions.condition(count);
      List<Split> drawn =
          Divisions.repeated(
              repeats, name -> random.draw(name, count, this::stratum, frames).under(condition));
      Collection<List<Integer>> strata = strata(drawn.get(0));
      long lacking =
          strata.stream()
              .filter(own -> own.stream().mapToInt(frames::applyAsInt).sum() < count)
              .count();
      if (2 * lacking > strata.size() && !splits.isEmpty()) {
        warnings.add(condition + " is left out: most labels have too few pictures for it.");
        continue;
      }
      if (lacking > 0) {
        warnings.add(
            Text.format(
                "With %s, %d of the %d labels or poses train on fewer, to keep some for testing.",
                condition, lacking, strata.size()));
      }
      splits.addAll(drawn);
    }
    return new Divisions(
        splits,
        Text.format(
            "N random pictures of each label and pose train, and the sequences of all other"
                + " sessions are tested, in %s for each N.",
            Text.count(repeats, "split")));
  }

  /** Cuts the training stacks of each label and pose down to N frames between them. */
  private Described trimmed(Described described, Split split) {
    int count = Divisions.countOf(split.condition()).orElse(Integer.MAX_VALUE);
    List<DescribedExample> examples = new ArrayList<>(described.examples());
    for (List<Integer> sequences : strata(described.trainable(split))) {
      List<Integer> shortestFirst = new ArrayList<>(sequences);
      shortestFirst.sort(Comparator.comparingInt(i -> described.description(i).length()));
      int left = count;
      for (int place = 0; place < shortestFirst.size(); place++) {
        int sequence = shortestFirst.get(place);
        int share = Math.max(1, left / (shortestFirst.size() - place));
        int length = described.description(sequence).length();
        if (share < length) {
          examples.set(sequence, described.shortened(sequence, share));
        }
        left -= Math.min(share, length);
      }
    }
    return new Described(described.pipeline(), examples);
  }

  private Collection<List<Integer>> strata(Split split) {
    return Arrays.stream(split.train())
        .boxed()
        .collect(Collectors.groupingBy(this::stratum))
        .values();
  }

  private List<String> stratum(int sequence) {
    Example example = data.example(sequence);
    return List.of(example.label(), sampling.poseOf().apply(example));
  }
}
