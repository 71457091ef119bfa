package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.result.Variant;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.Split;
import org.likeness.method.Dictionary;
import org.likeness.method.KernelTuning;
import org.likeness.sequence.Distance;
import org.likeness.sequence.Distances;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Subspace;
import org.likeness.task.Task;

/**
 * The membership protocol's GD-MSM, with every distance and both dictionaries. A sequence's
 * subspace is found once, and one set of angles serves every distance and every split of the same
 * name.
 */
final class MemberSubspaces {
  static final String METHOD = "gd-msm";

  private final MembershipStudy study;
  private final Dataset data;
  private final List<FrameSet> sequences;
  private final Contender contender;
  private final Task task;
  private final List<Distance> distances;
  private final List<Dictionary> dictionaries;
  private final int[] dimensions;

  /** The training sequences that are pooled into one subspace of a dictionary. */
  private record Entry(List<Integer> pooled, boolean isMember) {}

  private record Result(Variant variant, Trial trial) {}

  MemberSubspaces(
      MembershipStudy study,
      Dataset data,
      List<FrameSet> sequences,
      Contender contender,
      KernelTuning tuning,
      Task task) {
    this.study = study;
    this.data = data;
    this.sequences = sequences;
    this.contender = contender;
    this.task = task;

    distances = tuning.distance() == null ? List.of(Distance.values()) : List.of(tuning.distance());
    dictionaries =
        tuning.dictionary() == null ? List.of(Dictionary.values()) : List.of(tuning.dictionary());
    dimensions = PaperGrid.dimensions(tuning);
  }

  void run(List<Split> all, TrialLog ledger) {
    Stopwatch stopwatch = new Stopwatch();
    List<Subspace> probes = Subspace.ofEach(sequences, largestDimension(), task);
    double shared = stopwatch.seconds();
    List<List<Split>> namesakes =
        List.copyOf(
            all.stream()
                .collect(
                    Collectors.groupingBy(Split::name, LinkedHashMap::new, Collectors.toList()))
                .values());
    for (Dictionary dictionary : dictionaries) {
      Stopwatch fitting = new Stopwatch();
      List<List<Result>> results =
          task.map(
              "Measuring Grassmann distances",
              namesakes,
              splits -> test(splits, dictionary, probes));
      double each = (shared + fitting.seconds()) / all.size();
      results.stream()
          .flatMap(List::stream)
          .forEach(r -> ledger.add(r.variant(), r.trial().taking(each)));
    }
  }

  private List<Result> test(List<Split> splits, Dictionary dictionary, List<Subspace> probes) {
    List<Entry> entries =
        splits.stream().flatMap(split -> entries(split, dictionary)).distinct().toList();
    List<Subspace> pooled =
        Subspace.ofGroups(
            entries.stream().map(Entry::pooled).toList(), sequences, largestDimension(), task);
    Distances all = Distances.between(probes, pooled, distances, dimensions, task);
    List<Result> results = new ArrayList<>();
    for (Split split : splits) {
      int[] members =
          entries(split, dictionary).filter(Entry::isMember).mapToInt(entries::indexOf).toArray();
      int[] others =
          entries(split, dictionary)
              .filter(e -> !e.isMember())
              .mapToInt(entries::indexOf)
              .toArray();
      for (Distance distance : distances) {
        Variant variant =
            contender.marked("dictionary", dictionary).marked("distance", distance).variant(split);
        results.add(
            new Result(
                variant, choose(split, m -> leads(all.matrix(distance, m), members, others))));
      }
    }
    return results;
  }

  /** Takes the first dimension that is right about most of the training sequences. */
  private Trial choose(Split split, IntFunction<double[]> leadsAt) {
    int best = 0;
    long mostRight = -1;
    for (int dimension : dimensions) {
      double[] leads = leadsAt.apply(dimension);
      long right =
          Arrays.stream(split.train())
              .filter(i -> (leads[i] >= MembershipStudy.THRESHOLD) == study.isMember(i))
              .count();
      if (right > mostRight) {
        mostRight = right;
        best = dimension;
      }
    }
    double[] leads = leadsAt.apply(best);
    return new Trial(
        split.name(),
        study.probes(split, i -> leads[i]),
        MembershipStudy.THRESHOLD,
        "dimension " + best,
        0);
  }

  private Stream<Entry> entries(Split split, Dictionary dictionary) {
    return dictionary.groups(split.train(), data::label, study::isMember).stream()
        .map(pooled -> new Entry(pooled, study.isMember(pooled.get(0))));
  }

  private int largestDimension() {
    return dimensions[dimensions.length - 1];
  }

  /** For each sequence, the nearest non-member's distance less the nearest member's. */
  private static double[] leads(float[][] matrix, int[] members, int[] others) {
    return Arrays.stream(matrix)
        .mapToDouble(row -> nearest(row, others) - nearest(row, members))
        .toArray();
  }

  private static double nearest(float[] row, int[] columns) {
    double nearest = Double.POSITIVE_INFINITY;
    for (int column : columns) {
      nearest = Math.min(nearest, row[column]);
    }
    return nearest;
  }
}
