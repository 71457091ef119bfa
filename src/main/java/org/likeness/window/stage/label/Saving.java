package org.likeness.window.stage.label;

import ij.measure.ResultsTable;
import java.awt.EventQueue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JOptionPane;
import org.jspecify.annotations.Nullable;
import org.likeness.command.ImageJFrontend;
import org.likeness.io.file.PathText;
import org.likeness.recognizer.Settings;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.window.session.Autosave;
import org.likeness.window.session.CommandCall;
import org.likeness.window.session.CountTable;
import org.likeness.window.session.Labelling;
import org.likeness.window.session.LatestWorker;
import org.likeness.window.session.Scope;
import org.likeness.window.session.Session;
import org.likeness.window.session.Work;
import org.likeness.window.session.WorkFolder;
import org.likeness.window.stage.StageWindow;
import org.likeness.window.widget.Choosers;
import org.likeness.window.widget.Widgets;

/** Save, Counts and Apply to Folder, and the question before labels are lost. */
final class Saving {
  private static final String COUNTS = "Likeness counts";

  private static final String COUNTS_ENDING = "-counts.csv";

  private final Session session;
  private final Autosave draft;
  private final StageWindow window;
  private final LatestWorker worker;
  private final List<Runnable> whenCounted = new ArrayList<>();
  private Labelling saved;
  private @Nullable Path model;

  Saving(Session session, Autosave draft, StageWindow window) {
    this.session = session;
    this.draft = draft;
    this.window = window;
    worker = new LatestWorker(EventQueue::invokeLater, window.alerting());
    saved = session.labelling();
  }

  /** Asks for a file, saves, and then runs {@code next}. */
  void save(Runnable next) {
    Optional<Settings> settings = session.settings();
    if (settings.isEmpty()) {
      window.say("The objects are still being read. Save in a moment.");
      return;
    }
    Path proposed =
        model != null ? model : WorkFolder.sibling(Path.of(proposedName()), ".likeness");
    Choosers.save(window.pane(), "Save the model", proposed, model != null)
        .filter(this::mayWriteCounts)
        .ifPresent(file -> save(session.work(), settings.get(), file, next));
  }

  void askBeforeLosing(Runnable next) {
    if (session.labelling().equals(saved) || session.labelling().labels().isEmpty()) {
      next.run();
      return;
    }
    String[] choices = {"Save...", "Don't Save", "Cancel"};
    int chosen =
        JOptionPane.showOptionDialog(
            window.pane(),
            "Save the model and its "
                + Text.count(session.labelling().labels().size(), "label")
                + "?",
            Widgets.TITLE,
            JOptionPane.DEFAULT_OPTION,
            JOptionPane.QUESTION_MESSAGE,
            null,
            choices,
            choices[0]);
    if (chosen == 0) {
      save(next);
    } else if (chosen == 1) {
      draft.discard();
      next.run();
    }
  }

  void showCounts() {
    whenCounted.add(() -> new ImageJFrontend().show(COUNTS, new CountTable(session).table()));
    if (session.isBusy()) {
      window.say("The counts follow as soon as every object is classified.");
    }
    window.changed();
  }

  void applyToFolder() {
    Path file = model;
    if (file == null || !saved.equals(session.labelling())) {
      save(this::applyToFolder);
      return;
    }
    BatchForm.ask(window.pane(), session.work(), file).ifPresent(form -> apply(file, form));
  }

  /** Gives the counts that were asked for, once they are complete. */
  void refresh() {
    if (!worker.isBusy()) {
      window.offerStop(null);
    }
    while (!session.isBusy() && !whenCounted.isEmpty()) {
      try {
        whenCounted.remove(0).run();
      } catch (LikenessException e) {
        window.alert(e);
      }
    }
  }

  boolean isBusy() {
    return worker.isBusy();
  }

  void close() {
    worker.close();
    window.offerStop(null);
  }

  /** Counts beside a model that is replaced are its own; any others are the user's. */
  private boolean mayWriteCounts(Path file) {
    Path counts = WorkFolder.sibling(file, COUNTS_ENDING);
    return Files.exists(file)
        || !Files.exists(counts)
        || Choosers.mayReplace(window.pane(), counts);
  }

  private String proposedName() {
    return PathText.name(session.pictures().location().replace('\\', '/'))
        .replaceAll("[^\\p{L}\\p{N} ._-]", "_");
  }

  private void save(Work work, Settings settings, Path file, Runnable next) {
    worker.start(
        (task, reply) -> {
          CommandCall training = CommandCall.training(work, settings, file);
          training.run(work.pictures(), task, line -> {});
          reply.execute(
              () -> {
                model = file;
                saved = work.labelling();
                window.desktop().record(training, work.pictures().image());
                window.say("Saved " + file + ", with its labels and counts beside it.");
                whenCounted.add(
                    () -> new CountTable(session).save(WorkFolder.sibling(file, COUNTS_ENDING)));
                showCounts();
                refresh();
                EventQueue.invokeLater(next);
              });
        });
    window.changed();
  }

  private void apply(Path file, BatchForm form) {
    Scope scope = session.scope();
    window.offerStop(
        () -> {
          worker.cancel();
          window.say("Stopped. The rows so far are in " + form.results() + ".");
        });
    worker.start(
        (task, reply) -> {
          CommandCall batch =
              CommandCall.recognition(
                  file, form.input(), form.finder(), scope, form.results(), task);
          reply.execute(() -> window.desktop().record(batch, Optional.empty()));
          batch.run(session.pictures(), task, new ImageJFrontend()::note);
          ResultsTable counts =
              ResultsTable.open2(form.results().resolve(CommandCall.COUNTS_TABLE).toString());
          reply.execute(
              () -> {
                window.say("Wrote objects.csv and counts.csv in " + form.results() + ".");
                new ImageJFrontend().show(COUNTS, counts);
              });
        });
    window.changed();
  }
}
