package org.likeness.io.table;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import org.likeness.task.AtomicFile;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/**
 * Writes comma-separated UTF-8 that is the same in every locale. A cell is a number, written in
 * full; or null or NaN, left empty; or text, escaped for spreadsheets.
 */
public final class CsvWriter implements AutoCloseable {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

  private final Path file;
  private final OutputStream out;

  private CsvWriter(Path file, OutputStream out) {
    this.file = file;
    this.out = out;
  }

  /** Writes a finished table, whole or not at all. */
  public static void write(Path file, List<String> header, Iterable<? extends List<?>> rows) {
    AtomicFile.write(
        file,
        out -> {
          out.write(bytes(List.of(header)));
          for (List<?> row : rows) {
            out.write(bytes(List.of(row)));
          }
        });
  }

  /** Starts a table whose rows leave as they come, as a pipe's reader would have them. */
  public static CsvWriter create(Path file, List<String> header) {
    try {
      CsvWriter table = new CsvWriter(file, Files.newOutputStream(file));
      table.add(List.of(header));
      return table;
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  /** One row as text, with its line end. */
  public static String line(List<?> cells) {
    StringBuilder line = new StringBuilder();
    try {
      for (int i = 0; i < cells.size(); i++) {
        FORMAT.print(cell(cells.get(i)), line, i == 0);
      }
      FORMAT.println(line);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString();
  }

  /** Adds rows, with a single write. */
  public synchronized void add(List<? extends List<?>> rows) {
    try {
      out.write(bytes(rows));
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  @Override
  public void close() {
    try {
      out.close();
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  static byte[] bytes(List<? extends List<?>> rows) {
    StringBuilder text = new StringBuilder();
    rows.forEach(row -> text.append(line(row)));
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof Number number) {
      String digits = Double.isNaN(number.doubleValue()) ? "" : number.toString();
      return digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits;
    }
    return value == null ? "" : SpreadsheetText.escape(value.toString());
  }

  static LikenessException unwritable(Path file, IOException cause) {
    return new LikenessException(
        Text.format(
            "Rows could not be added to %s (%s). Check that the disk has room and no other program holds the file.",
            file, cause.getMessage()),
        cause);
  }
}
