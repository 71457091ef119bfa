package org.likeness.method;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.image.Size;

/**
 * Described sequences with their labels.
 *
 * @param labels each sequence's label; every number from 0 to {@code labelCount() - 1} occurs
 * @param folds each sequence's inner cross-validation fold, from {@link Folds#assign}
 * @param members for each label, whether it is a member; all are where the user named none
 * @param size the size of the chips that were described
 */
public record TrainingSet(
    List<Description> sequences, int[] labels, int[] folds, boolean[] members, Size size) {
  public int count() {
    return sequences.size();
  }

  public int labelCount() {
    return members.length;
  }

  /** Some of the sequences, which must include one of every label. */
  public TrainingSet part(int[] indices) {
    return new TrainingSet(
        Arrays.stream(indices).mapToObj(sequences::get).toList(),
        Arrays.stream(indices).map(i -> labels[i]).toArray(),
        Arrays.stream(indices).map(i -> folds[i]).toArray(),
        members,
        size);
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
