package org.likeness.command;

import ij.ImagePlus;
import ij.WindowManager;
import ij.measure.ResultsTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/** What one run of a command may ask of its surroundings. */
public final class Host {
  private final Frontend frontend;
  private final @Nullable ImagePlus givenImage;
  private final Task task;
  private final List<String> failures = Collections.synchronizedList(new ArrayList<>());

  Host(Frontend frontend, @Nullable ImagePlus givenImage) {
    this.frontend = frontend;
    this.givenImage = givenImage;
    this.task = new Task(frontend.threads(), frontend);
  }

  /** The threads, the progress bar, and Esc or Ctrl-C. */
  public Task task() {
    return task;
  }

  /** Writes to ImageJ's log, or to standard output. */
  public void note(String line) {
    task.note(line);
  }

  /** Whether windows can be opened: not on the command line, nor in a headless ImageJ. */
  public boolean hasDisplay() {
    return frontend.hasDisplay();
  }

  /** Whether an image that is shown reaches a person or a macro: not on the command line. */
  public boolean takesImages() {
    return frontend.takesImages();
  }

  /** The image that the caller handed over, else ImageJ's current one. */
  public Optional<ImagePlus> findImage() {
    return Optional.ofNullable(
        givenImage == null && takesImages() ? WindowManager.getCurrentImage() : givenImage);
  }

  /** {@link #findImage}, for a command whose {@code input} is blank. */
  public ImagePlus currentImage() {
    return findImage()
        .orElseThrow(
            () ->
                new UsageException(
                    takesImages()
                        ? "There is no image to work on. Open one, or give input."
                        : "input is missing. Give it with --input."));
  }

  /** The open image with this title. */
  public Optional<ImagePlus> imageTitled(String title) {
    return Optional.ofNullable(takesImages() ? WindowManager.getImage(title) : null);
  }

  /** Refuses, before any work is done, a call whose resulting image would reach nobody. */
  public void checkTakesImages() {
    if (!takesImages()) {
      throw new UsageException("output is missing. Give it with --output.");
    }
  }

  /** Shows a new image and makes it the current one. The command line ignores it. */
  public void show(ImagePlus image) {
    frontend.show(image);
  }

  /** Shows a table, or prints it where there is no display. The user's own tables stay. */
  public void show(String title, ResultsTable table) {
    frontend.show(title, table);
  }

  /** Lets the command finish, then fails the run: for the bad files of a batch. */
  public void failLater(String message) {
    failures.add(message);
  }

  void throwFailures() {
    if (!failures.isEmpty()) {
      throw new LikenessException(String.join("\n", failures));
    }
  }
}
