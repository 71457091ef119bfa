package org.likeness.io.marks;

import java.util.List;
import java.util.Map;
import org.likeness.image.FrameSource;
import org.likeness.image.Traversal;
import org.likeness.io.ImageSource;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

/** The objects that are marked on an image, with the classes that their ROIs name. */
public record MarkedObjects(ImageSource source, List<MarkedRoi> rois) {
  /** The ROIs on one sequence of an image. Only a stack with both Z and T has several. */
  public record Line(ImageSource source, List<MarkedRoi> rois) {
    /** The sequence with these ROIs as its marks. */
    public FrameSource marked() {
      return source.withMarks(rois.stream().map(MarkedRoi::mark).toList());
    }
  }

  /** The objects of the source's own ROIs, of which there must be one. */
  public static MarkedObjects of(ImageSource source) {
    return new MarkedObjects(source, roisOf(source));
  }

  /** A source's ROIs, of which there must be one. */
  public static List<MarkedRoi> roisOf(MarkedSource source) {
    List<MarkedRoi> rois = source.rois();
    if (rois.isEmpty()) {
      throw new LikenessException(
          source.name()
              + " has no marked objects. Add ROIs to the ROI Manager or the overlay, or give positions. For whole pictures, give labelled folders to train, and crop=none to recognise.");
    }
    return rois;
  }

  /** The ROIs, by the sequence that runs through their plane. */
  public List<Line> lines() {
    return lines(RoiPlanes.lines(source.traversal(), rois));
  }

  /** As {@link #lines()}, with a note where the ROIs lead off the usual planes. */
  public List<Line> linesToLearn(Task task) {
    return lines(RoiPlanes.linesToLearn(source.traversal(), rois, task));
  }

  private List<Line> lines(Map<Traversal, List<MarkedRoi>> byLine) {
    return byLine.entrySet().stream()
        .map(line -> new Line(source.along(line.getKey()), line.getValue()))
        .toList();
  }
}
