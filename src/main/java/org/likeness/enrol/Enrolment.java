package org.likeness.enrol;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * The choice of what to learn from: of the faces found in a label's pictures, only the person's
 * own.
 *
 * @param entries everything that was found, label by label
 * @param empty the examples in which no face was found
 */
public record Enrolment(List<Entry> entries, List<DescribedExample> empty) {
  /** What became of a face or object. */
  public enum Outcome {
    ENROLLED,
    /** Enrolled, though no other picture of the label confirms that it is the same person. */
    DOUBTFUL,
    /** Another face in the same picture agrees better with the label's other pictures. */
    BYSTANDER,
    /** It is unlike the person whom most of the label's pictures show. */
    SOMEONE_ELSE,
    /** It is unlike the person who is already enrolled under the label. */
    UNLIKE_ENROLLED,
    /** The label's pictures show different people, and none of them in most. */
    DISPUTED,
    /** Nothing tells which of the faces in its picture is the person. */
    AMBIGUOUS,
    /** It has a flaw, with which it would let in strangers who have the same. */
    FLAWED
  }

  /** One face or object of an example, and what became of it. */
  public record Entry(DescribedExample example, Subject subject, Outcome outcome) {
    public boolean isEnrolled() {
      return outcome == Outcome.ENROLLED || outcome == Outcome.DOUBTFUL;
    }

    /** The sequence as a model keeps it. */
    Enrolled sequence() {
      return new Enrolled(
          example.label(),
          example.session(),
          example.name(),
          subject.description(),
          KeptPlaces.of(subject.path()));
    }
  }

  /** Chooses, label by label, so that one label's pictures never change another's enrolment. */
  public static Enrolment of(EnrolmentRules rules, List<DescribedExample> examples, Task task) {
    return joining(List.of(), rules, examples, false, task);
  }

  /**
   * As {@link #of}, where the sequences that are already enrolled say who each person is.
   *
   * @param vouched whether the user named these very faces, which are then taken at their word
   */
  public static Enrolment joining(
      List<Enrolled> known,
      EnrolmentRules rules,
      List<DescribedExample> examples,
      boolean vouched,
      Task task) {
    Map<String, List<Enrolled>> knownByLabel =
        known.stream().collect(Collectors.groupingBy(Enrolled::label));
    Map<String, List<DescribedExample>> byLabel =
        examples.stream()
            .filter(example -> !example.subjects().isEmpty())
            .collect(
                Collectors.groupingBy(
                    DescribedExample::label, LinkedHashMap::new, Collectors.toList()));

    List<List<Entry>> entries =
        task.map(
            "Enrolling",
            List.copyOf(byLabel.values()),
            group ->
                rules.choose(
                    group, knownByLabel.getOrDefault(group.get(0).label(), List.of()), vouched));
    return new Enrolment(
        entries.stream().flatMap(List::stream).toList(),
        examples.stream().filter(example -> example.subjects().isEmpty()).toList());
  }

  /** The same, with labels of disputed pictures enrolled whole: for labels known to be true. */
  public Enrolment trustingLabels() {
    return new Enrolment(
        entries.stream()
            .map(
                entry ->
                    entry.outcome() == Outcome.DISPUTED
                        ? new Entry(entry.example(), entry.subject(), Outcome.DOUBTFUL)
                        : entry)
            .toList(),
        empty);
  }

  /** What was left out or is in doubt, and why, a line each. */
  public List<String> report() {
    return EnrolmentReport.of(this);
  }

  /**
   * The sequences to train on. A label that cannot be settled has none. It is refused if a new
   * label's pictures show no face at all, or if a new model would be left with no label.
   */
  public List<Enrolled> enrolled(Set<String> knownLabels) {
    Set<String> withFaces = labels(entries.stream());
    for (DescribedExample example : empty) {
      if (!withFaces.contains(example.label()) && !knownLabels.contains(example.label())) {
        throw new LikenessException(
            Text.format(
                "No face was found in %s or any other picture of %s. Add a clearer picture, or use content=objects if these are not faces.",
                example.name(), example.label()));
      }
    }
    List<Enrolled> enrolled =
        entries.stream().filter(Entry::isEnrolled).map(Entry::sequence).toList();
    if (enrolled.isEmpty() && knownLabels.isEmpty() && !entries.isEmpty()) {
      throw new LikenessException("Nobody could be enrolled.\n" + String.join("\n", report()));
    }
    return enrolled;
  }

  /** The members, less those who could not be settled. It is refused if that leaves none. */
  public List<String> remaining(List<String> members, Roster roster) {
    Set<String> lost = new HashSet<>(unsettled());
    roster.labels().forEach(lost::remove);
    List<String> remaining = members.stream().filter(member -> !lost.contains(member)).toList();
    if (remaining.isEmpty() && !members.isEmpty()) {
      // An empty list means that everyone is a member.
      throw new LikenessException("No member could be enrolled.\n" + String.join("\n", report()));
    }
    return remaining;
  }

  /** The labels of which faces were found, and none was enrolled. */
  Set<String> unsettled() {
    Set<String> unsettled = labels(entries.stream());
    unsettled.removeAll(labels(entries.stream().filter(Entry::isEnrolled)));
    return unsettled;
  }

  private static Set<String> labels(Stream<Entry> entries) {
    return entries
        .map(entry -> entry.example().label())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
