package org.likeness.enrol;

import java.util.List;
import java.util.Optional;
import org.likeness.descriptor.Description;
import org.likeness.enrol.Enrolment.Entry;
import org.likeness.enrol.Enrolment.Outcome;

/** Which of the things that were found in a label's examples are learned. */
public interface EnrolmentRules {
  /** Learns all of them. */
  EnrolmentRules EVERYTHING =
      (examples, known, vouched) ->
          examples.stream()
              .flatMap(
                  example ->
                      example.subjects().stream()
                          .map(subject -> new Entry(example, subject, Outcome.ENROLLED)))
              .toList();

  /**
   * What becomes of each subject of one label's examples, none of which is empty.
   *
   * @param known the sequences that the label already has
   * @param vouched whether the user named these very subjects, and is taken at their word
   */
  List<Entry> choose(List<DescribedExample> examples, List<Enrolled> known, boolean vouched);

  /** Whether two cut-outs are of the very same picture; empty where only their names can tell. */
  default Optional<Boolean> areOnePicture(Description one, Description other) {
    return Optional.empty();
  }
}
