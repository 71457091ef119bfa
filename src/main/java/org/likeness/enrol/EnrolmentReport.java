package org.likeness.enrol;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.enrol.Enrolment.Entry;
import org.likeness.enrol.Enrolment.Outcome;
import org.likeness.task.Text;

/** Tells the user what an enrolment left out, and what to do about it. */
final class EnrolmentReport {
  private static final int LISTED = 20;
  private static final String OVERRULE = "give each picture to update, with add and label";

  private EnrolmentReport() {}

  /** Labels that got nothing come first, and are all named however many they are. */
  static List<String> of(Enrolment enrolment) {
    Set<String> unsettled = enrolment.unsettled();
    Map<String, List<String>> disputed =
        enrolment.entries().stream()
            .filter(entry -> entry.outcome() == Outcome.DISPUTED)
            .map(Entry::example)
            .collect(
                Collectors.groupingBy(
                    DescribedExample::label,
                    Collectors.mapping(DescribedExample::name, Collectors.toList())));
    Stream<String> labels =
        unsettled.stream().map(label -> explain(label, disputed.getOrDefault(label, List.of())));
    List<String> pictures =
        Stream.concat(
                enrolment.empty().stream()
                    .map(example -> "Left out " + example.name() + ": no face was found."),
                enrolment.entries().stream()
                    .sorted(Comparator.comparingInt(EnrolmentReport::rank))
                    .flatMap(EnrolmentReport::explain))
            .distinct()
            .toList();
    Stream<String> rest =
        pictures.size() > LISTED
            ? Stream.of((pictures.size() - LISTED) + " more were left out or are in doubt.")
            : Stream.of();
    return Stream.of(labels, pictures.stream().limit(LISTED), rest).flatMap(all -> all).toList();
  }

  /** Bystanders matter least: no picture is lost with them. */
  private static int rank(Entry entry) {
    return entry.outcome() == Outcome.BYSTANDER ? 2 : entry.isEnrolled() ? 1 : 0;
  }

  private static String explain(String label, List<String> disputed) {
    return disputed.isEmpty()
        ? Text.format("Nothing was enrolled for %s: no picture could be used.", label)
        : Text.format(
            "Left out the label %s: its pictures (%s) seem to show different people, and nobody is in most of them. Remove those of others; or, if all are %1$s, %s.",
            label, Text.some(disputed), OVERRULE);
  }

  private static Stream<String> explain(Entry entry) {
    String name = entry.example().name();
    String label = entry.example().label();
    return Stream.ofNullable(
        switch (entry.outcome()) {
          case ENROLLED, DISPUTED -> null;
          case DOUBTFUL ->
              Text.format(
                  "Enrolled %s, though its face is not much like the other pictures of %s. Check that it is the same person.",
                  name, label);
          case UNLIKE_ENROLLED ->
              Text.format(
                  "Left out %s: its face is unlike the enrolled %s. If it is them, %s.",
                  name, label, OVERRULE);
          case BYSTANDER -> "Left out another face in " + name + ".";
          case SOMEONE_ELSE ->
              Text.format("Left out %s: its face is unlike the other pictures of %s.", name, label);
          case AMBIGUOUS ->
              Text.format(
                  "Left out %s: it shows several faces, and nothing tells which is %s. Add a picture of them alone, or mark their face and give positions.",
                  name, label);
          case FLAWED ->
              Text.format(
                  "Left out %s: its face is %s, which would let strangers in. Use a clearer picture.",
                  name, Objects.requireNonNull(entry.subject().flaw()).words());
        });
  }
}
