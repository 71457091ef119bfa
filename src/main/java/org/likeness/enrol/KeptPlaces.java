package org.likeness.enrol;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Cropper;
import org.likeness.image.Sighting;

/** Where an enrolled sequence was in its source, so that a correction can find it again. */
final class KeptPlaces {
  private static final int MOST_KEPT = 8;

  /** The intersection over union from which two boxes are round one thing. */
  private static final double SAME_PLACE = 0.4;

  private KeptPlaces() {}

  /** A few evenly spaced places of a path, with its first and its last. */
  static List<Sighting> of(List<Sighting> path) {
    return Arrays.stream(Cropper.evenlySpaced(path.size(), MOST_KEPT)).mapToObj(path::get).toList();
  }

  /** Whether a path is mostly where the kept places say, over the frames that both span. */
  static boolean coincide(List<Sighting> kept, List<Sighting> path) {
    if (kept.isEmpty()) {
      return false;
    }
    List<Sighting> shared = during(kept, path);
    long alike =
        shared.stream()
            .filter(place -> nearestInTime(kept, place).box().overlap(place.box()) >= SAME_PLACE)
            .count();
    return 2 * alike > shared.size();
  }

  /** The part of a path that lies between the first and the last of the kept places. */
  static List<Sighting> during(List<Sighting> kept, List<Sighting> path) {
    int first = kept.get(0).frame();
    int last = kept.get(kept.size() - 1).frame();
    return path.stream().filter(place -> place.frame() >= first && place.frame() <= last).toList();
  }

  /**
   * Which of a sequence's {@code length} frames were taken at the times of a path. A sequence with
   * more frames than kept places is taken to have had no gaps.
   */
  static IntStream takenAt(List<Sighting> kept, int length, List<Sighting> path) {
    int first = kept.get(0).frame();
    int[] times =
        kept.size() == length
            ? kept.stream().mapToInt(Sighting::frame).toArray()
            : Arrays.stream(
                    Cropper.evenlySpaced(kept.get(kept.size() - 1).frame() - first + 1, length))
                .map(step -> first + step)
                .toArray();
    return IntStream.range(0, times.length)
        .filter(i -> path.stream().anyMatch(place -> place.frame() == times[i]));
  }

  private static Sighting nearestInTime(List<Sighting> kept, Sighting place) {
    return Collections.min(
        kept, Comparator.comparingInt(each -> Math.abs(each.frame() - place.frame())));
  }
}
