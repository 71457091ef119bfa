package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.ObjectSource;
import org.likeness.evaluate.split.Split;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/**
 * Refuses data and splits that can test nothing, and warns of those that test less than it seems.
 */
final class SplitChecks {
  private SplitChecks() {}

  static void requireLabels(Dataset data) {
    if (data.labels().size() < 2) {
      throw new LikenessException(
          Text.format(
              "An evaluation needs two labels or more, and the input has %d."
                  + " Give a folder with a subfolder for each label, or objects of several classes.",
              data.labels().size()));
    }
  }

  static void requireDivisible(Dataset data) {
    if (data.divisibleLabels().isEmpty()) {
      throw new LikenessException(
          "No label can be both trained and tested: each has one session or sequence, counting"
              + " those that share a picture as one. Add a second session, or give splits.");
    }
  }

  static void requireBothSides(List<Split> splits) {
    for (Split split : splits) {
      if (split.train().length == 0 || split.test().length == 0) {
        throw new LikenessException(
            Text.format(
                "The split \"%s\" has nothing to %s. Give it sequences on both sides.",
                split.name(), split.train().length == 0 ? "train on" : "test"));
      }
    }
  }

  /** {@code usable} tells the sequences in which something was found to learn from. */
  static List<String> warnings(Dataset data, Design design, IntPredicate usable) {
    List<Split> splits = design.splits();
    List<String> warnings = new ArrayList<>();
    List<String> leaks =
        splits.stream()
            .flatMapToInt(
                split -> Arrays.stream(split.test()).filter(data.sharesGroupWith(split.train())))
            .distinct()
            .mapToObj(data::name)
            .toList();
    if (!leaks.isEmpty()) {
      warnings.add(
          Text.format(
              "The given splits test %s whose session or picture is also in training, which"
                  + " flatters every method: %s.",
              Text.count(leaks.size(), "sequence"), Text.some(leaks)));
    }
    BitSet tested = new BitSet();
    splits.forEach(split -> tested.or(data.labelsOf(split.test())));
    List<String> untested =
        IntStream.range(0, data.labels().size())
            .filter(l -> !tested.get(l))
            .mapToObj(data.labels()::get)
            .toList();
    if (!untested.isEmpty()) {
      warnings.add(
          "These labels are never tested: "
              + Text.some(untested)
              + ". A drawn split tests only a label with a second session.");
    }
    List<String> untrained =
        splits.stream()
            .flatMapToInt(split -> untrained(data, split, design.question(), usable))
            .distinct()
            .mapToObj(data.labels()::get)
            .toList();
    if (!untrained.isEmpty()) {
      warnings.add(
          "In some splits these labels have nothing to train on, so their tests can only fail: "
              + Text.some(untrained)
              + ".");
    }
    if (splits.stream().anyMatch(split -> sharesPicture(data, split))) {
      warnings.add(
          "Objects of one picture both train and are tested. Expect worse results on other"
              + " pictures; to measure that, label each class in several.");
    } else if (data.examples().stream().allMatch(example -> example.session().isEmpty())) {
      warnings.add(
          "The input names no recording sessions. If a label's pictures were taken together,"
              + " expect worse results on another day; to measure that, give each session a"
              + " subfolder.");
    }
    return warnings;
  }

  private static boolean sharesPicture(Dataset data, Split split) {
    return !Collections.disjoint(pictures(data, split.train()), pictures(data, split.test()));
  }

  private static Set<String> pictures(Dataset data, int[] sequences) {
    return Arrays.stream(sequences)
        .mapToObj(sequence -> data.example(sequence).source())
        .flatMap(
            source ->
                source instanceof ObjectSource object
                    ? Stream.of(object.picture().name())
                    : Stream.empty())
        .collect(Collectors.toSet());
  }

  private static IntStream untrained(
      Dataset data, Split split, Question question, IntPredicate usable) {
    BitSet expected = data.labelsOf(split.test());
    if (question != Question.WHICH) {
      // A label that the split keeps out of training is a stranger.
      expected.and(data.labelsOf(split.train()));
    }
    expected.andNot(data.labelsOf(split.keeping(usable, usable).train()));
    return expected.stream();
  }
}
