package org.likeness.host;

import ij.IJ;
import ij.Macro;
import ij.macro.Interpreter;
import ij.plugin.PlugIn;
import ij.plugin.frame.Recorder;
import java.awt.GraphicsEnvironment;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.command.LikenessCommand;
import org.likeness.option.Option;
import org.likeness.task.CancelledException;
import org.likeness.task.UsageException;
import org.likeness.window.widget.Widgets;

/** Runs any command from ImageJ's menu or a macro. {@code plugins.config} names the class. */
public final class Bridge implements PlugIn {
  /** The system property that makes a failed command end Java, with the command line's code. */
  static final String EXIT_ON_FAILURE = "likeness.exitOnFailure";

  @Override
  public void run(String className) {
    if (className.equals(LabelAndLearn.ENTRY)) {
      try {
        LabelAndLearn.open();
      } catch (UsageException e) {
        report(Widgets.TITLE, Failure.of(e));
      }
      return;
    }
    Class<? extends LikenessCommand> type = Catalog.load(className);
    String label = Catalog.about(type).label();
    String options = Macro.getOptions();
    // They are ours alone: no dialog that ImageJ opens during the job may read them.
    Macro.setOptions(null);
    try {
      LikenessCommand command = LikenessCommand.create(type);
      if (options != null) {
        command.set(MacroOptions.parse(options, Bridge::variable));
      } else if (label.endsWith("...") && !GraphicsEnvironment.isHeadless()) {
        command.set(OptionsDialog.ask(type).orElseThrow(CancelledException::new));
      }
      record(command);
      command.run();
    } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
      Recorder.setCommand(null);
      report(label.replace("...", ""), Failure.of(e));
    }
  }

  private static @Nullable String variable(String name) {
    Interpreter macro = Interpreter.getInstance();
    if (macro == null) {
      return null;
    }
    String text = macro.getStringVariable(name);
    double number = macro.getVariable2(name);
    if (text != null || Double.isNaN(number)) {
      return text;
    }
    // As the macro would print it: a label 7 is not 7.0.
    return number == (long) number ? Long.toString((long) number) : Double.toString(number);
  }

  /** Records the options that differ from their defaults. */
  static void record(LikenessCommand command) {
    if (!IJ.recording()) {
      return;
    }
    Recorder.resetCommandOptions();
    List<Option> changed =
        command.options().stream().filter(one -> !one.text().equals(one.defaultText())).toList();
    if (changed.isEmpty()) {
      // With no options at all, the recorded call would open the dialog.
      Recorder.recordOption(" ");
    }
    for (Option option : changed) {
      String text = option.isPath() ? Recorder.fixPath(option.text()) : option.text();
      Recorder.recordOption(option.key(), Recorder.fixString(MacroOptions.encode(text)));
    }
    // Now, so that nothing which the job opens or saves is recorded as one of its options.
    Recorder.saveCommand();
  }

  private static void report(String title, Failure failure) {
    boolean exits = Boolean.getBoolean(EXIT_ON_FAILURE);
    boolean unattended = exits || GraphicsEnvironment.isHeadless() || IJ.getInstance() == null;
    if (unattended) {
      System.err.println(title + ": " + failure.message());
    }
    if (exits) {
      System.exit(failure.exitCode());
    }
    if (!unattended && failure.exitCode() != Failure.CANCELLED) {
      // A message that starts with a user's text must not be taken for HTML.
      IJ.error(title, Lines.wrap(failure.message()).replaceFirst("^<", " <"));
      return;
    }
    IJ.showStatus(title + ": " + failure.message());
    stopMacro(failure.message());
  }

  /** Ends the calling macro or script without a dialog, which nobody might be there to close. */
  private static void stopMacro(String message) {
    Interpreter macro = Interpreter.getInstance();
    if (macro != null && Thread.currentThread().getName().startsWith("Run$_")) {
      macro.setIgnoreErrors(true);
      macro.abort(message);
    } else {
      Macro.abort();
    }
  }
}
