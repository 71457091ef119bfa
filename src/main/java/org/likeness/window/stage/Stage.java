package org.likeness.window.stage;

import org.likeness.window.canvas.Marking;

/** One of the window's two stages: finding the objects, or labelling them. */
public interface Stage extends Marking, AutoCloseable {

  /** Brings its panels up to date. */
  void refresh();

  /** What the user might do next, in a sentence. */
  String hint();

  boolean isBusy();

  /** Runs {@code next} once what the user made is saved or given up, unless they think again. */
  void leave(Runnable next);

  @Override
  void close();
}
