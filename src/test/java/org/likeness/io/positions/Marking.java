package org.likeness.io.positions;

import java.nio.file.Path;
import java.util.List;
import org.likeness.image.Box;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.task.Task;

/** Reads the marks of a file or a folder as the commands do. */
final class Marking {
  private Marking() {}

  static List<FileSource> sources(Path input, Object positions) {
    return Inputs.probes(
        input, false, new InputOptions("", "", null, 0, positions.toString()), Task.silent());
  }

  static List<MarkedRoi> rois(Path input, Object positions) {
    return sources(input, positions).stream().flatMap(source -> source.rois().stream()).toList();
  }

  static List<Box> boxes(Path input, Object positions) {
    return rois(input, positions).stream().map(roi -> roi.mark().box()).toList();
  }
}
