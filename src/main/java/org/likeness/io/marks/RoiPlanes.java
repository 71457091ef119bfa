package org.likeness.io.marks;

import ij.gui.Roi;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

  /**
   * Reads the channel that most of the ROIs are on, unless the user named one. The first is where
   * ImageJ starts, so ROIs on it are no reason to give up colour.
   */
  static Traversal onChannelOf(Traversal usual, List<MarkedRoi> rois) {
    if (usual.channel() != 0 || usual.axis() == Axis.C) {
      return usual;
    }
    return rois.stream()
        .map(roi -> RoiMarks.plane(roi.roi(), usual.shape()).c())
        .filter(channel -> channel > 0 && channel <= usual.shape().channels())
        .collect(Collectors.groupingBy(channel -> channel, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Comparator.comparingLong(Map.Entry::getValue))
        .map(Map.Entry::getKey)
        .filter(channel -> channel > 1)
        .map(usual::onChannel)
        .orElse(usual);
  }

  /** The {@link #lines} to learn from, on the ROIs' channel. The log says where they differ. */
  public static Map<Traversal, List<MarkedRoi>> linesToLearn(
      Traversal usual, List<MarkedRoi> rois, Task task) {
    Map<Traversal, List<MarkedRoi>> lines = lines(onChannelOf(usual, rois), rois);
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
