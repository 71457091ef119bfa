package org.likeness.face.track;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Detector;
import org.likeness.face.detect.Effort;
import org.likeness.face.detect.FaceFinder;
import org.likeness.face.detect.Mesh;
import org.likeness.face.detect.Pyramid;
import org.likeness.image.Chip;
import org.likeness.image.Cropper;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.image.Track;
import org.likeness.task.Task;

/** Finds the faces of a picture, stack or video, and gives one track of aligned chips a person. */
public final class FaceCropper implements Cropper {
  private static final AtomicBoolean COLD = new AtomicBoolean(true);

  private final FaceTracking tracking;

  public FaceCropper(FaceTracking tracking) {
    this.tracking = tracking;
  }

  public FaceCropper(Size size, Alignment alignment) {
    this(new FaceTracking(size, alignment));
  }

  /** Whether a frame clearly shows a face. It takes a few milliseconds. */
  public static boolean showsFace(Frame frame, Task task) {
    return !FaceFinder.findAll(Pyramid.of(frame), Effort.QUICK, task).isEmpty();
  }

  /** Whether a frame shows a face beyond the doubt that a search of many views has to allow for. */
  public static boolean showsSureFace(Frame frame, Effort effort, Task task) {
    return FaceFinder.findAll(Pyramid.of(frame), effort, task).stream()
        .anyMatch(FaceFinder::isSure);
  }

  /**
   * {@inheritDoc}
   *
   * <p>Tracks come in order of appearance, and the larger face first. In a long sequence of many
   * people, those who have been away longest may come earlier.
   */
  @Override
  public void crop(FrameSource source, int mostChips, Task task, Consumer<Track> finished) {
    if (task.threads() > 1 && COLD.getAndSet(false)) {
      warmUp(source, task);
    }
    try (FrameReader reader = source.open()) {
      if (reader.count() > 1) {
        new Tracker(tracking, mostChips, task).follow(reader, finished);
        return;
      }
      for (Observation seen :
          LookAhead.search(0, Pyramid.of(reader.read(0)), Effort.THOROUGH, task)) {
        Sighting place = seen.place(seen.face().pose().box());
        GrowingTrack track = new GrowingTrack(1);
        seen.addTo(track, place, tracking);
        finished.accept(track.finish(List.of()));
      }
    }
  }

  /**
   * The aligned chip of the face that a user marked, or nothing if none is found there. The chip
   * keeps {@code marked} as its place. A point marks the face that it lies on.
   */
  public Optional<Chip> cutMarked(Frame frame, Sighting marked, Task task) {
    Pyramid pyramid = Pyramid.of(frame);
    return MarkedTracker.faceAt(pyramid, marked.box(), Effort.QUICK, task)
        .map(
            face ->
                new Observation(marked.frame(), pyramid, face).chip(tracking.framing(), marked));
  }

  /** Starting the decoder and loading the networks take most of the time of a first picture. */
  private void warmUp(FrameSource source, Task task) {
    task.together(
        () -> source.open().close(),
        () -> {
          Detector.FAR.load();
          Mesh.load();
        },
        () -> {
          if (tracking.framing().equals(tracking.network().framing())) {
            tracking.network().load();
          }
        });
  }
}
