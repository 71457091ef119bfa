package org.likeness.command;

import ij.ImagePlus;
import ij.measure.ResultsTable;
import org.likeness.task.Monitor;

/** Where a command was called from, and how that shows things. The defaults are a terminal's. */
public interface Frontend extends Monitor {
  int threads();

  /** Whether windows can be opened. */
  default boolean hasDisplay() {
    return false;
  }

  /** Whether there are open images, and one that is shown reaches a person or a macro. */
  default boolean takesImages() {
    return false;
  }

  default void show(ImagePlus image) {}

  default void show(String title, ResultsTable table) {
    note(TableText.of(table));
  }
}
