package org.likeness.io.table;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** A row that Likeness wrote into a {@link TableFile}, read back. */
public final class SavedRow {
  /** Another processor rounds differently, and may continue the table. */
  private static final double TOLERANCE = 1e-3;

  private final Path file;
  private final List<String> header;
  private final CSVRecord cells;

  SavedRow(Path file, List<String> header, CSVRecord cells) {
    this.file = file;
    this.header = header;
    this.cells = cells;
  }

  public String text(String column) {
    return cell(header.indexOf(column));
  }

  public double number(String column) {
    return number(header.indexOf(column));
  }

  public int integer(String column) {
    return (int) number(header.indexOf(column));
  }

  /** Whether it says what these cells do, up to rounding. */
  public boolean agreesWith(List<?> fresh) {
    return IntStream.range(0, header.size()).allMatch(column -> agrees(column, fresh.get(column)));
  }

  private boolean agrees(int column, Object fresh) {
    if (!(fresh instanceof Number number)) {
      return cell(column).strip().equals(fresh.toString().strip());
    }
    double value = number.doubleValue();
    return cell(column).isEmpty()
        ? Double.isNaN(value)
        : Math.abs(number(column) - value) <= TOLERANCE * Math.max(1, Math.abs(value));
  }

  private String cell(int column) {
    return column < cells.size() ? SpreadsheetText.unescape(cells.get(column)) : "";
  }

  private double number(int column) {
    try {
      return Double.parseDouble(cell(column));
    } catch (NumberFormatException e) {
      throw new LikenessException(
          Text.format(
              "%s, row %d: %s is \"%s\", which is not a number. Remove the rows of that source.",
              file, cells.getRecordNumber(), header.get(column), cell(column)),
          e);
    }
  }
}
