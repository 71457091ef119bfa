package org.likeness.method;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** Whose frames GD-MSM pools into one subspace. */
public enum Dictionary {
  /** One subspace for each label. */
  SUBJECT,
  /** One for the members, and one for all other labels. */
  CLASS;

  /** The sequences of each subspace: in the order of the labels, or non-members first. */
  public List<List<Integer>> groups(
      int[] sequences, IntUnaryOperator labelOf, IntPredicate isMember) {
    Function<Integer, Integer> groupOf =
        this == SUBJECT ? labelOf::applyAsInt : i -> isMember.test(i) ? 1 : 0;
    return List.copyOf(
        Arrays.stream(sequences)
            .boxed()
            .collect(Collectors.groupingBy(groupOf, TreeMap::new, Collectors.toList()))
            .values());
  }
}
