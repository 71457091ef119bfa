package org.likeness.io.marks;

import java.util.List;
import org.likeness.image.FrameSource;
import org.likeness.image.Traversal;

/** A file or an open image, with the ROIs that are on it. */
public interface MarkedSource extends FrameSource {
  /** Its whole path, as far as that is known. */
  String location();

  Traversal traversal();

  List<MarkedRoi> rois();

  /** Another sequence through the same hyperstack. */
  FrameSource along(Traversal line);
}
