package org.likeness.io.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.likeness.io.file.Faults;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Text;

/**
 * A CSV as people and spreadsheets save it: separated by commas, semicolons or tabs, with columns
 * in any order and letter case, and perhaps with titles above the header or empty rows.
 */
public final class CsvTable {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t');
  private static final int MOST_TITLE_LINES = 30;

  private final Path file;
  private final char separator;
  private final List<String> header;
  private final List<String> columns;
  private final List<CsvRow> rows = new ArrayList<>();

  private CsvTable(Path file, char separator, List<String> header) {
    this.file = file;
    this.separator = separator;
    this.header = header;
    this.columns = keys(header);
  }

  /** Reads a table whose header is the first line with all the {@code required} columns. */
  public static CsvTable read(Path file, String... required) {
    return readAny(file, List.of(List.of(required)));
  }

  /** As {@link #read}, where any of several sets of columns will do. A refusal names the first. */
  public static CsvTable readAny(Path file, List<List<String>> kinds) {
    List<String> wanted = keys(kinds.get(0));
    String text = text(file);
    List<String> top = text.lines().limit(MOST_TITLE_LINES).toList();
    List<String> missing = wanted;
    for (int line = 0; line < top.size(); line++) {
      for (char separator : SEPARATORS) {
        List<String> header = header(top.get(line), separator);
        List<String> found = keys(header);
        List<String> lacking = wanted.stream().filter(column -> !found.contains(column)).toList();
        if (kinds.stream().anyMatch(kind -> found.containsAll(keys(kind)))) {
          CsvTable table = new CsvTable(file, separator, header);
          table.parse(text.split("\r\n|\r|\n", line + 2), line + 1);
          return table;
        }
        missing = lacking.size() < missing.size() ? lacking : missing;
      }
    }
    throw new LikenessException(
        Text.format(
            "%s has no column named %s. Start it with the header %s.",
            file, String.join(" or ", missing), String.join(",", kinds.get(0))));
  }

  /** The rows that are not empty. */
  public List<CsvRow> rows() {
    return Collections.unmodifiableList(rows);
  }

  /** The names of the columns, as they are spelt. */
  public List<String> header() {
    return header;
  }

  /** Whether the header has a column. */
  public boolean has(String column) {
    return columns.contains(key(column));
  }

  Path file() {
    return file;
  }

  char separator() {
    return separator;
  }

  /** A column's place, or -1. */
  int indexOf(String column) {
    int index = columns.indexOf(key(column));
    // Spreadsheets add columns with no name at the end.
    if (!column.isEmpty() && index != columns.lastIndexOf(key(column))) {
      throw new LikenessException(
          Text.format("%s has two columns named %s. Rename one.", file, column));
    }
    return index;
  }

  LikenessException fault(long line, String problem) {
    return new LikenessException(Text.format("%s, line %d: %s", file, line, problem));
  }

  private void parse(String[] headerLinesAndBody, int headerLines) {
    String body = headerLinesAndBody.length > headerLines ? headerLinesAndBody[headerLines] : "";
    long line = headerLines + 1L;
    try (CSVParser parser = CSVParser.parse(body, format(separator))) {
      for (CSVRecord record : parser) {
        add(line, record.toList());
        line = headerLines + parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException e) {
      throw fault(
          line,
          "a quotation mark is out of place. Put the cell in quotes, and double those within it.");
    }
  }

  private void add(long line, List<String> cells) {
    for (int i = 0; i < cells.size(); i++) {
      if (i >= columns.size() && !cells.get(i).isBlank()) {
        throw fault(
            line,
            Text.format(
                "it has more cells than the header. Put a value that contains '%c' in quotes.",
                separator));
      }
    }
    boolean repeatsHeader =
        cells.size() == columns.size()
            && key(cells.get(0)).equals(columns.get(0))
            && keys(cells).equals(columns);
    if (!repeatsHeader && !cells.stream().allMatch(String::isBlank)) {
      rows.add(new CsvRow(this, line, cells));
    }
  }

  private static String text(Path file) {
    try {
      Limits.checkMemory(file.toString(), 12.0 * Files.size(file), "Split it.");
      String text = Files.readString(file);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new LikenessException(file + " is not UTF-8 text. Save it as \"CSV UTF-8\".", e);
    } catch (IOException e) {
      throw Faults.explain(file, e);
    }
  }

  /** Empty for a line that is no row of cells, such as a title with a stray quotation mark. */
  private static List<String> header(String line, char separator) {
    try (CSVParser parser = CSVParser.parse(line, format(separator))) {
      return parser.stream().flatMap(CSVRecord::stream).toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  private static CSVFormat format(char separator) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreEmptyLines(false)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  private static List<String> keys(List<String> columns) {
    return columns.stream().map(CsvTable::key).toList();
  }

  private static String key(String column) {
    return column
        .replace('\u00A0', ' ')
        .strip()
        .toLowerCase(Locale.ROOT)
        .replace(' ', '_')
        .replace('-', '_');
  }
}
