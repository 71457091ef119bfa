package org.likeness.enrol;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.likeness.image.Size;
import org.likeness.method.Folds;
import org.likeness.method.TrainingSet;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * The training sequences of a recognizer, in the order of training.
 *
 * @param sequences at least one, sorted by label and then by name
 */
public record Roster(List<Enrolled> sequences) {
  private static final int FOLDS = 3;
  private static final int LISTED = 20;

  public Roster {
    sequences = sequences.stream().sorted(Enrolled.ORDER).toList();
    if (sequences.isEmpty()) {
      throw new LikenessException("A recognizer needs at least one label. Add or keep one.");
    }
  }

  /** The labels in natural order; a label's place here is its index in {@code Scores}. */
  public List<String> labels() {
    return sequences.stream().map(Enrolled::label).distinct().toList();
  }

  /** The labels that some names spell, or a refusal; {@code option} is the key that gave them. */
  public static List<String> requireLabels(
      String option, Collection<String> names, Collection<String> labels) {
    Set<String> known = new LinkedHashSet<>(labels);
    List<String> spelt = names.stream().map(name -> LabelSpelling.among(known, name)).toList();
    for (String name : spelt) {
      if (!known.contains(name)) {
        String listed = known.stream().limit(LISTED).collect(Collectors.joining(", "));
        throw new UsageException(
            Text.format(
                "%s names \"%s\", which is not a label. The labels are: %s%s.",
                option, name, listed, known.size() > LISTED ? ", ..." : ""));
      }
    }
    return spelt;
  }

  /** The sequences as a learner takes them; no members means that all are. */
  public TrainingSet trainingSet(List<String> members, Size size) {
    List<String> labels = labels();
    requireLabels("members", members, labels);
    Set<String> memberSet = Set.copyOf(members);
    boolean[] isMember = new boolean[labels.size()];
    Map<String, Integer> indices = new HashMap<>();
    for (String label : labels) {
      isMember[indices.size()] = members.isEmpty() || memberSet.contains(label);
      indices.put(label, indices.size());
    }
    int[] labelOf =
        sequences.stream()
            .mapToInt(sequence -> Objects.requireNonNull(indices.get(sequence.label())))
            .toArray();
    List<String> sessions = sequences.stream().map(Enrolled::session).toList();
    return new TrainingSet(
        sequences.stream().map(Enrolled::description).toList(),
        labelOf,
        Folds.assign(labelOf, sessions, FOLDS),
        isMember,
        size,
        sessions);
  }
}
