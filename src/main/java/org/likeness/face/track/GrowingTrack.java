package org.likeness.face.track;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.likeness.face.detect.FrameStorage;
import org.likeness.face.identify.Liveness;
import org.likeness.image.Box;
import org.likeness.image.Chip;
import org.likeness.image.Cropper;
import org.likeness.image.Sighting;
import org.likeness.image.Track;

/** Where one person has been seen so far, with chips that thin out as the track grows. */
final class GrowingTrack {
  /** Chips kept for each one wanted, so that the final choice can be evenly spaced. */
  private static final int SPARE = 2;

  /** The longest absence, in frames, over which the box is carried on. */
  private static final int LONGEST_GAP = 25;

  private final int mostChips;
  private final List<Sighting> path = new ArrayList<>();
  private List<Chip> chips = new ArrayList<>();
  private int sinceChip;
  private double liveFrames;

  GrowingTrack(int mostChips) {
    this.mostChips = mostChips;
  }

  /**
   * Extends the track.
   *
   * @param live the chance that this frame shows a live face
   * @param chip is asked only if this frame's is to be kept
   */
  void add(Sighting place, double live, Supplier<Chip> chip) {
    liveFrames += live;
    path.add(place);
    if (++sinceChip >= path.size() / (SPARE * (long) mostChips)) {
      sinceChip = 0;
      chips.add(chip.get());
      thin();
    }
  }

  /** Takes in another track of the same person, which must not be {@link #simultaneous}. */
  void merge(GrowingTrack other) {
    liveFrames += other.liveFrames;
    path.addAll(other.path);
    path.sort(Comparator.comparingInt(Sighting::frame));
    chips.addAll(other.chips);
    chips.sort(Comparator.comparingInt(chip -> chip.place().frame()));
    thin();
  }

  /** Whether some frame shows both, which makes them two people. */
  boolean simultaneous(GrowingTrack other) {
    if (other.path.size() < path.size()) {
      return other.simultaneous(this);
    }
    return path.stream().anyMatch(place -> other.indexOf(place.frame()) >= 0);
  }

  int frames() {
    return path.size();
  }

  Sighting first() {
    return path.get(0);
  }

  /** Roughly the memory that the chips take. */
  long bytes() {
    return FrameStorage.memory(chips.get(0).picture()) * chips.size();
  }

  /** The track, with short gaps filled unless one of {@code others} was in that place. */
  Track finish(List<GrowingTrack> others) {
    List<Sighting> filled = new ArrayList<>(List.of(first()));
    for (int i = 1; i < path.size(); i++) {
      List<Sighting> gap = between(path.get(i - 1), path.get(i));
      if (gap.stream().noneMatch(place -> others.stream().anyMatch(it -> it.occupies(place)))) {
        filled.addAll(gap);
      }
      filled.add(path.get(i));
    }
    boolean spoof = liveFrames < Liveness.LEAST_CHANCE * path.size();
    return new Track(List.copyOf(filled), List.copyOf(evenlySpaced(mostChips)), null, spoof);
  }

  /** The box that lies the given share of the way from one box to another. */
  static Box between(Box from, Box to, double share) {
    return new Box(
        from.x() + share * (to.x() - from.x()),
        from.y() + share * (to.y() - from.y()),
        from.width() + share * (to.width() - from.width()),
        from.height() + share * (to.height() - from.height()));
  }

  private static List<Sighting> between(Sighting from, Sighting to) {
    int steps = to.frame() - from.frame();
    if (steps > LONGEST_GAP + 1 || from.box().overlap(to.box()) == 0) {
      return List.of();
    }
    return IntStream.range(1, steps)
        .mapToObj(
            i -> new Sighting(from.frame() + i, between(from.box(), to.box(), (double) i / steps)))
        .toList();
  }

  private boolean occupies(Sighting place) {
    int index = indexOf(place.frame());
    return index >= 0 && path.get(index).box().overlap(place.box()) > 0;
  }

  private void thin() {
    if (chips.size() > 2L * SPARE * mostChips) {
      chips = evenlySpaced(SPARE * mostChips);
    }
  }

  /** For each of {@code most} even steps along the path, the nearest chip that is still free. */
  private List<Chip> evenlySpaced(int most) {
    if (chips.size() <= most) {
      return chips;
    }
    List<Chip> chosen = new ArrayList<>();
    int next = 0;
    for (int step : Cropper.evenlySpaced(path.size(), most)) {
      int lastFree = chips.size() - (most - chosen.size());
      while (next < lastFree && distance(next + 1, step) < distance(next, step)) {
        next++;
      }
      chosen.add(chips.get(next++));
    }
    return chosen;
  }

  private int distance(int chip, int step) {
    return Math.abs(indexOf(chips.get(chip).place().frame()) - step);
  }

  private int indexOf(int frame) {
    Sighting key = new Sighting(frame, first().box());
    return Collections.binarySearch(path, key, Comparator.comparingInt(Sighting::frame));
  }
}
