package org.likeness.batch;

import java.util.List;
import org.likeness.image.FrameSource;
import org.likeness.io.table.Columns;
import org.likeness.io.table.SavedRow;

/** What a {@link Batch} does with each source, and how results of type {@code R} make a table. */
public interface Job<R> {
  /**
   * How the job presents itself.
   *
   * @param stage the name of the work, for the progress bar
   * @param nothing the status of a source that was read and gave no result
   * @param listsEmpty whether such a source gets a row
   */
  record Layout<R>(String stage, Columns<Row<R>> columns, String nothing, boolean listsEmpty) {}

  /** The results of one source. Several threads may call it at once. */
  List<R> run(FrameSource source);

  Layout<R> layout();

  /** Takes note of a source's rows, in the order of the table. */
  default void count(List<Row<R>> rows) {}

  /** As {@link #count}, for rows that an earlier run has written. */
  default void recount(List<Row<SavedRow>> rows) {}
}
