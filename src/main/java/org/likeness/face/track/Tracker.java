package org.likeness.face.track;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.likeness.face.detect.Effort;
import org.likeness.face.detect.Face;
import org.likeness.face.detect.FaceFinder;
import org.likeness.face.track.LookAhead.Report;
import org.likeness.image.Box;
import org.likeness.image.FrameReader;
import org.likeness.image.Track;
import org.likeness.task.Task;

/** Follows the faces of one sequence. What it finds does not depend on the number of threads. */
final class Tracker {
  private static final String STAGE = "Following faces";

  private final FaceTracking tracking;
  private final int mostChips;
  private final Task task;
  private final List<Tracklet> ended = new ArrayList<>();
  private List<Tracklet> active = List.of();

  Tracker(FaceTracking tracking, int mostChips, Task task) {
    this.tracking = tracking;
    this.mostChips = mostChips;
    this.task = task;
  }

  /** Follows one batch of frames while the next is read and searched. */
  void follow(FrameReader reader, Consumer<Track> finished) {
    TrackJoiner joiner = new TrackJoiner(tracking.network(), finished);
    LookAhead lookAhead = new LookAhead(reader, task);
    AtomicReference<List<Report>> ahead = new AtomicReference<>(lookAhead.advance());
    while (!Objects.requireNonNull(ahead.get()).isEmpty()) {
      List<Report> batch = Objects.requireNonNull(ahead.get());
      task.together(() -> ahead.set(lookAhead.advance()), () -> batch.forEach(this::step));
      ended.forEach(tracklet -> tracklet.end(joiner));
      ended.clear();
      task.progress(STAGE, batch.get(batch.size() - 1).frame() + 1L, reader.count());
    }
    active.forEach(tracklet -> tracklet.end(joiner));
    joiner.finish();
  }

  private void step(Report report) {
    task.checkCancelled();
    List<Tracklet> waiting = new ArrayList<>(active);
    List<Tracklet> continued = new ArrayList<>();
    for (Observation seen : observe(report)) {
      Tracklet tracklet =
          takeContinued(waiting, seen).orElseGet(() -> new Tracklet(seen, tracking, mostChips));
      continued.add(tracklet);
    }
    ended.addAll(waiting);
    active = continued;
  }

  private static Optional<Tracklet> takeContinued(List<Tracklet> waiting, Observation seen) {
    for (int i = 0; i < waiting.size(); i++) {
      if (waiting.get(i).extend(seen)) {
        return Optional.of(waiting.remove(i));
      }
    }
    return Optional.empty();
  }

  /** The faces that were found, and those of the last frame that can be followed into this one. */
  private List<Observation> observe(Report report) {
    List<Observation> seen = new ArrayList<>(report.found());
    List<Observation> changed = new ArrayList<>();
    for (Tracklet tracklet : active) {
      if (isNew(tracklet.face(), seen)) {
        Observation next = tracklet.follow(report.frame(), report.pyramid());
        if (FaceFinder.isStillThere(report.pyramid(), next.face()) && tracklet.resembles(next)) {
          addIfNew(next, seen);
        } else {
          changed.add(next);
        }
      }
    }
    if (!changed.isEmpty() && !report.searched()) {
      LookAhead.search(report.frame(), report.pyramid(), Effort.QUICK, task)
          .forEach(found -> addIfNew(found, seen));
    }
    // The mesh is also sure of a face at the edge of its view, and then places it wrongly.
    for (Observation guess : changed) {
      Observation next = guess.refitted();
      Box box = next.face().pose().box();
      if (FaceFinder.hasSettled(guess.face().pose(), next.face())
          && FaceFinder.isStillThere(report.pyramid(), next.face())
          && seen.stream().allMatch(other -> other.face().pose().box().sharedArea(box) == 0)) {
        seen.add(next);
      }
    }
    return seen;
  }

  private static void addIfNew(Observation next, List<Observation> seen) {
    if (isNew(next.face(), seen)) {
      seen.add(next);
    }
  }

  private static boolean isNew(Face face, List<Observation> seen) {
    return seen.stream().noneMatch(other -> other.face().pose().coincides(face.pose()));
  }
}
