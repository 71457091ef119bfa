package org.likeness.window.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ij.ImagePlus;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.image.Mark;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.table.CsvTable;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Verdict;
import org.likeness.task.Task;
import org.likeness.testing.Cli;
import org.likeness.window.find.Finder;
import org.likeness.window.find.Pictures;
import org.likeness.window.find.ThresholdFinder;

class SessionTest {
  private static final Finder THRESHOLD = new ThresholdFinder(0, false, 1, true, 20);

  private static final String MODEL = "discs.likeness";

  @TempDir Path folder;

  @Test
  void aFewLabelsClassifyTheRestAndUndoTakesThatBack() {
    try (Sitting sitting = new Sitting(oneImage())) {
      Session session = sitting.session();
      assertThat(session.items()).hasSize(Discs.COUNT);
      assertThat(session.suggestions()).containsExactlyInAnyOrderElementsOf(session.items());
      List<Item> examples = labelSome(sitting, session.items(), 8);
      assertThat(session.items()).allMatch(item -> best(session, item).equals(Discs.size(item)));
      assertThat(session.suggestions()).hasSize(4).doesNotContainAnyElementsOf(examples);
      assertThat(session.accuracy().orElseThrow().assessment().right()).isEqualTo(8);
      examples.forEach(any -> session.undo());
      sitting.settle();
      assertThat(session.items()).allMatch(item -> session.classOf(item).isEmpty());
      assertThat(session.accuracy()).isEmpty();
      assertThat(sitting.failures()).isEmpty();
    }
  }

  @Test
  void aWrongLabelIsPointedOut() {
    try (Sitting sitting = new Sitting(oneImage())) {
      Session session = sitting.session();
      Item wrong =
          labelSome(sitting, session.items(), Discs.COUNT).stream()
              .filter(item -> Discs.size(item).equals("small"))
              .toList()
              .get(2);
      sitting.label(List.of(wrong), "large");
      sitting.settle();
      assertThat(session.accuracy().orElseThrow().mistakes())
          .contains(new Accuracy.Mistake(wrong, "large", "small"));
    }
  }

  @Test
  void aNewerJobCancelsTheOlderWhoseReplyIsDropped() {
    try (Sitting sitting = new Sitting(oneImage());
        LatestWorker worker = new LatestWorker(sitting, sitting)) {
      List<String> replies = new ArrayList<>();
      Semaphore started = new Semaphore(0);
      worker.start(
          (task, reply) -> {
            reply.execute(() -> replies.add("old"));
            started.release();
            while (true) {
              task.checkCancelled();
              Thread.yield();
            }
          });
      started.acquireUninterruptibly();
      worker.start((task, reply) -> reply.execute(() -> replies.add("new")));
      sitting.runWhile(worker::isBusy);
      assertThat(replies).containsExactly("new");
      assertThat(sitting.failures()).isEmpty();
    }
  }

  @Test
  void labelsSurviveACrashWithObjectsThatWereMadeOnTheSpot() {
    Work start = oneImage();
    try (Sitting sitting = new Sitting(start);
        Autosave autosave = new Autosave(folder, start, sitting, sitting)) {
      Session session = sitting.session();
      labelSome(sitting, session.items(), 6);
      session.edit(all -> all.renaming("small", "=1+1, \"µ\"").adding("empty"));
      autosave.keep(session);
      sitting.runWhile(() -> autosave.isBusy() || session.isBusy());
      WorkFolder draft = Autosave.of(folder, start.pictures().location());
      try (Sitting again =
          new Sitting(
              draft.open(
                  List.of(start.pictures().image().orElseThrow()),
                  Optional.empty(),
                  Task.silent()))) {
        assertThat(again.session().labelling()).isEqualTo(session.labelling());
        assertThat(verdicts(again.session())).isEqualTo(verdicts(session));
      }
      assertThatThrownBy(() -> draft.open(List.of(), Optional.empty(), Task.silent()))
          .hasMessageContaining("discs, which is not there");
      autosave.discard();
      sitting.runWhile(autosave::isBusy);
      assertThat(draft.exists()).isFalse();
    }
  }

