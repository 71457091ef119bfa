package org.likeness.window.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.picture.ImageWriter;
import org.likeness.recognizer.Verdict;
import org.likeness.task.Task;
import org.likeness.window.find.Finder;
import org.likeness.window.find.Pictures;
import org.likeness.window.find.ThresholdFinder;

class SessionTest {
  private static final Finder THRESHOLD = new ThresholdFinder(0, false, 1, true, 20);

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
        Worker worker = new Worker(sitting, sitting)) {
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
