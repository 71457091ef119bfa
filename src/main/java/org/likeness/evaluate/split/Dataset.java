package org.likeness.evaluate.split;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.image.Example;
import org.likeness.task.Text;

/**
 * Labelled sequences, in groups that no split cuts: a label's session is one group, as is a session
 * of objects, and groups that share a picture are joined.
 */
public final class Dataset {
  private final List<Example> examples;
  private final List<String> labels;
  private final int[] labelOf;
  private final int[] groupOf;
  private final List<List<Integer>> duplicates;

  /** Takes the sets of sequences that share a picture, as {@link Fingerprints} finds them. */
  public Dataset(List<Example> examples, List<List<Integer>> duplicates) {
    this(examples, List.of(), duplicates);
  }

  /** The same, with some labels that need have no example. */
  public Dataset(List<Example> examples, List<String> known, List<List<Integer>> duplicates) {
    this.examples = List.copyOf(examples);
    this.duplicates = List.copyOf(duplicates);
    this.labels =
        Stream.concat(known.stream(), examples.stream().map(Example::label))
            .distinct()
            .sorted(Text.NATURAL_ORDER)
            .toList();
    Map<String, Integer> numbers = new HashMap<>();
    labels.forEach(label -> numbers.put(label, numbers.size()));
    this.labelOf = examples.stream().map(Example::label).mapToInt(numbers::get).toArray();
    this.groupOf = group(examples, duplicates);
  }

  public int size() {
    return examples.size();
  }

  public List<Example> examples() {
    return examples;
  }

  public Example example(int sequence) {
    return examples.get(sequence);
  }

  /** The name of a sequence in tables: its path. */
  public String name(int sequence) {
    return example(sequence).source().name();
  }

  /** The labels, in natural order. */
  public List<String> labels() {
    return labels;
  }

  /** A sequence's index in {@link #labels}. */
  public int label(int sequence) {
    return labelOf[sequence];
  }

  /** A sequence's group, numbered from 0 without gaps. */
  public int group(int sequence) {
    return groupOf[sequence];
  }

  public int groupCount() {
    return Arrays.stream(groupOf).max().orElse(-1) + 1;
  }

  /** The sets of sequences that share a picture. */
  public List<List<Integer>> duplicates() {
    return duplicates;
  }

  /** Whether a sequence shares a session or a picture with any of the given ones. */
  public IntPredicate sharesGroupWith(int[] sequences) {
    BitSet groups = new BitSet();
    Arrays.stream(sequences).map(this::group).forEach(groups::set);
    return sequence -> groups.get(group(sequence));
  }

  /** The labels that occur among some sequences. */
  public BitSet labelsOf(int[] sequences) {
    BitSet present = new BitSet();
    Arrays.stream(sequences).map(this::label).forEach(present::set);
    return present;
  }

  /** The labels that have two groups, and so can be both trained and tested. */
  public BitSet divisibleLabels() {
    if (hasMixedObjects()) {
      BitSet divisible = new BitSet();
      Map<Integer, Integer> firstGroup = new HashMap<>();
      IntStream.range(0, size())
          .filter(i -> firstGroup.computeIfAbsent(label(i), unused -> group(i)) != group(i))
          .forEach(i -> divisible.set(label(i)));
      return divisible;
    }
    return labelsOf(
        groupsBy(this::label).stream()
            .filter(groups -> groups.size() > 1)
            .mapToInt(groups -> groups.get(0).get(0))
            .toArray());
  }

  /** Whether the sequences are objects of pictures, and not pictures themselves. */
  public boolean isOfObjects() {
    return examples.stream().anyMatch(example -> example.source() instanceof ObjectSource);
  }

  /** Whether objects of different labels share a group. */
  boolean hasMixedObjects() {
    return isOfObjects()
        && IntStream.range(0, size()).mapToObj(i -> List.of(group(i), label(i))).distinct().count()
            > groupCount();
  }

  /** The groups, each a list of its sequences, sorted under the key of its first sequence. */
  <K> Collection<List<List<Integer>>> groupsBy(IntFunction<K> key) {
    Map<Integer, List<Integer>> groups =
        IntStream.range(0, size())
            .boxed()
            .collect(Collectors.groupingBy(this::group, TreeMap::new, Collectors.toList()));
    Map<K, List<List<Integer>>> sorted = new LinkedHashMap<>();
    for (List<Integer> group : groups.values()) {
      sorted.computeIfAbsent(key.apply(group.get(0)), k -> new ArrayList<>()).add(group);
    }
    return sorted.values();
  }

  /** Union-find, in which each sequence points towards the first of its group. */
  private static int[] group(List<Example> examples, List<List<Integer>> duplicates) {
    int[] parent = new int[examples.size()];
    Map<List<String>, Integer> firstOfSession = new HashMap<>();
    for (int i = 0; i < parent.length; i++) {
      Example example = examples.get(i);
      String label = example.source() instanceof ObjectSource ? "" : example.label();
      parent[i] =
          example.session().isEmpty()
              ? i
              : firstOfSession.merge(List.of(label, example.session()), i, Math::min);
    }
    for (List<Integer> copies : duplicates) {
      int first = copies.stream().mapToInt(copy -> root(parent, copy)).min().orElseThrow();
      copies.forEach(copy -> parent[root(parent, copy)] = first);
    }
    int[] groups = new int[parent.length];
    int count = 0;
    for (int i = 0; i < groups.length; i++) {
      groups[i] = parent[i] == i ? count++ : groups[parent[i]];
    }
    return groups;
  }

  private static int root(int[] parent, int sequence) {
    int root = sequence;
    while (parent[root] != root) {
      root = parent[root];
    }
    return root;
  }
}