  @Test
  void anUnreadablePictureIsReportedOnceAndTheRestAreLabelled() throws IOException {
    Path input = twoPictures();
    Files.writeString(input.resolve("c.tif"), "II*\0 cut off");
    try (Sitting sitting =
        new Sitting(new Work(Pictures.in(input, "", Task.silent()), THRESHOLD))) {
      sitting.session().prepare(2);
      sitting.settle();
      assertThat(sitting.session().items()).hasSize(2 * Discs.COUNT);
      assertThat(sitting.failures()).singleElement().asString().contains("c.tif");
    }
  }

  @Test
  void theSavedModelAndItsMacroGiveTheWindowsAnswers() {
    ImagePlus image = Discs.picture("discs", 1, 1);
    image.setRoi(1, 2, 3, 4);
    try (Sitting sitting = new Sitting(new Work(Pictures.of(image, ""), THRESHOLD))) {
      Session session = sitting.session();
      labelSome(sitting, session.items(), 8);
      CommandCall training = save(session);
      assertThat(image.getRoi().getBounds()).isEqualTo(new Rectangle(1, 2, 3, 4));
      assertThat(image.getOverlay()).isNull();
      ImageWriter.writeTiff(folder.resolve("discs.tif"), Discs.picture("discs", 1, 1));
      Path rebuilt = folder.resolve("rebuilt.likeness");
      Map<String, String> options = new HashMap<>(training.options());
      options.putAll(
          Map.of("input", folder.resolve("discs.tif").toString(), "model", rebuilt.toString()));
      Cli.succeed(
          Stream.concat(
                  Stream.of("train"),
                  options.entrySet().stream()
                      .map(option -> "--" + option.getKey() + "=" + option.getValue()))
              .toArray());
      assertSameAnswers(session, folder.resolve(MODEL));
      assertSameAnswers(session, rebuilt);
    }
  }

  @Test
  void framesOfATimeLapseHaveLabelsAndCountsOfTheirOwn() throws IOException {
    ImageWriter.writeTiff(folder.resolve("labels.tif"), Discs.labels(3, 2));
    Finder marked = new Finder.Marked(folder.resolve("labels.tif").toString());
    try (Sitting sitting =
        new Sitting(
            new Work(Pictures.of(Discs.picture("movie", 3, 2), marked.positions()), marked))) {
      Session session = sitting.session();
      assertThat(session.items()).hasSize(Discs.COUNT);
      assertThat(session.hasFrames()).isTrue();
      session.setScope(Scope.FRAME, 0);
      sitting.settle();
      assertThat(session.items()).hasSize(3 * Discs.COUNT);
      labelSome(sitting, session.items(), 16);
      assertThat(session.items()).allMatch(item -> best(session, item).equals(Discs.size(item)));
      save(session);
      assertSameAnswers(session, folder.resolve(MODEL));
      session.items().forEach(item -> sitting.label(List.of(item), Discs.size(item)));
      new CountTable(session).save(folder.resolve("counts.csv"));
      assertThat(Files.readAllLines(folder.resolve("counts.csv")))
          .startsWith("source,class,count,slice", "movie,small,6,1", "movie,large,6,1")
          .contains("movie,small,0,3", "movie,large,12,3");
    }
  }

  @Test
  void aFolderIsLabelledSavedReopenedAndClassified() throws IOException {
    Path input = twoPictures();
    try (Sitting sitting =
        new Sitting(new Work(Pictures.in(input, "", Task.silent()), THRESHOLD))) {
      Session session = sitting.session();
      labelSome(sitting, session.page(1).tracks(), 8);
      save(session);
      // Users save beside their pictures, and nothing saved may be taken for one.
      CommandCall.training(session.work(), session.settings().orElseThrow(), input.resolve(MODEL));
      assertThat(Pictures.in(input, "", Task.silent()).count()).isEqualTo(2);
      assertSameAnswers(session, folder.resolve(MODEL));
      assertThat(
              WorkFolder.of(folder.resolve(MODEL))
                  .open(List.of(), Optional.empty(), Task.silent())
                  .labelling())
          .isEqualTo(session.labelling());
      Path results = folder.resolve("results");
      CommandCall.recognition(
              folder.resolve(MODEL), input, THRESHOLD, Scope.TRACK, results, Task.silent())
          .run(session.pictures(), Task.silent(), line -> {});
      assertThat(CsvTable.read(results.resolve(CommandCall.OBJECTS_TABLE), "best").rows())
          .extracting(row -> row.text("best"))
          .containsExactlyElementsOf(session.items().stream().map(Discs::size).toList());
    }
  }

