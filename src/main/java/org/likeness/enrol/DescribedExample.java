package org.likeness.enrol;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A labelled source with everything that was found in it.
 *
 * @param subjects none where no face was found; several where there are bystanders or marks
 */
public record DescribedExample(String label, String session, String name, List<Subject> subjects) {
  /** The subject that fills most of the source, chosen without regard to the label. */
  public Optional<Subject> mainSubject() {
    return subjects.stream().max(Comparator.comparingDouble(Subject::prominence));
  }
}
