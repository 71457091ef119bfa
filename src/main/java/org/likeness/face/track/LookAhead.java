package org.likeness.face.track;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.face.detect.Effort;
import org.likeness.face.detect.FaceFinder;
import org.likeness.face.detect.FrameStorage;
import org.likeness.face.detect.Pyramid;
import org.likeness.image.FrameReader;
import org.likeness.task.Task;

/** Reads ahead of the tracker, and searches the frames in which a new face may have appeared. */
final class LookAhead {
  /** Frames from one routine search to the next, and from one thorough one to the next. */
  private static final int SEARCH_INTERVAL = 12;

  private static final int THOROUGH_INTERVAL = 5 * SEARCH_INTERVAL;

  /** The shares of the picture whose change suggests a newcomer, and a cut. */
  private static final double LOCAL_CHANGE = 0.015;

  private static final double CUT = 0.3;

  private static final long BATCH_BYTES = 12 << 20;

  private final FrameReader reader;
  private final Task task;
  private @Nullable CoarseBrightness previous;
  private int next;

  /** A frame, and the faces in it if it was searched. */
  record Report(int frame, Pyramid pyramid, boolean searched, List<Observation> found) {}

  LookAhead(FrameReader reader, Task task) {
    this.reader = reader;
    this.task = task;
  }

  /** Searches one frame. */
  static List<Observation> search(int frame, Pyramid pyramid, Effort effort, Task task) {
    return FaceFinder.findAll(pyramid, effort, task).stream()
        .map(face -> new Observation(frame, pyramid, face))
        .toList();
  }

  /** The next few frames; none at the end. */
  List<Report> advance() {
    List<Supplier<Report>> jobs = new ArrayList<>();
    long bytes = 0;
    while (next < reader.count() && jobs.size() < SEARCH_INTERVAL && bytes < BATCH_BYTES) {
      task.checkCancelled();
      int index = next++;
      Pyramid pyramid = Pyramid.of(reader.read(index));
      bytes += FrameStorage.memory(pyramid.frame());
      CoarseBrightness brightness = CoarseBrightness.of(pyramid.frame());
      double change = previous == null ? 1 : brightness.changeSince(previous);
      previous = brightness;
      jobs.add(() -> report(index, pyramid, change));
    }
    return task.map("Searching for faces", jobs, Supplier::get);
  }

  private Report report(int index, Pyramid pyramid, double change) {
    if (change < LOCAL_CHANGE && index % SEARCH_INTERVAL != 0) {
      return new Report(index, pyramid, false, List.of());
    }
    boolean thorough = change >= CUT || index % THOROUGH_INTERVAL == 0;
    Effort effort = thorough ? Effort.THOROUGH : Effort.QUICK;
    return new Report(index, pyramid, true, search(index, pyramid, effort, task));
  }
}
