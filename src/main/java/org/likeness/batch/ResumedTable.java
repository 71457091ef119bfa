package org.likeness.batch;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.likeness.io.table.SavedRow;
import org.likeness.io.table.TableFile;

/** What an earlier run has left in a table. The only place where cells become outcomes again. */
final class ResumedTable {
  private final Set<String> sources = new HashSet<>();
  private final Consumer<List<Row<SavedRow>>> reader;
  private List<Row<SavedRow>> firstFound = List.of();
  private List<Row<SavedRow>> last = new ArrayList<>();

  /**
   * Reads the table. {@code reader} gets the rows of each source but the {@link #last}.
   *
   * @param nothing the status of a source that gave no result
   */
  ResumedTable(TableFile table, String nothing, Consumer<List<Row<SavedRow>>> reader) {
    this.reader = reader;
    table.read(cells -> add(parse(cells, nothing)));
  }

  private static Row<SavedRow> parse(SavedRow cells, String nothing) {
    String status = cells.text("status");
    boolean found = !cells.text("slice").isEmpty();
    return new Row<>(
        cells.text("source"),
        found ? cells : null,
        found || status.equals(nothing) ? null : status);
  }

  private void add(Row<SavedRow> row) {
    if (!last.isEmpty() && !last.get(0).source().equals(row.source())) {
      reader.accept(last);
      last = new ArrayList<>();
    }
    last.add(row);
    sources.add(row.source().strip());
    if (firstFound.isEmpty() && row.result() != null) {
      firstFound = last;
    }
  }

  boolean isEmpty() {
    return sources.isEmpty();
  }

  boolean has(String source) {
    return sources.contains(source.strip());
  }

  /** The rows of the first source that has results; empty if none has. */
  List<Row<SavedRow>> firstFound() {
    return firstFound;
  }

  /** The rows of the last source, of which an interruption may have lost some. */
  List<Row<SavedRow>> last() {
    return last;
  }
}
