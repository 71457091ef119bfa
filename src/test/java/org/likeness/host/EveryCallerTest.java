package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.batch.Answer;
import org.likeness.batch.Row;
import org.likeness.command.RecognizeStack;
import org.likeness.command.TrainRecognizer;
import org.likeness.testing.Cli;
import org.scijava.Context;
import org.scijava.command.CommandModule;
import org.scijava.command.CommandService;
import org.scijava.display.DisplayService;

/** Trains and recognises through each way in, and compares the tables with the command line's. */
class EveryCallerTest {
  private static final Path SPECIMENS = Path.of("test-images/specimens").toAbsolutePath();
  private static final Map<String, String> TRAIN =
      Map.of(
          "content",
          "objects",
          "descriptor",
          "pixels",
          "method",
          "mean-polynomial",
          "size",
          "16",
          "degree",
          "7");

  @TempDir static Path shell;
  @TempDir Path folder;

  @BeforeAll
  static void runTheCommandLine() {
    Path model = shell.resolve("m.likeness");
    List<Object> train =
        new ArrayList<>(List.of("train", "--input", SPECIMENS.resolve("train"), "--model", model));
    TRAIN.forEach((key, value) -> train.add("--" + key + "=" + value));
    Cli.succeed(train.toArray());
    Cli.succeed(
        "recognize",
        "--model",
        model,
        "--input",
        SPECIMENS.resolve("probes"),
        "--output",
        shell.resolve("t.csv"));
    assertThat(shell.resolve("t.csv")).content().hasLineCount(13);
  }

  @Test
  void theDialogsAndTheirRecordingGiveTheSameTable() throws Exception {
    try (Xvfb screen = Xvfb.start()) {
      Cli session = new Jvm(folder).on(screen).run(AtTheDesk.class, SPECIMENS);
      assertThat(session.exitCode()).as(session.err()).isZero();
    }
    assertSameTable();

    Files.delete(folder.resolve("t.csv"));
    Files.delete(folder.resolve("my model.likeness"));
    new Jvm(folder).run(HeadlessImageJ.class, "-batch", folder.resolve("recorded.ijm"));
    assertSameTable();
  }

  @Test
  void commandServiceGivesTheSameTable() throws Exception {
    File model = folder.resolve("m.likeness").toFile();
    Map<String, Object> train = new HashMap<>(TRAIN);
    train.putAll(Map.of("input", SPECIMENS.resolve("train").toFile(), "model", model));
    try (Context context = new Context(CommandService.class)) {
      CommandService commands = context.service(CommandService.class);
      commands.run(TrainRecognizer.class, true, train).get();
      File probes = SPECIMENS.resolve("probes").toFile();
      File table = folder.resolve("t.csv").toFile();
      commands
          .run(RecognizeStack.class, true, "model", model, "input", probes, "output", table)
          .get();
    }
    assertSameTable();
  }

  @Test
  void commandServiceGivesTypedResultsAndOpensNoDisplayForThem() throws Exception {
    File model = shell.resolve("m.likeness").toFile();
    File probe = SPECIMENS.resolve("probes/colony-1.tif").toFile();
    try (Context context = new Context(CommandService.class, DisplayService.class)) {
      CommandModule run =
          context
              .service(CommandService.class)
              .run(RecognizeStack.class, true, "model", model, "input", probe)
              .get();
      List<Row<Answer>> rows = ((RecognizeStack) run.getCommand()).results();
      assertThat(rows)
          .extracting(row -> row.result().verdict().best().label())
          .containsExactly("colony");
      assertThat(run.getOutput("results")).isEqualTo(rows);
      assertThat(context.service(DisplayService.class).getDisplays()).isEmpty();
    }
  }

  private void assertSameTable() {
    assertThat(folder.resolve("t.csv")).hasSameBinaryContentAs(shell.resolve("t.csv"));
  }

  /** Runs in the process that has the display. */
  static final class AtTheDesk {
    public static void main(String[] arguments) {
      Person.play(
          person -> {
            person
                .open("Train Recognizer...")
                .type(TRAIN)
                .type(Map.of("input", arguments[0] + "/train", "model", "my model.likeness"))
                .confirm();
            // The dialog offers the model that was just trained.
            person
                .open("Recognize Stack...")
                .type(Map.of("input", arguments[0] + "/probes", "output", "t.csv"))
                .confirm();
            Files.writeString(Path.of("recorded.ijm"), person.recorded());
          });
    }
  }
}
