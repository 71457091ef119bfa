package org.likeness.method.subspace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.likeness.descriptor.Description;
import org.likeness.method.Dictionary;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.Constraint;
import org.likeness.sequence.Distances;
import org.likeness.sequence.Subspace;
import org.likeness.task.Task;

/**
 * A subspace for each label that some training sequences have, and the scoring of probes by them.
 */
final class SubspaceDictionary {
  private final SubspaceLearner.Rule rule;
  private final int[] dimensions;
  private final boolean[] members;
  private final int[] labels;
  private final List<Subspace> subjects;

  /** The subspaces of the non-members and the members; empty unless they decide. */
  private final List<Subspace> sides;

  /** For each dimension under CMSM, else empty. */
  private final List<Constrained> constrained;

  private record Constrained(Constraint constraint, List<Subspace> subjects) {}

  /** Pools the sequences at some indices of a training set, to score at each of the dimensions. */
  SubspaceDictionary(
      SubspaceLearner.Rule rule, TrainingSet training, int[] indices, int[] dimensions, Task task) {
    this.rule = rule;
    this.dimensions = dimensions;
    members = training.members();
    labels = Arrays.stream(indices).map(i -> training.labels()[i]).distinct().sorted().toArray();
    subjects = pool(training, indices, Dictionary.SUBJECT, task);
    boolean bothSides = Arrays.stream(labels).map(this::side).distinct().count() == 2;
    sides =
        rule.classWise() && bothSides ? pool(training, indices, Dictionary.CLASS, task) : List.of();
    constrained =
        task.map(
            "Finding the constraint",
            rule.constrained() ? Arrays.stream(dimensions).boxed().toList() : List.of(),
            dimension -> {
              Constraint constraint = new Constraint(subjects, dimension, task);
              return new Constrained(constraint, constraint.project(subjects, task));
            });
  }

  /** The probes' scores, at each dimension in turn. */
  List<List<Scores>> score(List<Subspace> probes, Task task) {
    Distances toSubjects = distances(probes, subjects, dimensions, task);
    Distances toSides = sides.isEmpty() ? null : distances(probes, sides, dimensions, task);
    List<List<Scores>> scores = new ArrayList<>();
    for (int d = 0; d < dimensions.length; d++) {
      int dimension = dimensions[d];
      float[][] plain = toSubjects.matrix(rule.distance(), dimension);
      float[][] deciding = constrained.isEmpty() ? plain : projectedDistances(probes, d, task);
      float[][] bySide = toSides == null ? null : toSides.matrix(rule.distance(), dimension);
      List<Scores> atDimension = new ArrayList<>();
      for (int i = 0; i < probes.size(); i++) {
        double[] preference = preference(deciding[i]);
        if (bySide != null) {
          shiftToSides(preference, bySide[i]);
        }
        int rank = Math.min(dimension, probes.get(i).rank());
        atDimension.add(new Scores(resemblance(plain[i], rank), preference));
      }
      scores.add(atDimension);
    }
    return scores;
  }

  /** Whether a probe of this label was judged rightly: by its side, where sides decide. */
  boolean isRight(Scores scores, int label) {
    return sides.isEmpty() ? scores.best() == label : side(scores.best()) == side(label);
  }

  private float[][] projectedDistances(List<Subspace> probes, int d, Task task) {
    Constrained space = constrained.get(d);
    return distances(
            space.constraint().project(probes, task),
            space.subjects(),
            new int[] {dimensions[d]},
            task)
        .matrix(rule.distance(), dimensions[d]);
  }

  private Distances distances(List<Subspace> probes, List<Subspace> entries, int[] at, Task task) {
    return Distances.between(probes, entries, List.of(rule.distance()), at, task);
  }

  /** Never from projections, which drop just what makes a stranger unlike every label. */
  private double[] resemblance(float[] distances, int probeRank) {
    return byLabel(
        j -> rule.distance().similarity(distances[j], Math.min(probeRank, subjects.get(j).rank())));
  }

  private double[] preference(float[] distances) {
    return byLabel(j -> -distances[j]);
  }

  private double[] byLabel(IntToDoubleFunction ofSubject) {
    double[] values = new double[members.length];
    Arrays.fill(values, Double.NEGATIVE_INFINITY);
    for (int j = 0; j < labels.length; j++) {
      values[labels[j]] = ofSubject.applyAsDouble(j);
    }
    return values;
  }

  /** Puts each side's closest label at that side's distance, and keeps the order within sides. */
  private void shiftToSides(double[] preference, float[] sideDistances) {
    double[] best = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};
    for (int label : labels) {
      best[side(label)] = Math.max(best[side(label)], preference[label]);
    }
    for (int label : labels) {
      preference[label] = preference[label] - best[side(label)] - sideDistances[side(label)];
    }
  }

  private int side(int label) {
    return members[label] ? 1 : 0;
  }

  private List<Subspace> pool(
      TrainingSet training, int[] indices, Dictionary dictionary, Task task) {
    int[] labelOf = training.labels();
    return Subspace.ofGroups(
        dictionary.groups(indices, i -> labelOf[i], i -> members[labelOf[i]]),
        Description.viewOfEach(training.sequences(), rule.descriptor()),
        Arrays.stream(dimensions).max().orElseThrow(),
        task);
  }
}
