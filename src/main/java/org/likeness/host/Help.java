package org.likeness.host;

import org.likeness.command.LikenessCommand;
import org.likeness.option.Option;
import org.likeness.task.Text;
import org.scijava.plugin.Plugin;

/** The words that explain a command, the same in a dialog, on the command line and in the docs. */
final class Help {
  private Help() {}

  /** What an option does, what it takes, and its default. */
  static String of(Option option) {
    StringBuilder text = new StringBuilder(option.description());
    if (!option.isFlag() && !option.validValues().isEmpty()) {
      text.append(" Takes ").append(option.validValues()).append('.');
    }
    if (!option.defaultText().isEmpty() && !option.defaultText().equals("false")) {
      text.append(" Default: ").append(option.defaultText()).append('.');
    }
    return text.toString();
  }

  /** What one of an option's values means, on a line of its own; or nothing. */
  static String ofChoice(Option option, String choice) {
    String sentence = option.explainedChoices().getOrDefault(choice, "");
    return sentence.isEmpty() ? "" : "\n" + choice + ": " + sentence;
  }

  /** As {@link #of}, with what each of the option's values means. */
  static String inFull(Option option) {
    return option.choices().stream()
        .map(one -> ofChoice(option, one))
        .reduce(of(option), String::concat);
  }

  /** A word that stands for the option's value. */
  static String placeholder(Option option) {
    if (!option.isPath()) {
      return "VALUE";
    }
    return !option.takesFolder() ? "FILE" : option.takesFile() ? "PATH" : "FOLDER";
  }

  /** The page behind a dialog's Help button. */
  static String page(LikenessCommand command) {
    Plugin about = Catalog.about(command.getClass());
    StringBuilder page = new StringBuilder("<html><body style='width:480px'>");
    page.append("<p>").append(escape(about.description())).append("</p><dl>");
    for (Option option : command.options()) {
      page.append(
          Text.format(
              "<dt><b>%s</b> (<code>%s</code>)</dt><dd>%s</dd>",
              escape(option.label()), option.key(), escape(inFull(option)).replace("\n", "<br>")));
    }
    return page.append("</dl><p>The names in brackets are the keys for macros, and for <code>")
        .append("likeness ")
        .append(about.name())
        .append("</code> in a shell.</p></body></html>")
        .toString();
  }

  static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
