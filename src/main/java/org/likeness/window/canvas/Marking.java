package org.likeness.window.canvas;

import java.util.List;

/** What is drawn over the image, and what a click there does. */
public interface Marking {
  /** What to draw over a plane. */
  List<DrawnOutline> outlines(PlaneId place);

  /** The user clicked or dragged in the image. */
  void stroked(PlaneId place, Gesture gesture);

  /** The user went to another picture or plane. */
  void turnedTo(PlaneId place);
}
