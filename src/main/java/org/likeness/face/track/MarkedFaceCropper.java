package org.likeness.face.track;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.likeness.face.detect.Pyramid;
import org.likeness.image.Box;
import org.likeness.image.Cropper;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.RegionCropper;
import org.likeness.image.Sighting;
import org.likeness.image.Track;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * Gives aligned chips of the faces in a source's marks, and of nothing else: to the face network,
 * all pictures that are no aligned face look alike.
 */
public final class MarkedFaceCropper implements Cropper {
  private final FaceTracking tracking;

  public MarkedFaceCropper(FaceTracking tracking) {
    this.tracking = tracking;
  }

  @Override
  public void crop(FrameSource source, int mostChips, Task task, Consumer<Track> finished) {
    record Step(MarkedTracker tracker, Sighting place) {}
    SortedMap<Integer, Step> starts = new TreeMap<>();
    SortedMap<Integer, List<Step>> byFrame = new TreeMap<>();
    try (FrameReader frames = source.open()) {
      for (Map.Entry<Integer, List<Sighting>> marked :
          RegionCropper.paths(source, frames.count(), box -> box).entrySet()) {
        List<Sighting> path = marked.getValue();
        MarkedTracker tracker = new MarkedTracker(path, tracking, mostChips, task);
        starts.put(marked.getKey(), new Step(tracker, path.get(0)));
        for (Sighting place : path) {
          byFrame
              .computeIfAbsent(place.frame(), frame -> new ArrayList<>())
              .add(new Step(tracker, place));
        }
      }
      for (Map.Entry<Integer, List<Step>> due : byFrame.entrySet()) {
        task.progress("Following faces", due.getKey(), frames.count());
        Pyramid pyramid = Pyramid.of(frames.read(due.getKey()));
        for (Step step : due.getValue()) {
          task.checkCancelled();
          RegionCropper.requireInside(source, pyramid.frame(), step.place().box());
          step.tracker().step(step.place(), pyramid);
        }
      }
    }
    starts.forEach(
        (mark, start) -> {
          List<Track> tracks = start.tracker().finish();
          tracks.forEach(
              track ->
                  finished.accept(new Track(track.path(), track.chips(), mark, track.spoof())));
          // Of a source's only mark, the caller says that it has no face.
          if (tracks.isEmpty() && starts.size() > 1) {
            Box box = start.place().box();
            task.note(
                Text.format(
                    "No face was found at %.0f, %.0f in %s.", box.x(), box.y(), source.name()));
          }
        });
  }
}
