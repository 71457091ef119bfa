package org.likeness.host;

import ij.Prefs;
import ij.WindowManager;
import java.util.Set;
import org.likeness.option.Option;

/** The values that a person last confirmed in a dialog. Only dialogs read them. */
final class Remembered {
  private static final Set<String> ONE_OFF =
      Set.of(
          "likeness.update.remove",
          "likeness.update.label",
          "likeness.update.objects",
          "likeness.update.members",
          "likeness.update.classes",
          "likeness.evaluate.model");

  private Remembered() {}

  /** What the dialog offers. Never what one Enter would overwrite, remove or relabel. */
  static String get(String command, Option option) {
    boolean meansOpenImage =
        option.isPath()
            && !option.isAdvanced()
            && !option.isRequired()
            && WindowManager.getCurrentImage() != null;
    return option.isOutput() || ONE_OFF.contains(key(command, option)) || meansOpenImage
        ? option.defaultText()
        : Prefs.get(key(command, option), option.defaultText());
  }

  static void put(String command, Option option, String text) {
    Prefs.set(key(command, option), text);
  }

  /**
   * A file that commands hand on has one key for all of them: {@code model}, and {@code filter},
   * which is the output of the command of that name.
   */
  private static String key(String command, Option option) {
    return "likeness."
        + switch (option.key()) {
          case "model" -> option.isRequired() ? "model" : command + ".model";
          case "filter" -> option.key();
          case "output" -> command;
          default -> command + "." + option.key();
        };
  }
}
