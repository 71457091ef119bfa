package org.likeness.enrol;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.enrol.Enrolment.Entry;
import org.likeness.sequence.FrameSet;
import org.likeness.task.Text;

/** Finds the sequences of a model that an update adds again, and says what becomes of them. */
public final class Replacement {
  private final EnrolmentRules rules;
  private final List<Entry> corrections;
  private final Set<String> names;
  private final Map<Fingerprint, Entry> byFrames = new HashMap<>();

  public Replacement(
      List<Enrolled> kept, Enrolment added, EnrolmentRules rules, boolean correction) {
    this.rules = rules;
    this.names = kept.stream().map(Enrolled::name).collect(Collectors.toSet());
    this.corrections =
        correction ? added.entries().stream().filter(Entry::isEnrolled).toList() : List.of();
    for (Entry entry : added.entries()) {
      byFrames.merge(
          Fingerprint.of(entry.subject().description()),
          entry,
          (earlier, later) -> earlier.isEnrolled() ? earlier : later);
    }
  }

  public boolean replaces(Enrolled old) {
    return successor(old).filter(Entry::isEnrolled).isPresent();
  }

  /** In words, where the sequence was added under another label. */
  public Optional<String> change(Enrolled old) {
    return successor(old)
        .filter(entry -> !entry.example().label().equals(old.label()))
        .filter(entry -> entry.outcome() != Enrolment.Outcome.BYSTANDER)
        .map(
            entry ->
                Text.format(
                    entry.isEnrolled()
                        ? "Moved an example in %s from %s to %s."
                        : "%s stays under %s, and was not moved to %s.",
                    old.name(),
                    old.label(),
                    entry.example().label()));
  }

  private Optional<Entry> successor(Enrolled old) {
    return Optional.ofNullable(byFrames.get(Fingerprint.of(old.description())))
        .or(() -> corrections.stream().filter(entry -> corrects(entry, old)).findFirst());
  }

  private boolean corrects(Entry entry, Enrolled old) {
    return !entry.example().label().equals(old.label())
        && KeptPlaces.coincide(old.places(), entry.subject().path())
        && isSameSource(entry, old);
  }

  /** An open image is named without its folder, so its name may fit several files. */
  private boolean isSameSource(Entry entry, Enrolled old) {
    String name = entry.example().name();
    return endAlike(old.name(), name)
        && rules
            .areOnePicture(old.description(), entry.subject().description())
            .orElseGet(
                () ->
                    old.name().equals(name)
                        || names.stream().filter(other -> endAlike(other, name)).count() == 1);
  }

  private static boolean endAlike(String one, String other) {
    String first = "/" + one.replace('\\', '/');
    String second = "/" + other.replace('\\', '/');
    return first.endsWith(second) || second.endsWith(first);
  }

  /** Equal for sequences of the same frames, whatever they are called. */
  private record Fingerprint(List<FloatBuffer> frames) {
    static Fingerprint of(Description sequence) {
      FrameSet view = sequence.firstView();
      return new Fingerprint(
          IntStream.range(0, view.length())
              .mapToObj(i -> FloatBuffer.wrap(view.rawFrame(i)))
              .toList());
    }
  }
}
