package org.likeness.show.report;

import ij.measure.ResultsTable;
import java.nio.file.Path;
import java.util.List;
import org.likeness.io.table.CsvWriter;
import org.likeness.show.Tables;

/** A table of results, for a CSV file or a window. A cell is text or a number; NaN is empty. */
public record Table(String name, List<String> header, List<List<Object>> rows) {
  /** The table for an ImageJ window. */
  public ResultsTable toResultsTable() {
    return Tables.of(header, rows);
  }

  void save(Path folder) {
    CsvWriter.write(folder.resolve(name + ".csv"), header, rows);
  }
}
