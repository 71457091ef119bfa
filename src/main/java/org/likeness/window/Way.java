package org.likeness.window;

import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.likeness.window.find.Finder;
import org.likeness.window.find.Pictures;

/** One choice of where the objects come from, with its controls. */
interface Way {
  String title();

  JComponent controls();

  /** The finder as it is set; empty while something is missing. */
  Optional<Finder> finder();

  /** Whether it is offered for these pictures. It sets its controls to suit them. */
  boolean prepareFor(Pictures pictures);

  /** Whether there is a sign that this is what the user wants. */
  default boolean isLikely() {
    return false;
  }

  /** What to do while there is no finder, or it finds nothing. */
  String hint();

  /** The user clicked or dragged in the image. */
  default void stroked(Place place, Gesture gesture) {}

  /** What to draw in place of the finder's objects, where it knows better. */
  default Optional<List<Figure>> figures(Place place) {
    return Optional.empty();
  }

  default boolean isBusy() {
    return false;
  }

  default void close() {}
}
