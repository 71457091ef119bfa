package org.likeness.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.image.Size;
import org.likeness.task.PublicApi;

/**
 * Described sequences with their labels.
 *
 * @param labels each sequence's label; every number from 0 to {@code labelCount() - 1} occurs
 * @param folds each sequence's inner cross-validation fold, from {@link Folds#assign}
 * @param members for each label, whether it is a member; all are where the user named none
 * @param size the size of the chips that were described
 * @param sessions each sequence's session; an empty name makes it a session of its own
 */
@PublicApi
public record TrainingSet(
    List<Description> sequences,
    int[] labels,
    int[] folds,
    boolean[] members,
    Size size,
    List<String> sessions) {
  /** A set whose sessions are its folds. */
  public TrainingSet(
      List<Description> sequences, int[] labels, int[] folds, boolean[] members, Size size) {
    this(
        sequences,
        labels,
        folds,
        members,
        size,
        Arrays.stream(folds).mapToObj(String::valueOf).toList());
  }

  public int count() {
    return sequences.size();
  }

  public int labelCount() {
    return members.length;
  }

  /** The number of frames of the median sequence. */
  public int medianLength() {
    return sequences.stream().mapToInt(Description::length).sorted().toArray()[(count() - 1) / 2];
  }

  /** Some of the sequences, which must include one of every label. */
  public TrainingSet part(int[] indices) {
    return new TrainingSet(
        Arrays.stream(indices).mapToObj(sequences::get).toList(),
        Arrays.stream(indices).map(i -> labels[i]).toArray(),
        Arrays.stream(indices).map(i -> folds[i]).toArray(),
        members,
        size,
        Arrays.stream(indices).mapToObj(sessions::get).toList());
  }

  /** The same labels for other descriptions of the sequences. */
  public TrainingSet with(List<Description> others) {
    return new TrainingSet(others, labels, folds, members, size, sessions);
  }

  /**
   * The same in up to so many folds. A label of one session is split too, since it could otherwise
   * not be tested at all.
   */
  public TrainingSet refolded(int most) {
    Set<Integer> split = labelsOfOneSession();
    List<String> units =
        IntStream.range(0, count())
            .mapToObj(i -> split.contains(labels[i]) ? "" : sessions.get(i))
            .toList();
    return new TrainingSet(
        sequences, labels, Folds.assign(labels, units, most), members, size, sessions);
  }

  /** The labels that have several sequences, all of one session. */
  public Set<Integer> labelsOfOneSession() {
    Map<Integer, List<String>> byLabel = new TreeMap<>();
    for (int i = 0; i < count(); i++) {
      byLabel.computeIfAbsent(labels[i], label -> new ArrayList<>()).add(sessions.get(i));
    }
    byLabel
        .values()
        .removeIf(own -> own.size() == 1 || own.contains("") || Set.copyOf(own).size() > 1);
    return byLabel.keySet();
  }

  /** The number of folds; with one, nothing can be held out. */
  public int foldCount() {
    return Arrays.stream(folds).max().orElse(0) + 1;
  }

  /** The indices of the sequences that a fold holds out. */
  public int[] inFold(int fold) {
    return IntStream.range(0, count()).filter(i -> folds[i] == fold).toArray();
  }

  /**
   * The indices of the sequences that train while a fold is held out. They may lack some labels.
   */
  public int[] outsideFold(int fold) {
    return IntStream.range(0, count()).filter(i -> folds[i] != fold).toArray();
  }
}
