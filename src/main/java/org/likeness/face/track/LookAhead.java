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

  /** The shares of the picture whose change suggests a newcomer, and a new scene. */
  private static final double LOCAL_CHANGE = 0.015;

  private static final double CUT = 0.3;

  private static final long BATCH_BYTES = 12 << 20;

  private final FrameReader reader;
  private final Task task;
  private @Nullable CoarseBrightness previous;
  private int next;

  /** A frame, and the faces in it if it was searched. */
  record Report(int frame, Pyramid scene, boolean searched, List<Observation> found) {}

  LookAhead(FrameReader reader, Task task) {
    this.reader = reader;
    this.task = task;
  }

  /** Searches one frame. */
  static List<Observation> search(int frame, Pyramid scene, Effort effort, Task task) {
    return FaceFinder.findAll(scene, effort, task).stream()
        .map(face -> new Observation(frame, scene, face))
        .toList();
  }

  /** The next few frames; none at the end. */
  List<Report> advance() {
    List<Supplier<Report>> jobs = new ArrayList<>();
    long bytes = 0;
    while (next < reader.count() && jobs.size() < SEARCH_INTERVAL && bytes < BATCH_BYTES) {
      task.checkCancelled();
      int index = next++;
      Pyramid scene = Pyramid.of(reader.read(index));
      bytes += FrameStorage.memory(scene.frame());
      CoarseBrightness glance = CoarseBrightness.of(scene.frame());
      double change = previous == null ? 1 : glance.changeSince(previous);
      previous = glance;
      jobs.add(() -> report(index, scene, change));
    }
    return task.map("Searching for faces", jobs, Supplier::get);
  }

  private Report report(int index, Pyramid scene, double change) {
    if (change < LOCAL_CHANGE && index % SEARCH_INTERVAL != 0) {
      return new Report(index, scene, false, List.of());
    }
    boolean thorough = change >= CUT || index % THOROUGH_INTERVAL == 0;
    Effort effort = thorough ? Effort.THOROUGH : Effort.QUICK;
    return new Report(index, scene, true, search(index, scene, effort, task));
  }
}
