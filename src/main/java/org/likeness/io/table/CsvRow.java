package org.likeness.io.table;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.likeness.io.file.PathText;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Text;

/** One row of a {@link CsvTable}. A value of the wrong kind is refused with its line and column. */
public final class CsvRow {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern PADDING = Pattern.compile("^\\h++|(?<!\\h)\\h++$");

  private final CsvTable table;
  private final long line;
  private final List<String> cells;

  CsvRow(CsvTable table, long line, List<String> cells) {
    this.table = table;
    this.line = line;
    this.cells = cells;
  }

  /** The line of the file on which the row starts, from 1. */
  public long line() {
    return line;
  }

  /** A cell that must not be empty. */
  public String text(String column) {
    return optionalText(column)
        .orElseThrow(() -> fault(column + " is empty. Fill it in, or remove the row."));
  }

  /** A cell, unless it is empty or its column is missing. */
  public Optional<String> optionalText(String column) {
    int index = table.indexOf(column);
    String cell = index >= 0 && index < cells.size() ? cells.get(index) : "";
    return cell.isEmpty() ? Optional.empty() : Optional.of(SpreadsheetText.unescape(cell));
  }

  /** A cell that names a label or a session, without the spaces that nobody sees round it. */
  public String name(String column) {
    return PADDING.matcher(optionalText(column).orElse("")).replaceAll("");
  }

  /** A cell that tells things apart, or nothing. Programs write a number such as 7 as 7.0 too. */
  public String identifier(String column) {
    String cell = name(column);
    boolean isDecimal = NUMBER.matcher(cell).matches() && !cell.matches("\\d+");
    return isDecimal && number(column) % 1 == 0 ? Long.toString((long) number(column)) : cell;
  }

  /** A finite number, with a decimal point or a decimal comma. */
  public double number(String column) {
    String cell = text(column).replace('\u2212', '-').strip();
    double value =
        NUMBER.matcher(cell).matches() ? Double.parseDouble(cell.replace(',', '.')) : Double.NaN;
    if (!Double.isFinite(value)) {
      throw fault(
          Text.format("%s is \"%s\", which is not a number. Write it like 1234.5.", column, cell));
    }
    // Spreadsheets separate by semicolons where the comma is the decimal mark.
    char thousandsMark = table.separator() == ';' ? '.' : ',';
    if (cell.indexOf(thousandsMark) >= 0 && MAYBE_THOUSANDS.matcher(cell).matches()) {
      throw fault(
          Text.format(
              "%s is \"%s\", which could be thousands or a fraction. Write %s or %s0.",
              column, cell, cell.replaceAll("[.,]", ""), cell));
    }
    return value;
  }

  /** A whole number; 3.0 counts as one. */
  public int integer(String column) {
    double value = number(column);
    if (value != (int) value) {
      throw fault(Text.format("%s is \"%s\". Give a whole number.", column, text(column)));
    }
    return (int) value;
  }

  /** A path with {@code /} between its parts and no leading "./", as sources are named. */
  public String path(String column) {
    String path = text(column).replace('\\', '/');
    return Objects.requireNonNullElse(FilenameUtils.normalizeNoEndSeparator(path, true), path);
  }

  /**
   * An existing file or folder, found from the table's own folder. Of an absolute path from another
   * computer, the longest end that exists there is taken.
   */
  public Path file(String column) {
    String path = path(column);
    List<String> parts = PathText.parts(path);
    for (int skipped = 0; skipped < (PathText.isAbsolute(path) ? parts.size() : 1); skipped++) {
      try {
        Path file =
            table
                .file()
                .toAbsolutePath()
                .resolveSibling(String.join("/", parts.subList(skipped, parts.size())));
        if (Files.exists(file)) {
          return file.normalize();
        }
      } catch (InvalidPathException e) {
        throw fault(path + " is not a valid path (" + e.getReason() + "). Correct it.");
      }
    }
    throw fault(path + " does not exist. Paths start from the folder of the CSV.");
  }

  /** The row's slice, counted from 1. */
  public int slice() {
    int slice = integer("slice");
    if (slice < 1 || slice > Limits.FRAMES) {
      throw fault("slice is " + slice + ". Slices count from 1 to the length of the stack.");
    }
    return slice;
  }

  /** A refusal that names the file and the line; {@code problem} ends with the remedy. */
  public LikenessException fault(String problem) {
    return table.fault(line, problem);
  }
}
