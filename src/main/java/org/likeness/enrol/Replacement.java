package org.likeness.enrol;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.enrol.Enrolment.Entry;
import org.likeness.image.Sighting;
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

  /** What stays of a sequence: nothing if it is added again, else the frames not corrected. */
  public Optional<Enrolled> remainder(Enrolled old) {
    if (successor(old).filter(Entry::isEnrolled).isPresent()) {
      return Optional.empty();
    }
    BitSet corrected = correctedFrames(old);
    return corrected.cardinality() == old.description().length()
        ? Optional.empty()
        : Optional.of(corrected.isEmpty() ? old : old.without(corrected));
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
                    entry.example().label()))
        .or(
            () ->
                Optional.of(correctedFrames(old).cardinality())
                    .filter(frames -> frames > 0)
                    .map(
                        frames ->
                            Text.format(
                                "Took %s out of %s.", Text.count(frames, "frame"), old.mention())));
  }

  private Optional<Entry> successor(Enrolled old) {
    return Optional.ofNullable(byFrames.get(Fingerprint.of(old.description())))
        .or(
            () ->
                corrections.stream()
                    .filter(entry -> corrects(entry, old) && isAboutAll(entry, old))
                    .findFirst());
  }

  /** A face is one person throughout, but a cell may be in another state in each frame. */
  private boolean isAboutAll(Entry entry, Enrolled old) {
    return !rules.equals(EnrolmentRules.EVERYTHING)
        || 2 * KeptPlaces.during(old.places(), entry.subject().path()).size()
            > old.description().length();
  }

  /** The frames of a sequence that show the same as a correction, or its place at its time. */
  private BitSet correctedFrames(Enrolled old) {
    BitSet corrected = new BitSet();
    int length = old.description().length();
    List<Entry> others =
        corrections.stream()
            .filter(
                entry ->
                    length > 1
                        && !entry.example().label().equals(old.label())
                        && isSameSource(entry, old))
            .toList();
    List<FloatBuffer> frames =
        others.isEmpty() ? List.of() : Fingerprint.of(old.description()).frames();
    for (Entry entry : others) {
      List<Sighting> path = entry.subject().path();
      List<FloatBuffer> pictures = Fingerprint.of(entry.subject().description()).frames();
      int[] same =
          IntStream.range(0, length).filter(i -> pictures.contains(frames.get(i))).toArray();
      if (same.length > 0 && same.length <= path.size()) {
        Arrays.stream(same).forEach(corrected::set);
      } else if (KeptPlaces.coincide(old.places(), path)) {
        KeptPlaces.takenAt(old.places(), length, path).forEach(corrected::set);
      }
    }
    return corrected;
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
}
