package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.command.LikenessCommand;
import org.likeness.option.Option;
import org.likeness.testing.Cli;
import org.scijava.annotations.Index;
import org.scijava.annotations.IndexItem;
import org.scijava.command.CommandInfo;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** What the bridge, the command line and SciJava expect of every command. */
class CommandContractTest {
  static List<Class<? extends LikenessCommand>> commands() {
    return Catalog.commands();
  }

  @Test
  void sciJavasIndexListsEveryCommand() {
    assertThat(Index.load(Plugin.class))
        .extracting(IndexItem::className)
        .containsAll(commands().stream().map(Class::getName).toList());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void hasOneMenuEntryUnderItsOwnLabel(Class<? extends LikenessCommand> type) throws IOException {
    Plugin about = Catalog.about(type);
    assertThat(Files.readAllLines(Path.of("plugins.config")))
        .filteredOn(line -> line.contains('"' + type.getName() + '"'))
        .singleElement()
        .asString()
        .startsWith("Plugins>Likeness, \"" + about.label() + "\",");
    assertThat(about.menuPath()).isEmpty();
    // Fiji's search bar lists the menu's entry, and besides each command that is visible.
    assertThat(new CommandInfo(type).isVisible()).isFalse();
    assertThat(about.headless()).isTrue();
    assertThat(Catalog.named(about.name())).contains(type);
  }

  @ParameterizedTest
  @MethodSource("commands")
  void letsSciJavaRememberNothing(Class<? extends LikenessCommand> type) {
    assertThat(
            Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(owner -> Arrays.stream(owner.getDeclaredFields()))
                .filter(field -> field.isAnnotationPresent(Parameter.class))
                .filter(field -> field.getAnnotation(Parameter.class).persist())
                .map(Field::getName))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void hasOptionsThatFitADialogAndTheRecorder(Class<? extends LikenessCommand> type) {
    List<Option> options = LikenessCommand.create(type).options();
    List<String> keys = options.stream().map(Option::key).toList();
    assertThat(keys).doesNotContain(Syntax.HELP, Syntax.THREADS);
    for (Option option : options) {
      assertThat(option.key()).matches("[a-z]+");
      // ImageJ's recorder takes a key that ends an earlier one for a duplicate.
      assertThat(keys.subList(0, options.indexOf(option)))
          .noneMatch(key -> key.endsWith(option.key()));
      assertThat(option.label()).isNotBlank();
      assertThat(option.description()).endsWith(".").hasSizeLessThan(250);
      option.set(option.defaultText());
      assertThat(option.text()).isEqualTo(option.defaultText());
    }
  }

  @ParameterizedTest
  @MethodSource("commands")
  void explainsItselfAndRefusesAnUnknownOption(Class<? extends LikenessCommand> type) {
    String name = Catalog.about(type).name();
    assertThat(Cli.succeed("--help").out()).contains("  " + name + " ");
    assertThat(Cli.succeed(name, "--help").out()).startsWith("Usage: likeness " + name);
    Cli wrong = Cli.run(name, "--colour", "red");
    assertThat(wrong.exitCode()).isEqualTo(2);
    assertThat(wrong.err()).startsWith("There is no option \"--colour\"").hasLineCount(1);
  }
}
