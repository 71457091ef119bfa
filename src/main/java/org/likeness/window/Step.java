package org.likeness.window;

import java.util.List;

/** One of the window's two stages: finding the objects, or labelling them. */
interface Step extends AutoCloseable {
  /** What to draw over a plane. */
  List<Figure> figures(Place place);

  /** The user clicked or dragged in the image. */
  void stroked(Place place, Gesture gesture);

  /** The user went to another picture or plane. */
  void turnedTo(Place place);

  /** Brings its panels up to date. */
  void refresh();

  /** What the user might do next, in a sentence. */
  String hint();

  boolean isBusy();

  @Override
  void close();
}
