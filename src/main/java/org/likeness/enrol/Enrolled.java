package org.likeness.enrol;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.image.Sighting;
import org.likeness.task.Text;

/**
 * A training sequence as a recognizer keeps it, so that it can retrain without the pictures.
 *
 * @param places some of its places in its source, in order; empty where they are not known
 */
public record Enrolled(
    String label, String session, String name, Description description, List<Sighting> places) {
  /** The order of training, which must not depend on the order of enrolment. */
  static final Comparator<Enrolled> ORDER =
      Comparator.comparing(Enrolled::label, Text.NATURAL_ORDER)
          .thenComparing(Enrolled::name, Text.NATURAL_ORDER);

  /** What the log calls it. The ROIs of one image share their name. */
  public String mention() {
    return name.contains(label) ? name : "one " + label + " of " + name;
  }

  /** This sequence without some of its frames. At least one must stay. */
  Enrolled without(BitSet frames) {
    int[] kept = IntStream.range(0, description.length()).filter(i -> !frames.get(i)).toArray();
    return new Enrolled(
        label,
        session,
        name,
        description.keeping(kept),
        places.size() == description.length()
            ? Arrays.stream(kept).mapToObj(places::get).toList()
            : places);
  }

  /** A sequence whose places are not known. */
  public Enrolled(String label, String session, String name, Description description) {
    this(label, session, name, description, List.of());
  }
}
