package org.likeness.enrol;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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
    int first = kept.get(0).frame();
    int last = kept.get(kept.size() - 1).frame();
    List<Sighting> shared =
        path.stream().filter(place -> place.frame() >= first && place.frame() <= last).toList();
    long alike =
        shared.stream()
            .filter(place -> nearestInTime(kept, place).box().overlap(place.box()) >= SAME_PLACE)
            .count();
    return 2 * alike > shared.size();
  }

  private static Sighting nearestInTime(List<Sighting> kept, Sighting place) {
    return Collections.min(
        kept, Comparator.comparingInt(each -> Math.abs(each.frame() - place.frame())));
  }
}
