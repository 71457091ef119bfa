package org.likeness.face.track;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.face.detect.Effort;
import org.likeness.face.detect.Face;
import org.likeness.face.detect.FaceEstimate;
import org.likeness.face.detect.FaceFinder;
import org.likeness.face.detect.Pyramid;
import org.likeness.image.Box;
import org.likeness.image.Chip;
import org.likeness.image.Point;
import org.likeness.image.Sighting;
import org.likeness.image.Track;
import org.likeness.task.Task;

/** Follows whoever shows in one marked place: one track a person, and none where nobody does. */
final class MarkedTracker {
  /** How much of its surroundings is searched with a marked box. */
  private static final double MARK_WIDENING = 1.5;

  /** In so many searches, one also looks for faces that are turned. */
  private static final int THOROUGH_INTERVAL = 12;

  private final FaceTracking tracking;
  private final int mostChips;
  private final Task task;
  private final Map<Integer, Box> marked = new HashMap<>();
  private final List<Track> tracks = new ArrayList<>();
  private final TrackJoiner joiner;
  private @Nullable Tracklet tracklet;
  private int searches;

  MarkedTracker(List<Sighting> path, FaceTracking tracking, int mostChips, Task task) {
    path.forEach(place -> marked.put(place.frame(), place.box()));
    this.tracking = tracking;
    this.mostChips = mostChips;
    this.task = task;
    this.joiner = new TrackJoiner(tracking.network(), tracks::add);
  }

  /** The face in a marked box, or the one that a marked point lies on. */
  static Optional<Face> faceAt(Pyramid pyramid, Box box, Effort effort, Task task) {
    FaceEstimate place = poseOf(box);
    List<Face> faces =
        box.area() == 0
            ? FaceFinder.findAll(pyramid, effort, task)
            : FaceFinder.findIn(
                pyramid,
                new FaceEstimate(place.centre(), MARK_WIDENING * place.side(), 0),
                effort,
                task);
    return faces.stream()
        .filter(face -> face.pose().coincides(place))
        .max(Comparator.comparingDouble(face -> face.pose().box().overlap(place.box())));
  }

  /** Takes the next frame in which the place is marked. */
  void step(Sighting place, Pyramid pyramid) {
    if (tracklet != null) {
      Observation next = tracklet.follow(place.frame(), pyramid);
      if (FaceFinder.isStillThere(pyramid, next.face())
          && next.face().pose().coincides(poseOf(place.box()))
          && tracklet.extend(next)) {
        return;
      }
    }
    Effort effort =
        tracklet != null || searches++ % THOROUGH_INTERVAL == 0 ? Effort.THOROUGH : Effort.QUICK;
    Observation found =
        faceAt(pyramid, place.box(), effort, task)
            .map(face -> new Observation(place.frame(), pyramid, face))
            .orElse(null);
    if (found == null || tracklet == null || !tracklet.extend(found)) {
      endTracklet();
      tracklet = found == null ? null : new Tracklet(found, tracking, mostChips);
    }
  }

  /** The tracks, in the boxes that the user marked. */
  List<Track> finish() {
    endTracklet();
    joiner.finish();
    return tracks.stream()
        .map(
            track ->
                new Track(
                    track.path().stream()
                        .filter(place -> marked.containsKey(place.frame()))
                        .map(this::asMarked)
                        .toList(),
                    track.chips().stream()
                        .map(
                            chip ->
                                new Chip(asMarked(chip.place()), chip.picture(), chip.quality()))
                        .toList(),
                    null,
                    track.spoof()))
        .toList();
  }

  private void endTracklet() {
    if (tracklet != null) {
      tracklet.end(joiner);
    }
  }

  /** A point gives way to the box of its face. */
  private Sighting asMarked(Sighting found) {
    Box box = Objects.requireNonNull(marked.get(found.frame()));
    return box.area() > 0 ? new Sighting(found.frame(), box) : found;
  }

  private static FaceEstimate poseOf(Box box) {
    return new FaceEstimate(
        new Point(box.centreX(), box.centreY()),
        Math.max(1, Math.max(box.width(), box.height())),
        0);
  }
}