  @Test
  void wholePicturesMakeAModelThatNeedsNoPositions() {
    Path input = folder.resolve("single");
    for (int i = 0; i < 8; i++) {
      ImagePlus all = Discs.picture("discs", 1, 1);
      all.setRoi(32 * (i % 4), 32 * (i / 4), 32, 32);
      ImageWriter.writeTiff(
          input.resolve(i + ".tif"), new ImagePlus("", all.getProcessor().crop()));
    }
    try (Sitting sitting =
        new Sitting(new Work(Pictures.in(input, "", Task.silent()), new Finder.WholePicture()))) {
      Session session = sitting.session();
      session
          .items()
          .subList(0, 6)
          .forEach(item -> sitting.label(List.of(item), item.page() % 2 == 0 ? "small" : "large"));
      sitting.settle();
      save(session);
      Recognizer saved = Recognizer.load(folder.resolve(MODEL));
      for (Item item : session.items()) {
        Verdict verdict =
            saved.recognize(session.pictures().source(item.page()), Task.silent()).get(0).verdict();
        assertThat(verdict.best().label()).isEqualTo(item.page() % 2 == 0 ? "small" : "large");
        assertThat(verdict.best().score())
            .isCloseTo(session.answers().verdict(item).orElseThrow().best().score(), within(1e-5));
      }
    }
  }

  private CommandCall save(Session session) {
    CommandCall training =
        CommandCall.training(
            session.work(), session.settings().orElseThrow(), folder.resolve(MODEL));
    training.run(session.pictures(), Task.silent(), line -> {});
    return training;
  }

  private static void assertSameAnswers(Session session, Path model) {
    List<Item> items = session.page(0).items(session.scope());
    List<Mark> marks =
        IntStream.range(0, items.size()).boxed().flatMap(i -> items.get(i).marks(i)).toList();
    List<Recognition> found =
        Recognizer.load(model)
            .recognize(session.pictures().source(0).withMarks(marks), Task.silent());
    assertThat(found).hasSameSizeAs(items);
    for (Recognition one : found) {
      Verdict live = session.answers().verdict(items.get(one.mark())).orElseThrow();
      assertThat(one.verdict().best().label()).isEqualTo(live.best().label());
      assertThat(one.verdict().best().score()).isCloseTo(live.best().score(), within(1e-5));
      assertThat(one.verdict().threshold()).isCloseTo(live.threshold(), within(1e-5));
      assertThat(one.verdict().probability()).isCloseTo(live.probability(), within(1e-3));
    }
  }

  private static Work oneImage() {
    return new Work(Pictures.of(Discs.picture("discs", 1, 1), ""), THRESHOLD);
  }

  private Path twoPictures() {
    Path input = folder.resolve("my pictures");
    for (String name : List.of("a.tif", "deeper/b.tif")) {
      ImageWriter.writeTiff(input.resolve(name), Discs.picture(name, 1, 1));
    }
    return input;
  }

  /** Labels as many small discs as large ones, each in a step of its own. */
  private static List<Item> labelSome(Sitting sitting, List<Item> among, int count) {
    List<Item> chosen =
        Stream.of("small", "large")
            .flatMap(
                size ->
                    among.stream().filter(item -> Discs.size(item).equals(size)).limit(count / 2))
            .toList();
    chosen.forEach(item -> sitting.label(List.of(item), Discs.size(item)));
    sitting.settle();
    return chosen;
  }

  private static String best(Session session, Item item) {
    return session.answers().verdict(item).orElseThrow().best().label();
  }

  private static List<Verdict> verdicts(Session session) {
    return session.items().stream()
        .map(item -> session.answers().verdict(item).orElseThrow())
        .toList();
  }
}
