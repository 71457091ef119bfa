package org.likeness.io.marks;

import ij.gui.Roi;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.likeness.image.Axis;
import org.likeness.image.Hyperstack;
import org.likeness.image.StackPosition;
import org.likeness.image.Traversal;
import org.likeness.task.Task;

/** Leads the reading of a hyperstack through the planes on which ROIs were drawn. */
public final class RoiPlanes {
  private RoiPlanes() {}

  /** The sequence along the same axis that runs through the slice and time point of a ROI. */
  static Traversal through(Traversal usual, Roi roi) {
    Hyperstack shape = usual.shape();
    StackPosition plane = RoiMarks.plane(roi, shape);
    int z = plane.z() > 0 ? Math.min(plane.z(), shape.slices()) : usual.through().z();
    int t = plane.t() > 0 ? Math.min(plane.t(), shape.frames()) : usual.through().t();
    return usual.through(
        shape.at(1, usual.axis() == Axis.Z ? 1 : z, usual.axis() == Axis.T ? 1 : t));
  }

  /** The ROIs, by the sequence that runs through their plane. */
  static Map<Traversal, List<MarkedRoi>> lines(Traversal usual, List<MarkedRoi> rois) {
    Map<Traversal, List<MarkedRoi>> lines = new LinkedHashMap<>();
    for (MarkedRoi roi : rois) {
      lines.computeIfAbsent(through(usual, roi.roi()), line -> new ArrayList<>()).add(roi);
    }
    return lines;
  }

  /** The ROIs through whose plane a sequence runs. */
  public static List<MarkedRoi> on(Traversal line, List<MarkedRoi> rois) {
    return rois.stream()
        .filter(roi -> through(line, roi.roi()).position(0).equals(line.position(0)))
        .toList();
  }

  /** The {@link #lines} to learn from. The log says where they differ. */
  public static Map<Traversal, List<MarkedRoi>> linesToLearn(
      Traversal usual, List<MarkedRoi> rois, Task task) {
    Map<Traversal, List<MarkedRoi>> lines = lines(usual, rois);
    if (lines.keySet().stream().anyMatch(line -> !line.planes().equals(usual.planes()))) {
      task.note(
          "Following the ROIs, "
              + usual.name()
              + " is read "
              + lines.keySet().stream().map(Traversal::planes).collect(Collectors.joining("; "))
              + ".");
    }
    return lines;
  }
}
