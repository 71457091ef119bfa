package org.likeness.show.report;

import ij.measure.ResultsTable;
import java.nio.file.Path;
import java.util.List;
import org.likeness.io.table.Columns;

/** A table of an evaluation, for a CSV file or a window. */
public record Table<R>(String name, Columns<R> columns, List<R> rows) {
  /** The table for an ImageJ window. */
  public ResultsTable toResultsTable() {
    return columns.table(rows);
  }

  void save(Path folder) {
    columns.save(folder.resolve(name + ".csv"), rows.stream());
  }
}
