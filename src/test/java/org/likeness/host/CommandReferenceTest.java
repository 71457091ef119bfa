package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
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
      [Macros and the command line](scripting.md) has the syntax. **Bold** keys are required, and `auto` is the default wherever it is taken.
      """;

  @Test
  void thePageSaysWhatTheCommandsDeclare() throws IOException {
    if (Boolean.getBoolean("likeness.rewrite")) {
      Files.writeString(PAGE, page());
    }
    assertThat(PAGE).as("run this test with -Dlikeness.rewrite=true").hasContent(page());
  }

  private static String page() {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    List<Option> pipeline = pipelineOptions();
    Set<String> pipelineRows =
        pipeline.stream().map(CommandReferenceTest::row).collect(Collectors.toSet());
    Map<String, Option> shared = new TreeMap<>();
    List<String> allRows =
        Catalog.commands().stream()
            .flatMap(type -> LikenessCommand.create(type).options().stream())
            .map(CommandReferenceTest::row)
            .toList();
    for (Class<? extends LikenessCommand> type : Catalog.commands()) {
      Plugin about = Catalog.about(type);
      LikenessCommand command = LikenessCommand.create(type);
      boolean takesPipeline = command instanceof PipelineCommand;
      List<Option> own = new ArrayList<>();
      List<String> others = new ArrayList<>();
      for (Option option : command.options()) {
        String row = row(option);
        if (takesPipeline && pipelineRows.contains(row)) {
          continue;
        }
        if (option.isAdvanced()
            && Collections.frequency(allRows, row) > 1
            && row(shared.computeIfAbsent(option.key(), key -> option)).equals(row)) {
          others.add("`" + option.key() + "`");
        } else {
          own.add(option);
        }
      }
      page.append(
              Text.format(
                  "\n## %s\n\n**%s** %s\n", about.name(), about.label(), about.description()))
          .append(table(own));
      if (!others.isEmpty()) {
        page.append("\nAlso the [shared keys](#shared-keys) ")
            .append(String.join(", ", others))
            .append(takesPipeline ? ", and the [pipeline keys](#pipeline-keys).\n" : ".\n");
      }
    }
    page.append("\n## Shared keys\n").append(table(shared.values()));
    return page.append("\n## Pipeline keys\n").append(table(pipeline)).toString();
  }

  private static List<Option> pipelineOptions() {
    List<String> keys =
        Stream.concat(
                Arrays.stream(PipelineCommand.class.getDeclaredFields()).map(Field::getName),
                IndexedPlugins.options().stream().map(Option::key))
            .toList();
    return new TrainRecognizer()
        .options().stream().filter(one -> keys.contains(one.key())).toList();
  }

  private static String table(Collection<Option> options) {
    return options.stream()
        .map(CommandReferenceTest::row)
        .collect(
            Collectors.joining("", "\n| Key | In the dialog | Meaning |\n|---|---|---|\n", ""));
  }

  /** The introduction says what goes without saying: that auto is the default where it is taken. */
  private static String row(Option option) {
    return Text.format(
        "| %1$s`%2$s`%1$s | %3$s | %4$s |\n",
        option.isRequired() ? "**" : "",
        option.key(),
        option.label(),
        Help.of(option).replace(" Default: auto.", "").replaceAll("[|*<]", "\\\\$0"));
  }
}
