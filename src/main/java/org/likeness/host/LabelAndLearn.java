package org.likeness.host;

import ij.IJ;
import ij.ImagePlus;
import ij.Prefs;
import ij.WindowManager;
import ij.plugin.frame.Recorder;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.Optional;
import org.likeness.task.UsageException;
import org.likeness.window.LabelWindow;
import org.likeness.window.session.CommandCall;
import org.likeness.window.stage.Desktop;

/** Opens the window of Label and Learn in the running ImageJ. */
final class LabelAndLearn implements Desktop {
  /** What {@code plugins.config} gives in place of a command's class. */
  static final String ENTRY = "label-and-learn";

  private LabelAndLearn() {}

  static void open() {
    if (GraphicsEnvironment.isHeadless()) {
      throw new UsageException(
          "It needs a display. Without one, give classes to Train Recognizer.");
    }
    // A macro needs the training that Save records, and no window.
    Recorder.setCommand(null);
    ImagePlus current = WindowManager.getCurrentImage();
    EventQueue.invokeLater(() -> LabelWindow.open(new LabelAndLearn(), current));
  }

  @Override
  public Path drafts() {
    return Path.of(Prefs.getPrefsDir(), "likeness-drafts");
  }

  @Override
  public void record(CommandCall call, Optional<ImagePlus> image) {
    if (IJ.recording()) {
      image.ifPresent(open -> Recorder.record("selectImage", Recorder.fixString(open.getTitle())));
      Recorder.setCommand(Catalog.about(call.command()).label());
      Bridge.record(call.create());
    }
  }

  @Override
  public String explain(Throwable cause) {
    return Failure.of(cause).message();
  }
}
