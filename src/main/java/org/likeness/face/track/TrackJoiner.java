package org.likeness.face.track;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.likeness.face.identify.FaceCalibration;
import org.likeness.face.identify.FaceCalibration.Tracking;
import org.likeness.face.identify.Identity;
import org.likeness.image.Track;

/**
 * The people of a sequence. It joins the runs that show one person, and hands out their tracks.
 *
 * <p>Splitting a person costs a row in a table, but joining two lets a stranger pass with a member.
 * So the cosine that joins is one that even people who look alike hardly reach.
 */
final class TrackJoiner {
  private static final Tracking COSINES = FaceCalibration.DLIB.tracking();
  private static final int SEVERAL_FRAMES = 3;

  /** Beyond these bounds, whoever has been away longest is finished, and is new on returning. */
  private static final int MOST_PEOPLE = 64;

  private static final long MOST_BYTES = 32 << 20;
  private static final int ALWAYS_REMEMBERED = 4;

  private final Consumer<Track> finished;
  private final List<Person> people = new ArrayList<>();

  private record Person(GrowingTrack trail, Identity identity) {}

  TrackJoiner(Consumer<Track> finished) {
    this.finished = finished;
  }

  /** Joins a trail to the person whom it resembles most, or starts a new person. */
  void add(GrowingTrack trail, Identity identity) {
    place(new Person(trail, identity));
    while (isCrowded()) {
      Person longestAway = people.remove(0);
      finished.accept(longestAway.trail().finish(trails()));
    }
  }

  /** Finishes everyone, in order of appearance, and the larger face first within a frame. */
  void finish() {
    boolean joined;
    do {
      joined = joinStray();
    } while (joined);
    List<GrowingTrack> trails = trails();
    trails.stream()
        .sorted(
            Comparator.comparingInt((GrowingTrack trail) -> trail.first().frame())
                .thenComparingDouble(trail -> -trail.first().box().area()))
        .forEach(trail -> finished.accept(trail.finish(trails)));
  }

  private void place(Person person) {
    closest(person, COSINES.samePerson(), 1)
        .ifPresentOrElse(known -> join(known, person), () -> people.add(person));
  }

  /** Better known now, the person may turn out to be yet another who was seen earlier. */
  private void join(Person known, Person other) {
    people.remove(known);
    people.remove(other);
    known.trail().absorb(other.trail());
    place(new Person(known.trail(), known.identity().plus(other.identity())));
  }

  private boolean joinStray() {
    for (Person stray : people) {
      Optional<Person> known =
          stray.identity().filmed()
              ? Optional.empty()
              : closest(stray, COSINES.singlePicture(), SEVERAL_FRAMES);
      if (known.isPresent()) {
        join(known.get(), stray);
        return true;
      }
    }
    return false;
  }

  private Optional<Person> closest(Person person, double leastCosine, int leastFrames) {
    return people.stream()
        .filter(other -> other.trail().frames() >= leastFrames)
        .filter(other -> other.identity().cosine(person.identity()) >= leastCosine)
        .filter(other -> !other.trail().simultaneous(person.trail()))
        .max(Comparator.comparingDouble(other -> other.identity().cosine(person.identity())));
  }

  private boolean isCrowded() {
    long bytes = people.stream().mapToLong(person -> person.trail().bytes()).sum();
    return people.size() > (bytes > MOST_BYTES ? ALWAYS_REMEMBERED : MOST_PEOPLE);
  }

  private List<GrowingTrack> trails() {
    return people.stream().map(Person::trail).toList();
  }
}
