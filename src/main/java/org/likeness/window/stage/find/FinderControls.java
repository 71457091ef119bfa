package org.likeness.window.stage.find;

import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.likeness.window.canvas.DrawnOutline;
import org.likeness.window.canvas.Gesture;
import org.likeness.window.canvas.PlaneId;
import org.likeness.window.find.Finder;
import org.likeness.window.find.FirstLook;
import org.likeness.window.find.Pictures;

/** One choice of where the objects come from, with its controls. */
interface FinderControls {
  /** How many objects a plane has, and what to draw on it. */
  record Preview(int objects, List<DrawnOutline> outlines) {}

  /** Whether it is listed, and whether there is a sign that the user wants it. */
  enum Offer {
    HIDDEN,
    LISTED,
    LIKELY
  }

  String title();

  JComponent controls();

  /** The finder as it is set; empty while something is missing. */
  Optional<Finder> finder();

  /** Sets its controls to suit other pictures, and says how well it suits them. */
  Offer prepareFor(Pictures pictures, FirstLook look);

  /** What to do while there is no finder, or it finds nothing. */
  String hint();

  /** The user clicked or dragged in the image. */
  default void stroked(PlaneId place, Gesture gesture) {}

  /** What it finds on a plane, if it shows that by itself and quicker than its finder could. */
  default Optional<Preview> preview(PlaneId place) {
    return Optional.empty();
  }

  /** Brings its own preview up to date with the plane that is in view. */
  default void update() {}

  /** Whether it holds clicks that are saved nowhere. */
  default boolean hasUnsavedClicks() {
    return false;
  }

  default boolean isBusy() {
    return false;
  }

  default void close() {}
}
