package org.likeness.face.track;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.likeness.face.identify.FaceCalibration.Tracking;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Track;
import org.likeness.sequence.MeanDirection;

/**
 * The people of a sequence. It joins the tracklets that show one person, and hands out their
 * tracks.
 *
 * <p>Splitting a person costs a row in a table, but joining two lets a stranger pass with a member.
 * So the cosine that joins is one that even people who look alike hardly reach.
 */
final class TrackJoiner {

  /** Fewer frames tell no more about a face than a still does. */
  private static final int SEVERAL_FRAMES = 3;

  /** Beyond these bounds, whoever has been away longest is finished, and is new on returning. */
  private static final int MOST_PEOPLE = 64;

  private static final long MOST_BYTES = 32 << 20;
  private static final int ALWAYS_REMEMBERED = 4;

  private final FaceNetwork network;
  private final Consumer<Track> finished;
  private final List<Person> people = new ArrayList<>();

  /** Someone is filmed who was followed from frame to frame, and not only seen in stills. */
  private record Person(GrowingTrack track, @Nullable MeanDirection identity, boolean filmed) {
    /** A face that has only been seen with a flaw resembles nobody. */
    double cosine(Person other) {
      return identity == null || other.identity == null ? -1 : identity.cosine(other.identity);
    }
  }

  TrackJoiner(FaceNetwork network, Consumer<Track> finished) {
    this.network = network;
    this.finished = finished;
  }

  /** Joins a track to the person whom it resembles most, or starts a new person. */
  void add(GrowingTrack track, @Nullable MeanDirection identity) {
    place(new Person(track, identity, track.frames() >= SEVERAL_FRAMES));
    while (holdsTooMuch()) {
      Person longestAway = people.remove(0);
      finished.accept(longestAway.track().finish(tracks()));
    }
  }

  /** Finishes everyone, in order of appearance, and the larger face first within a frame. */
  void finish() {
    boolean joined;
    do {
      joined = joinStill();
    } while (joined);
    List<GrowingTrack> tracks = tracks();
    tracks.stream()
        .sorted(
            Comparator.comparingInt((GrowingTrack track) -> track.first().frame())
                .thenComparingDouble(track -> -track.first().box().area()))
        .forEach(track -> finished.accept(track.finish(tracks)));
  }

  private void place(Person person) {
    closest(person, Tracking::samePerson, 1)
        .ifPresentOrElse(known -> join(known, person), () -> people.add(person));
  }

  /** Better known now, the person may turn out to be yet another who was seen earlier. */
  private void join(Person known, Person other) {
    people.remove(known);
    people.remove(other);
    known.track().merge(other.track());
    place(
        new Person(
            known.track(),
            requireNonNull(known.identity()).plus(requireNonNull(other.identity())),
            known.filmed() || other.filmed()));
  }

  private boolean joinStill() {
    for (Person still : people) {
      Optional<Person> known =
          still.filmed()
              ? Optional.empty()
              : closest(still, Tracking::singlePicture, SEVERAL_FRAMES);
      if (known.isPresent()) {
        join(known.get(), still);
        return true;
      }
    }
    return false;
  }

  private Optional<Person> closest(
      Person person, ToDoubleFunction<Tracking> limit, int leastFrames) {
    if (person.identity() == null) {
      return Optional.empty();
    }
    double leastCosine = limit.applyAsDouble(network.calibration(person.identity()).tracking());
    return people.stream()
        .filter(other -> other.track().frames() >= leastFrames)
        .filter(other -> other.cosine(person) >= leastCosine)
        .filter(other -> !other.track().simultaneous(person.track()))
        .max(Comparator.comparingDouble(other -> other.cosine(person)));
  }

  private boolean holdsTooMuch() {
    long bytes = people.stream().mapToLong(person -> person.track().bytes()).sum();
    return people.size() > (bytes > MOST_BYTES ? ALWAYS_REMEMBERED : MOST_PEOPLE);
  }

  private List<GrowingTrack> tracks() {
    return people.stream().map(Person::track).toList();
  }
}
