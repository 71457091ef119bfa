package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.likeness.evaluate.metric.Roc;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.Pair;
import org.likeness.evaluate.split.Split;
import org.likeness.recognizer.Comparison;
import org.likeness.recognizer.Recipe;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * Scores given pairs as Compare Stacks does, and judges each fold at the other folds' threshold.
 */
final class PairStudy implements Study {
  private static final int USUAL_FOLDS = 10;

  private record Known(int first, int second, boolean same) {}

  private final Map<String, List<Known>> folds = new LinkedHashMap<>();

  PairStudy(Dataset data, List<Pair> pairs) {
    Map<String, Integer> numbers = new HashMap<>();
    IntStream.range(0, data.size()).forEach(sequence -> numbers.put(data.name(sequence), sequence));
    Map<Boolean, Integer> dealt = new HashMap<>();
    for (Pair pair : pairs) {
      int first = Objects.requireNonNull(numbers.get(pair.first()));
      int second = Objects.requireNonNull(numbers.get(pair.second()));
      boolean same =
          Objects.requireNonNullElse(pair.same(), data.label(first) == data.label(second));
      int turn = dealt.merge(same, 1, Integer::sum) - 1;
      String fold = pair.fold().isEmpty() ? "fold " + (turn % USUAL_FOLDS + 1) : pair.fold();
      folds.computeIfAbsent(fold, name -> new ArrayList<>()).add(new Known(first, second, same));
    }
    if (folds.size() < 2 || dealt.size() < 2) {
      throw new LikenessException(
          "The pairs cannot set a threshold and then test it. Give pairs that show the same and"
              + " pairs that do not, in two folds or more.");
    }
  }

  private List<Split> splits() {
    List<Split> splits = new ArrayList<>();
    folds.forEach(
        (name, pairs) -> {
          IntStream used = pairs.stream().flatMapToInt(p -> IntStream.of(p.first(), p.second()));
          splits.add(new Split(name, "", new int[0], used.distinct().sorted().toArray()));
        });
    return splits;
  }

  @Override
  public Design design() {
    return new Design(
        Question.SAME,
        splits(),
        List.of(
            Text.format(
                "%d given pairs are compared as Compare Stacks does, in %d folds. Each fold is judged"
                    + " at the threshold that is most accurate on the others.",
                folds.values().stream().mapToInt(List::size).sum(), folds.size())),
        List.of());
  }

  @Override
  public void run(Described described, List<Contender> contenders, TrialLog ledger, Task task) {
    List<Split> splits = splits();
    for (Contender contender : contenders) {
      Stopwatch stopwatch = new Stopwatch();
      Recipe recipe = described.recipe(contender);
      List<List<Probe>> probes =
          task.map(
              "Comparing",
              List.copyOf(folds.values()),
              pairs -> task.map("Comparing", pairs, pair -> score(pair, described, recipe, task)));
      double seconds = stopwatch.seconds() / splits.size();
      for (int fold = 0; fold < splits.size(); fold++) {
        Split split = splits.get(fold);
        Roc others = Roc.of(scoresOutside(fold, probes, true), scoresOutside(fold, probes, false));
        ledger.add(
            contender.variant(split),
            new Trial(split.name(), probes.get(fold), others.mostAccurateThreshold(), "", seconds));
      }
    }
  }

  private static Probe score(Known pair, Described described, Recipe recipe, Task task) {
    Comparison comparison =
        Comparison.of(
            recipe,
            described.description(pair.first()),
            described.description(pair.second()),
            task);
    return Probe.ofYesOrNo(pair.first(), pair.second(), pair.same(), comparison.score());
  }

  private static double[] scoresOutside(int fold, List<List<Probe>> probes, boolean same) {
    return IntStream.range(0, probes.size())
        .filter(other -> other != fold)
        .boxed()
        .flatMap(other -> probes.get(other).stream())
        .filter(probe -> probe.isStranger() != same)
        .mapToDouble(Probe::bestScore)
        .toArray();
  }
}
