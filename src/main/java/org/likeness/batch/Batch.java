package org.likeness.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.likeness.image.FrameSource;
import org.likeness.io.table.CsvWriter;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/**
 * Works on many sources in parallel, and hands on their rows in order as they are finished. A
 * source that fails gets a row that says why, and does not stop the others.
 */
public final class Batch<R> {
  private final Job<R> job;
  private final Job.Layout<R> layout;
  private final Task task;
  private final Consumer<List<Row<R>>> listener;
  private final Totals totals = new Totals();

  /** {@code listener} gets the rows of each source that this run does. */
  public Batch(Job<R> job, Task task, Consumer<List<Row<R>>> listener) {
    this.job = job;
    this.layout = job.layout();
    this.task = task;
    this.listener = listener;
  }

  /** Runs a step that makes no table. */
  public static <S extends FrameSource, R> void each(
      String stage,
      List<S> sources,
      Function<? super S, List<R>> step,
      Task task,
      Consumer<List<Row<R>>> finished) {
    task.inOrder(stage, sources, source -> rows(source, step), finished);
  }

  /** Does these sources. */
  public void run(List<? extends FrameSource> sources) {
    run(sources, listener);
  }

  /** Does a share of the sources into a CSV; with {@code resume}, only those that it lacks. */
  public void write(List<? extends FrameSource> all, Part share, Path file, boolean resume) {
    List<String> header = layout.columns().header();
    try (CsvWriter table =
        resume ? CsvWriter.append(file, header) : CsvWriter.create(file, header)) {
      Consumer<List<Row<R>>> save =
          rows -> table.add(rows.stream().map(layout.columns()::cells).toList());
      run(resume ? remaining(all, share, file) : share.of(all), save.andThen(listener));
    }
  }

  public Totals totals() {
    return totals;
  }

  private void run(List<? extends FrameSource> sources, Consumer<List<Row<R>>> finished) {
    each(
        layout.stage(),
        sources,
        job::run,
        task,
        rows -> {
          Row<R> first = rows.get(0);
          if (first.result() != null || first.failure() != null || layout.listsEmpty()) {
            finished.accept(rows);
          }
          job.count(first.source(), totals.add(rows));
        });
  }

  private List<? extends FrameSource> remaining(
      List<? extends FrameSource> all, Part share, Path file) {
    ResumedTable kept = new ResumedTable(file, layout);
    kept.requireFrom(
        all,
        source -> rows(source, job::run).stream().<List<?>>map(layout.columns()::cells).toList());
    kept.sources().forEach(rows -> job.recount(rows.get(0).source(), totals.add(rows)));
    return kept.remaining(share.of(all));
  }

  private static <S extends FrameSource, R> List<Row<R>> rows(
      S source, Function<? super S, List<R>> step) {
    try {
      List<R> results = step.apply(source);
      return results.isEmpty()
          ? List.of(new Row<>(source.name(), null, null))
          : results.stream().map(result -> new Row<>(source.name(), result, null)).toList();
    } catch (UsageException e) {
      throw e;
    } catch (LikenessException e) {
      return List.of(new Row<>(source.name(), null, e.getMessage()));
    }
  }
}
