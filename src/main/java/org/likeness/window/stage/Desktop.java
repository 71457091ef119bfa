package org.likeness.window.stage;

import ij.ImagePlus;
import java.nio.file.Path;
import java.util.Optional;
import org.likeness.window.session.CommandCall;

/** What the window needs of the ImageJ that it runs in. */
public interface Desktop {
  /** The folder under which unsaved work is kept. */
  Path drafts();

  /** Adds a call to the macro recorder, if that is open. */
  void record(CommandCall call, Optional<ImagePlus> image);

  /** What to tell the user of a failure. */
  String explain(Throwable cause);
}
