package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.table.TableFile;
import org.likeness.task.Monitor;
import org.likeness.task.Task;
import org.likeness.testing.Cli;
import org.likeness.testing.Patterns;

/** No output costs the user anything that was there. */
class SafeOutputsTest {
  private static final Path COUNTING = Path.of("test-images/counting");

  @TempDir static Path shared;
  @TempDir Path folder;
  private static Path model;
  private static Path filter;
  private Path probes;
  private Path table;

  @BeforeAll
  static void train() {
    model = shared.resolve("m.likeness");
    filter = shared.resolve("f.filter");
    Patterns.write(Patterns.examples(3, 0, 1), shared.resolve("examples"));
    assertThat(train(model).exitCode()).isZero();
    Cli.succeed("filter", "--input", COUNTING.resolve("marked.tif"), "--output", filter);
  }

  @BeforeEach
  void writeProbes() {
    probes = folder.resolve("probes");
    table = folder.resolve("t.csv");
    for (int i = 0; i < 4; i++) {
      Patterns.write(Patterns.take(i % 2, i, 3), probes.resolve(i + ".tif"));
    }
  }

  @Test
  void theMarksBesideAnInputStay() throws IOException {
    Path picture = Files.copy(COUNTING.resolve("marked.tif"), folder.resolve("marked.tif"));
    Path marks = Files.copy(COUNTING.resolve("marked.zip"), folder.resolve("marked.zip"));
    for (Cli call :
        List.of(
            Cli.run("locate", "--filter", filter, "--input", picture, "--rois", marks),
            Cli.run("locate", "--filter", filter, "--input", folder, "--output", marks),
            Cli.run("filter", "--input", picture, "--output", marks),
            Cli.run("train", "--input", picture, "--model", marks))) {
      assertThat(call.exitCode()).isEqualTo(2);
      assertThat(call.err()).contains("marked.zip", "would be overwritten");
    }
    assertThat(marks).hasSameBinaryContentAs(COUNTING.resolve("marked.zip"));
  }

  @Test
  void aModelOrFilterIsReplacedOnlyByItsOwnKind() throws IOException {
    Path recognizer = Files.copy(model, folder.resolve("a"));
    Path locator = Files.copy(filter, folder.resolve("b"));
    Path marked = COUNTING.resolve("marked.tif");
    assertThat(Cli.run("filter", "--input", marked, "--output", recognizer).err())
        .contains("holds a recognizer");
    assertThat(train(locator).err()).contains("holds a filter");
    table = recognizer;
    assertThat(recognize().exitCode()).isEqualTo(2);
    assertThat(recognizer).hasSameBinaryContentAs(model);
    assertThat(locator).hasSameBinaryContentAs(filter);
    assertThat(train(recognizer).exitCode()).isZero();
  }

  @Test
  void aRunInWhichEveryFileFailsKeepsAGoodTableAndItsCounts() throws IOException {
    Path counts = folder.resolve("c.csv");
    recognize("--counts", counts);
    List<String> good = List.of(Files.readString(table), Files.readString(counts));
    for (int i = 0; i < 4; i++) {
      Files.writeString(probes.resolve(i + ".tif"), "no picture");
    }
    Cli failed = recognize("--counts", counts);
    assertThat(failed.exitCode()).isEqualTo(1);
    assertThat(failed.err()).contains("0.tif", "left as it was");
    assertThat(List.of(Files.readString(table), Files.readString(counts))).isEqualTo(good);

    Patterns.write(Patterns.take(0, 0, 3), probes.resolve("2.tif"));
    recognize();
    assertThat(table).content().hasLineCount(5).containsOnlyOnce(",ok").contains("0.tif,,");
  }

  @Test
  void aTableOfFailuresAloneIsReplaced() throws IOException {
    for (String name : List.of("a.tif", "b.tif")) {
      probes = Files.writeString(folder.resolve(name), "no picture");
      assertThat(recognize().exitCode()).isEqualTo(1);
      assertThat(table).content().hasLineCount(2).contains(name);
    }
  }

  @Test
  void aSecondRunOnOneTableIsRefusedOrWaits() throws IOException {
    recognize();
    String whole = Files.readString(table);
    try (TableFile held = new TableFile(table, List.of())) {
      assertThat(held.tryLock()).isTrue();
      assertThat(recognize().err()).contains("Another run is writing");
    }
    Files.delete(table);
    new Task(3, Monitor.SILENT)
        .forEach("", 3, run -> assertThat(recognize("--resume").exitCode()).isZero());
    assertThat(table).hasContent(whole);
  }

  @Test
  void aTableThatIsCutAnywhereResumesToTheSameTableAndCounts() throws IOException {
    Path counts = folder.resolve("c.csv");
    recognize("--group", "slice", "--counts", counts);
    String whole = Files.readString(table);
    String counted = Files.readString(counts);
    for (int end = whole.indexOf('\n') + 1; end < whole.length(); end += 37) {
      Files.writeString(table, whole.substring(0, end));
      assertThat(recognize("--group", "slice", "--counts", counts, "--resume").err()).isEmpty();
      assertThat(table).hasContent(whole);
      assertThat(counts).hasContent(counted);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPipeIsWrittenAndStaysAPipe() throws Exception {
    recognize();
    String whole = Files.readString(table);
    table = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", table.toString()).start().waitFor()).isZero();
    Process reader = new ProcessBuilder("cat", table.toString()).start();
    try {
      CompletableFuture<Cli> run = CompletableFuture.supplyAsync(this::recognize);
      assertThat(run.get(1, TimeUnit.MINUTES).exitCode()).isZero();
      assertThat(Files.isRegularFile(table)).isFalse();
      assertThat(reader.getInputStream()).hasContent(whole);
    } finally {
      reader.destroy();
    }
  }

  @Test
  void anOutputThatCannotBeWrittenIsRefusedBeforeAnyWork() throws IOException {
    Cli call = train(Files.createFile(folder.resolve("file")).resolve("deep/m.likeness"));
    assertThat(call.err()).contains("no writable folder");
    assertThat(call.out()).isEmpty();
    assertThat(recognize("--counts", folder).err()).contains("is a folder");
    assertThat(table).doesNotExist();
  }

  private static Cli train(Path file) {
    return Cli.run(
        "train",
        "--input=" + shared.resolve("examples"),
        "--model=" + file,
        "--content=objects",
        "--descriptor=pixels",
        "--method=mean-polynomial");
  }

  private Cli recognize(Object... options) {
    return Cli.run(
        Stream.concat(
                Stream.of("recognize", "--model", model, "--input", probes, "--output", table),
                Stream.of(options))
            .toArray());
  }
}
