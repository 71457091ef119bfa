package org.likeness.evaluate.split;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Divides groups that each hold several labels, such as fields of cells, in a random order. */
final class MixedGroups {
  private static final int UNDECIDED = -2;

  private final Dataset data;
  private final Random random;
  private final List<BitSet> labelsOfGroup = new ArrayList<>();
  private final List<List<Integer>> groupsOfLabel = new ArrayList<>();

  MixedGroups(Dataset data, Random random) {
    this.data = data;
    this.random = random;
    IntStream.range(0, data.groupCount()).forEach(group -> labelsOfGroup.add(new BitSet()));
    IntStream.range(0, data.size())
        .forEach(i -> labelsOfGroup.get(data.group(i)).set(data.label(i)));
    data.labels().forEach(label -> groupsOfLabel.add(new ArrayList<>()));
    for (int group : shuffled(data.groupCount())) {
      labelsOfGroup.get(group).stream().forEach(label -> groupsOfLabel.get(label).add(group));
    }
  }

  /**
   * Each sequence's fold. The rarest label's groups are dealt first, each to the fold that has the
   * fewest of that label. A group with a label that no other has is never tested.
   */
  int[] folds(int count) {
    int[] foldOf = new int[data.groupCount()];
    Arrays.fill(foldOf, UNDECIDED);
    int[][] held = new int[count][data.labels().size()];
    int[] sizes = new int[count];
    for (int label : rarestFirst()) {
      List<Integer> groups = groupsOfLabel.get(label);
      for (int group : groups.stream().filter(each -> foldOf[each] == UNDECIDED).toList()) {
        int fold =
            Collections.min(
                IntStream.range(0, count).boxed().toList(),
                Comparator.<Integer>comparingInt(f -> held[f][label])
                    .thenComparingInt(f -> sizes[f]));
        foldOf[group] = groups.size() == 1 ? SessionSplits.NEVER_TESTED : fold;
        // In halves, the first fold trains.
        int counted = groups.size() == 1 ? 0 : fold;
        labelsOfGroup.get(group).stream().forEach(other -> held[counted][other]++);
        sizes[counted]++;
      }
    }
    return IntStream.range(0, data.size()).map(i -> foldOf[data.group(i)]).toArray();
  }

  /**
   * Trains on {@code count} sequences of each label, from as few groups as it takes, and tests the
   * other groups. A label's last group is kept for the test, unless the label needs it to train.
   */
  Split sequences(String name, int count) {
    int[][] sizes = new int[data.groupCount()][data.labels().size()];
    IntStream.range(0, data.size()).forEach(i -> sizes[data.group(i)][data.label(i)]++);
    int[] closed = groupsOfLabel.stream().mapToInt(List::size).toArray();
    int[] available = new int[closed.length];
    BitSet opened = new BitSet();
    for (int label : rarestFirst()) {
      for (int group : groupsOfLabel.get(label)) {
        boolean spare = labelsOfGroup.get(group).stream().allMatch(other -> closed[other] > 1);
        if (!opened.get(group) && available[label] < (spare ? count : 1)) {
          opened.set(group);
          labelsOfGroup.get(group).stream()
              .forEach(
                  other -> {
                    closed[other]--;
                    available[other] += sizes[group][other];
                  });
        }
      }
    }
    BitSet training = new BitSet();
    int[] drawn = new int[closed.length];
    for (int i : shuffled(data.size())) {
      training.set(i, opened.get(data.group(i)) && drawn[data.label(i)]++ < count);
    }
    return Split.of(name, data.size(), i -> opened.get(data.group(i)))
        .keeping(training::get, i -> true);
  }

  private List<Integer> rarestFirst() {
    return IntStream.range(0, groupsOfLabel.size())
        .boxed()
        .sorted(Comparator.comparingInt(label -> groupsOfLabel.get(label).size()))
        .toList();
  }

  private List<Integer> shuffled(int count) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(order, random);
    return order;
  }
}
