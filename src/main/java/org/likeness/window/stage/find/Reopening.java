package org.likeness.window.stage.find;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.window.find.OpenImages;
import org.likeness.window.find.Pictures;
import org.likeness.window.session.Autosave;
import org.likeness.window.session.LatestWorker;
import org.likeness.window.session.Work;
import org.likeness.window.session.WorkFolder;
import org.likeness.window.stage.StageWindow;
import org.likeness.window.widget.Choosers;
import org.likeness.window.widget.Widgets;

/** The buttons that take up earlier work: the draft of the pictures in view, or saved labels. */
final class Reopening {
  private final StageWindow window;
  private final LatestWorker worker;
  private final Consumer<Work> next;
  private final JButton resume =
      Widgets.button(
          "Continue", "Take up the labels that you last gave these pictures", this::resume);
  private final JButton browse =
      Widgets.button(
          "Open Saved Labels...", "Go on with a model that you saved here", this::browse);
  private Optional<Pictures> shown = Optional.empty();

  Reopening(StageWindow window, LatestWorker worker, Consumer<Work> next) {
    this.window = window;
    this.worker = worker;
    this.next = next;
    resume.setVisible(false);
  }

  JButton resumeButton() {
    return resume;
  }

  JButton browseButton() {
    return browse;
  }

  /** Shows the button to continue, if these pictures have a draft. */
  void offerDraft(Pictures pictures) {
    shown = Optional.of(pictures);
    resume.setVisible(false);
    WorkFolder draft = draftOf(pictures);
    try {
      int labels = draft.exists() ? draft.manifest().labels() : 0;
      resume.setText("Continue with Your " + Text.count(labels, "Label"));
      resume.setVisible(labels > 0);
    } catch (LikenessException e) {
      window.failed(e);
    }
  }

  private WorkFolder draftOf(Pictures pictures) {
    return Autosave.of(window.desktop().drafts(), pictures.location());
  }

  private void resume() {
    shown.map(this::draftOf).ifPresent(this::open);
  }

  private void browse() {
    Choosers.open(
            browse,
            "Choose a model that was saved from Label and Learn",
            JFileChooser.FILES_AND_DIRECTORIES)
        .map(WorkFolder::of)
        .ifPresent(this::open);
  }

  private void open(WorkFolder saved) {
    Optional<Pictures> chosen = shown;
    worker.start(
        (task, reply) -> {
          Work work = saved.open(OpenImages.all(), chosen, task);
          reply.execute(() -> next.accept(work));
        });
    window.changed();
  }
}
