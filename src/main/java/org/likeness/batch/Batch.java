package org.likeness.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.image.FrameSource;
import org.likeness.io.table.Columns;
import org.likeness.io.table.CsvWriter;
import org.likeness.io.table.SavedRow;
import org.likeness.io.table.TableFile;
import org.likeness.task.LikenessException;
import org.likeness.task.Pipes;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/**
 * Works on many sources in parallel, and hands on their rows in order as they are finished. A
 * source that fails gets a row that says why, and does not stop the others.
 */
public final class Batch<R> {
  private final Job<R> job;
  private final Job.Layout<R> layout;
  private final Columns<Row<R>> columns;
  private final Task task;
  private final Consumer<List<Row<R>>> listener;
  private final Totals totals = new Totals();

  /**
   * Prepares one run.
   *
   * @param names the columns that follow from a source's name
   * @param listener gets the rows of each source that this run does
   */
  public Batch(Job<R> job, Columns<String> names, Task task, Consumer<List<Row<R>>> listener) {
    this.job = job;
    this.layout = job.layout();
    this.columns = layout.columns().with(names, Row::source);
    NameFields.requireNew(names, layout.columns());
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

  public Columns<Row<R>> columns() {
    return columns;
  }

  public Totals totals() {
    return totals;
  }

  /** Does these sources. */
  public void run(List<? extends FrameSource> sources) {
    run(sources, rows -> {});
  }

  private void run(List<? extends FrameSource> sources, Consumer<List<Row<R>>> save) {
    each(
        layout.stage(),
        sources,
        job::run,
        task,
        rows -> {
          job.count(totals.add(rows));
          List<Row<R>> listed = rows.get(0).isEmpty() && !layout.listsEmpty() ? List.of() : rows;
          save.andThen(listener).accept(listed);
        });
  }

  /** Does these sources into a CSV. An earlier table stays until one of them has succeeded. */
  public void write(List<? extends FrameSource> sources, Path file) {
    if (Pipes.isPipeOrDevice(file)) {
      try (CsvWriter stream = CsvWriter.create(file, columns.header())) {
        run(sources, rows -> stream.add(cells(rows)));
      }
      return;
    }
    try (TableFile table = new TableFile(file, columns.header())) {
      if (!table.tryLock()) {
        throw new LikenessException(
            "Another run is writing "
                + file
                + ". Give another output, or add resume to wait for it and do what it leaves.");
      }
      List<Row<R>> held = new ArrayList<>();
      run(
          sources,
          rows -> {
            held.addAll(rows);
            if (totals.succeeded() == 1 && (rows.isEmpty() || rows.get(0).failure() == null)) {
              table.clear();
            }
            if (totals.succeeded() > 0) {
              table.add(cells(held));
              held.clear();
            }
          });
      if (totals.allFailed() && holdsResults(table)) {
        totals.noteKept(file);
      } else if (totals.succeeded() == 0) {
        table.clear();
        table.add(cells(held));
      }
    }
  }

  /** Does those of a share of {@code all} that a CSV lacks, after any run that is writing it. */
  public void resume(
      List<? extends FrameSource> all, List<? extends FrameSource> share, Path file) {
    if (Pipes.isPipeOrDevice(file)) {
      throw new UsageException(file + " is a pipe or a device, which resume cannot read back.");
    }
    try (TableFile table = new TableFile(file, columns.header())) {
      table.lock(task);
      ResumedTable kept = new ResumedTable(table, layout.nothing(), this::recount);
      List<Row<R>> first = again(kept.firstFound(), all).orElse(List.of());
      boolean lone = kept.firstFound().equals(kept.last());
      if (!(kept.isEmpty()
              || Stream.concat(all.stream(), share.stream()).anyMatch(one -> kept.has(one.name())))
          || !(first.isEmpty() || agree(kept.firstFound(), first, lone))) {
        throw new LikenessException(
            file
                + " came from another model, filter, input or option. Give another output, or leave out resume.");
      }
      List<Row<R>> whole = lone ? first : again(kept.last(), all).orElse(List.of());
      if (whole.size() > kept.last().size()) {
        table.add(cells(whole.subList(kept.last().size(), whole.size())));
        job.count(totals.add(whole));
      } else {
        recount(kept.last());
      }
      run(
          share.stream().filter(source -> !kept.has(source.name())).toList(),
          rows -> table.add(cells(rows)));
    }
  }

  /** Counts the rows of a table that another run has written, and tells which sources it has. */
  ResumedTable count(Path file) {
    try (TableFile table = new TableFile(file, columns.header())) {
      table.lock(task);
      ResumedTable kept = new ResumedTable(table, layout.nothing(), this::recount);
      recount(kept.last());
      return kept;
    }
  }

  private void recount(List<Row<SavedRow>> rows) {
    if (!rows.isEmpty()) {
      job.recount(totals.add(rows));
    }
  }

  private boolean holdsResults(TableFile table) {
    if (!table.hasHeader()) {
      return true;
    }
    return !new ResumedTable(table, layout.nothing(), rows -> {}).firstFound().isEmpty();
  }

  /**
   * Does a source that has results once more. For the first, that tells a change of the model, of
   * the input or of any option, with no record kept beside the table. For the last, it tells
   * whether an interruption came between two of its rows.
   */
  private Optional<List<Row<R>>> again(List<Row<SavedRow>> kept, List<? extends FrameSource> all) {
    return kept.stream()
        .limit(1)
        .filter(row -> row.result() != null)
        .flatMap(row -> all.stream().filter(one -> one.name().strip().equals(row.source().strip())))
        .findFirst()
        .map(source -> rows(source, job::run));
  }

  private boolean agree(List<Row<SavedRow>> kept, List<Row<R>> fresh, boolean maybeCut) {
    return (maybeCut ? kept.size() <= fresh.size() : kept.size() == fresh.size())
        && IntStream.range(0, kept.size())
            .allMatch(
                i -> {
                  SavedRow saved = kept.get(i).result();
                  return saved != null && saved.agreesWith(columns.cells(fresh.get(i)));
                });
  }

  private List<List<?>> cells(List<Row<R>> rows) {
    return rows.stream().<List<?>>map(columns::cells).toList();
  }

  private static <S extends FrameSource, R> List<Row<R>> rows(
      S source, Function<? super S, List<R>> step) {
    try {
      if (source instanceof Missing missing) {
        throw missing.refusal();
      }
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
