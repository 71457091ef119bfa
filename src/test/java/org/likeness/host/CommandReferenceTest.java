package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.command.LikenessCommand;
import org.likeness.command.PipelineCommand;
import org.likeness.command.TrainRecognizer;
import org.likeness.option.Option;
import org.likeness.plugin.IndexedPlugins;
import org.likeness.task.Text;
import org.scijava.plugin.Plugin;

/** Keeps the reference page true. With {@code -Dlikeness.rewrite=true} it writes the page. */
class CommandReferenceTest {
  private static final Path PAGE = Path.of("docs/commands.md");
  private static final String INTRODUCTION =
      """
      # Commands

      <!-- Generated: mvn test -Dquick -Dtest=CommandReferenceTest -Dlikeness.rewrite=true -->

      Each command is under Plugins › Likeness, and takes the same keys in a macro and in a shell.
      [Macros and the command line](scripting.md) has the syntax. **Bold** keys are required.
      """;

  @Test
  void thePageSaysWhatTheCommandsDeclare() throws IOException {
    if (Boolean.getBoolean("likeness.rewrite")) {
      Files.writeString(PAGE, page());
    }
    assertThat(PAGE).as("run this test with -Dlikeness.rewrite=true").hasContent(page());
  }

  private static String page() {
    StringBuilder page = new StringBuilder(INTRODUCTION).append("\n| Menu | Shell |\n|---|---|\n");
    for (Class<? extends LikenessCommand> type : Catalog.commands()) {
      Plugin about = Catalog.about(type);
      page.append(Text.format("| %s | [`%2$s`](#%2$s) |\n", about.label(), about.name()));
    }
    List<String> shared = rows(LikenessCommand.create(TrainRecognizer.class), true);
    for (Class<? extends LikenessCommand> type : Catalog.commands()) {
      Plugin about = Catalog.about(type);
      LikenessCommand command = LikenessCommand.create(type);
      List<String> rows = new ArrayList<>(rows(command, false));
      page.append(Text.format("\n## %s\n\n%s ", about.name(), about.description()));
      page.append(Text.format("In the menu: %s\n", about.label()));
      if (command instanceof PipelineCommand) {
        rows.removeAll(shared);
        page.append("\nIt also takes the [pipeline keys](#pipeline-keys).\n");
      }
      page.append(table(rows));
    }
    return page.append("\n## Pipeline keys\n").append(table(shared)).toString();
  }

  private static String table(List<String> rows) {
    return "\n| Key | In the dialog | Meaning |\n|---|---|---|\n" + String.join("", rows);
  }

  private static List<String> rows(LikenessCommand command, boolean pipelineOnly) {
    List<String> pipelineKeys =
        Stream.concat(
                Arrays.stream(PipelineCommand.class.getDeclaredFields())
                    .map(field -> field.getName()),
                IndexedPlugins.options().stream().map(Option::key))
            .toList();
    return command.options().stream()
        .filter(option -> !pipelineOnly || pipelineKeys.contains(option.key()))
        .map(
            option ->
                Text.format(
                    "| %1$s`%2$s`%1$s | %3$s | %4$s |\n",
                    option.isRequired() ? "**" : "",
                    option.key(),
                    option.label(),
                    Help.of(option).replaceAll("[|*<]", "\\\\$0")))
        .toList();
  }
}
