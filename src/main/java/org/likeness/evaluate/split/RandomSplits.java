package org.likeness.evaluate.split;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Draws training sets of whole groups. Every label trains, and keeps a group for testing if it has
 * two. The draws depend only on the seed and on the order of the calls.
 */
public final class RandomSplits {
  private final Dataset data;
  private final Random random;

  public RandomSplits(Dataset data, long seed) {
    this.data = data;
    // Random's first draws are alike for neighbouring seeds, which are the ones that people type.
    this.random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** Trains on half of each label's groups, rounded up. */
  public Split halves(String name) {
    if (data.hasMixedObjects()) {
      int[] half = new MixedGroups(data, random).folds(2);
      return Split.of(name, data.size(), sequence -> half[sequence] != 1);
    }
    BitSet training = new BitSet();
    for (List<List<Integer>> groups : shuffled(data::label)) {
      groups.subList(0, (groups.size() + 1) / 2).forEach(group -> group.forEach(training::set));
    }
    return Split.of(name, data.size(), training::get);
  }

  /** Trains on {@code count} sequences of each label. */
  public Split sequences(String name, int count) {
    return data.hasMixedObjects()
        ? new MixedGroups(data, random).sequences(name, count)
        : draw(name, count, data::label, sequence -> 1);
  }

  /**
   * Trains on sequences of each stratum until their sizes add up to {@code amount}. What is left of
   * the last group to be opened neither trains nor is tested.
   */
  public <K> Split draw(String name, int amount, IntFunction<K> stratum, IntUnaryOperator size) {
    BitSet training = new BitSet();
    BitSet opened = new BitSet();
    for (List<List<Integer>> groups : shuffled(stratum)) {
      int drawn = 0;
      for (List<Integer> group : groups.subList(0, Math.max(1, groups.size() - 1))) {
        Collections.shuffle(group, random);
        for (int i = 0; i < group.size() && drawn < amount; i++) {
          training.set(group.get(i));
          opened.set(data.group(group.get(i)));
          drawn += size.applyAsInt(group.get(i));
        }
      }
    }
    return Split.of(name, data.size(), i -> opened.get(data.group(i)))
        .keeping(training::get, i -> true);
  }

  /** How many sequences the labels train on in some splits. */
  public IntSummaryStatistics trainedPerLabel(List<Split> splits) {
    IntSummaryStatistics all = new IntSummaryStatistics();
    for (Split split : splits) {
      int[] counts = new int[data.labels().size()];
      Arrays.stream(split.train()).forEach(sequence -> counts[data.label(sequence)]++);
      Arrays.stream(counts).forEach(all);
    }
    return all;
  }

  /** Cross-validation: tests every group once, with each label spread evenly over the folds. */
  public List<Split> folds(int count) {
    return SessionSplits.leavingOutEach(
        data.hasMixedObjects() ? new MixedGroups(data, random).folds(count) : foldOfEach(count),
        fold -> "fold " + (fold + 1));
  }

  private int[] foldOfEach(int count) {
    int[] foldOf = new int[data.size()];
    int next = 0;
    for (List<List<Integer>> groups : shuffled(data::label)) {
      for (List<Integer> group : groups) {
        int fold = groups.size() == 1 ? SessionSplits.NEVER_TESTED : next++ % count;
        group.forEach(sequence -> foldOf[sequence] = fold);
      }
    }
    return foldOf;
  }

  /** Picks {@code count} of the given labels. */
  public BitSet labels(IntStream among, int count) {
    List<Integer> labels = new ArrayList<>(among.boxed().toList());
    Collections.shuffle(labels, random);
    BitSet picked = new BitSet();
    labels.stream().limit(count).forEach(picked::set);
    return picked;
  }

  private <K> Collection<List<List<Integer>>> shuffled(IntFunction<K> stratum) {
    Collection<List<List<Integer>>> strata = data.groupsBy(stratum);
    strata.forEach(groups -> Collections.shuffle(groups, random));
    return strata;
  }
}
