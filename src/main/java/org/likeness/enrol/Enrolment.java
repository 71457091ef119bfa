package org.likeness.enrol;

import java.util.Comparator;
import java.util.LinkedHashMap;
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
  private static final int LISTED = 20;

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
    AMBIGUOUS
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
    List<String> lines =
        Stream.concat(
                empty.stream()
                    .map(example -> "Left out " + example.name() + ": no face was found."),
                entries.stream()
                    .filter(entry -> entry.outcome() != Outcome.ENROLLED)
                    .sorted(Comparator.comparing(Entry::isEnrolled))
                    .map(Enrolment::explain))
            .distinct()
            .toList();
    return lines.size() <= LISTED
        ? lines
        : Stream.concat(
                lines.stream().limit(LISTED),
                Stream.of((lines.size() - LISTED) + " more were left out or are in doubt."))
            .toList();
  }

  /** The sequences to train on. A new label that is left with none is refused. */
  public List<Enrolled> enrolled(Set<String> knownLabels) {
    refuseDisputes();
    List<Enrolled> enrolled =
        entries.stream().filter(Entry::isEnrolled).map(Entry::sequence).toList();
    Set<String> labels = enrolled.stream().map(Enrolled::label).collect(Collectors.toSet());
    for (DescribedExample example :
        Stream.concat(entries.stream().map(Entry::example), empty.stream()).toList()) {
      if (!labels.contains(example.label()) && !knownLabels.contains(example.label())) {
        throw new LikenessException(
            example.subjects().isEmpty()
                ? Text.format(
                    "No face was found in %s or any other picture of %s. Add a clearer picture, or use content=objects if these are not faces.",
                    example.name(), example.label())
                : Text.format(
                    "%s shows several faces, and nothing tells which is %s. Add a picture of them alone, or mark their face and give positions.",
                    example.name(), example.label()));
      }
    }
    return enrolled;
  }

  private void refuseDisputes() {
    Map<String, List<String>> pictures =
        entries.stream()
            .filter(entry -> entry.outcome() == Outcome.DISPUTED)
            .map(Entry::example)
            .collect(
                Collectors.groupingBy(
                    DescribedExample::label,
                    LinkedHashMap::new,
                    Collectors.mapping(DescribedExample::name, Collectors.toList())));
    if (!pictures.isEmpty()) {
      throw new LikenessException(
          pictures.entrySet().stream()
              .limit(LISTED)
              .map(
                  label ->
                      Text.format(
                          "The pictures of %s (%s) seem to show different people, and nobody is in most of them. Remove those of others, or add more of %1$s.",
                          label.getKey(), Text.some(label.getValue())))
              .collect(Collectors.joining("\n")));
    }
  }

  private static String explain(Entry entry) {
    String name = entry.example().name();
    return switch (entry.outcome()) {
      case ENROLLED -> "Enrolled " + name + ".";
      case DOUBTFUL ->
          Text.format(
              "Enrolled %s, though its face is not much like the other pictures of %s. Check that it is the same person.",
              name, entry.example().label());
      case UNLIKE_ENROLLED ->
          Text.format(
              "Left out %s: its face is unlike the enrolled %s. If it is them, open it, select the face and update with label.",
              name, entry.example().label());
      case DISPUTED -> "Left out " + name + ": its label shows several people.";
      case BYSTANDER -> "Left out another face in " + name + ".";
      case SOMEONE_ELSE ->
          "Left out "
              + name
              + ": its face is unlike the other pictures of "
              + entry.example().label()
              + ".";
      case AMBIGUOUS ->
          "Left out " + name + ": it is not clear which face is " + entry.example().label() + ".";
    };
  }
}
