package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ij.IJ;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.option.Option;
import org.likeness.task.UsageException;
import org.scijava.Context;
import org.scijava.command.CommandService;

class LikenessCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          shape   | Very-Flat | very-flat
          shape   | ' '       | auto
          rate    | 1e-4      | 0.0001
          rate    | 1         | 1
          degrees | AUTO      | auto
          degrees | 2.000, 9  | 2,9
          seed    | -3        | -3
          fail    | 1         | true
          text    | ' 007 '   | ' 007 '
          """)
  void acceptsAValueInAnyUsualSpelling(String key, String given, String kept) {
    Echo echo = new Echo();
    echo.set(Map.of(key, given));
    assertThat(echo.options())
        .filteredOn(one -> one.key().equals(key))
        .extracting(Option::text)
        .containsExactly(kept);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          shape   | square      | Use one of auto, round, very-flat.
          rate    | 0,5         | Use a number from 0 to 1.
          rate    | NaN         | Use a number from 0 to 1.
          rate    | 1.0001      | Use a number from 0 to 1.
          degrees | 2,2.5       | Use auto or a whole number from 1 to 9, or several between commas.
          seed    | 99999999999 | Use a whole number.
          fail    | maybe       | Use true or false.
          colour  | red         | Use: input, output, text, shape, rate, degrees, seed, fail.
          """)
  void refusesAWrongValueWithTheValidOnes(String key, String given, String remedy) {
    assertThatThrownBy(() -> new Echo().set(Map.of(key, given)))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(key)
        .hasMessageEndingWith(remedy);
  }

  @Test
  void refusesAnOutputThatIsAnInputUnderAnotherName() throws IOException {
    Path input = Files.writeString(folder.resolve("input"), "precious");
    Path link = Files.createSymbolicLink(folder.resolve("link"), input);
    Echo echo = new Echo();
    echo.set(Map.of("input", input.toString(), "output", link.toString()));
    assertThatThrownBy(echo::run).hasMessageContaining("would be overwritten");
    assertThat(input).hasContent("precious");
  }

  @Test
  void refusesAnOutputThatIsTheFileOfTheOpenImage() {
    Path file = folder.resolve("open.tif");
    IJ.saveAsTiff(IJ.createImage("open", 4, 4, 1, 8), file.toString());
    Echo echo = new Echo();
    echo.setImage(IJ.openImage(file.toString()));
    echo.set(Map.of("output", file.toString()));
    assertThatThrownBy(echo::run).hasMessageContaining("would be overwritten");
  }

  @Test
  void finishesItsOutputBeforeALateFailure() {
    Path output = folder.resolve("out");
    Echo echo = new Echo();
    echo.set(Map.of("output", output.toString(), "fail", "true"));
    assertThatThrownBy(echo::run).hasMessage("One file was bad.");
    assertThat(output).exists();
  }

  @Test
  void checksAndForgetsTheValuesThatCommandServiceSets() throws Exception {
    Path output = folder.resolve("out");
    try (Context context = new Context(CommandService.class)) {
      CommandService commands = context.service(CommandService.class);
      commands.run(Echo.class, true, "output", output.toFile(), "shape", "ROUND", "seed", 7).get();
      assertThat(output).hasContent("null||round|0.001|auto|7");
      commands.run(Echo.class, true, "output", output.toFile()).get();
      assertThat(output).hasContent("null||auto|0.001|auto|1");
      assertThatThrownBy(() -> commands.run(Echo.class, true, "rate", 2.0).get())
          .isInstanceOf(ExecutionException.class)
          .hasRootCauseMessage("rate cannot be \"2\". Use a number from 0 to 1.");
    }
  }
}
