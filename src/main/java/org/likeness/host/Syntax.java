package org.likeness.host;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.likeness.command.LikenessCommand;
import org.likeness.option.Option;
import org.likeness.task.Text;
import org.likeness.task.UsageException;
import org.scijava.plugin.Plugin;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** One command's form in a shell: {@code --key value} for each of its options. */
final class Syntax {
  static final String THREADS = "threads";
  static final String HELP = "help";

  private static final int HELP_WIDTH = 100;

  private final CommandLine parser;

  Syntax(LikenessCommand command) {
    Plugin about = Catalog.about(command.getClass());
    CommandSpec spec = CommandSpec.create().name("likeness " + about.name());
    spec.interpolateVariables(false);
    StringBuilder synopsis = new StringBuilder(spec.name());
    for (Option option : command.options()) {
      String value = option.isFlag() ? "true|false" : Help.placeholder(option);
      spec.addOption(
          OptionSpec.builder("--" + option.key())
              .type(String.class)
              .arity(option.isFlag() ? "0..1" : "1")
              .fallbackValue("true")
              .paramLabel(value)
              .description(Help.inFull(option).replace("%", "%%").split("\n", -1))
              .build());
      if (option.isRequired()) {
        synopsis.append(" --").append(option.key()).append(' ').append(value);
      }
    }
    spec.addOption(
        OptionSpec.builder("--" + THREADS)
            .type(String.class)
            .paramLabel("N")
            .description("The most threads to use. Default: one for each core.")
            .build());
    spec.addOption(OptionSpec.builder("-h", "--" + HELP).description("Shows this help.").build());
    spec.usageMessage()
        .customSynopsis(synopsis + " [OPTION...]")
        .description("", about.description(), "")
        .sortOptions(false)
        .longOptionsMaxWidth(26)
        .width(HELP_WIDTH);
    // An argument is a user's text, even if it starts with @ or looks like an option's name.
    parser =
        new CommandLine(spec).setExpandAtFiles(false).setPosixClusteredShortOptionsAllowed(false);
  }

  /** The given values by key. */
  Map<String, String> parse(List<String> arguments) {
    try {
      Map<String, String> values = new LinkedHashMap<>();
      for (OptionSpec given : parser.parseArgs(arguments.toArray(String[]::new)).matchedOptions()) {
        Object value = given.getValue();
        values.put(given.longestName().substring("--".length()), value.toString());
      }
      return values;
    } catch (UnmatchedArgumentException e) {
      throw new UsageException(
          Text.format(
              "There is no option \"%s\". Use: %s.",
              e.getUnmatched().get(0),
              parser.getCommandSpec().options().stream()
                  .map(OptionSpec::longestName)
                  .collect(Collectors.joining(", "))));
    } catch (ParameterException e) {
      throw new UsageException(e.getMessage() + ".");
    }
  }

  String help() {
    return parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing();
  }
}
