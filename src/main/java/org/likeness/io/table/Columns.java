package org.likeness.io.table;

import ij.measure.ResultsTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a table whose rows are of type {@code R}: the last step from results to cells. It
 * never changes; each method that adds a column gives a longer copy. A null cell is left empty.
 */
public final class Columns<R> {
  private static final int DECIMALS = 6;

  private record Column<R>(String name, Function<R, ? extends @Nullable Object> cell) {}

  private final List<Column<R>> columns;

  public Columns() {
    this(List.of());
  }

  private Columns(List<Column<R>> columns) {
    this.columns = columns;
  }

  public Columns<R> text(String name, Function<R, @Nullable String> cell) {
    return plus(Stream.of(new Column<>(name, cell)));
  }

  public Columns<R> number(String name, Function<R, @Nullable Number> cell) {
    return plus(Stream.of(new Column<>(name, cell)));
  }

  /** A user's name for something, which ImageJ's table holds as a number where it is one. */
  public Columns<R> identifier(String name, Function<R, String> cell) {
    Function<String, Object> typed = id -> id.matches("[1-9]\\d{0,14}") ? Long.valueOf(id) : id;
    return plus(Stream.of(new Column<>(name, cell.andThen(typed))));
  }

  /** Adds the columns of one part of a row. They are empty where the row has no such part. */
  public <P> Columns<R> with(Columns<P> others, Function<R, @Nullable P> part) {
    return plus(
        others.columns.stream()
            .map(other -> new Column<R>(other.name, row -> cell(other, part.apply(row)))));
  }

  public List<String> header() {
    return columns.stream().map(Column::name).toList();
  }

  /** Each cell is a number or text. */
  public List<?> cells(R row) {
    return columns.stream().map(column -> cell(column, row)).toList();
  }

  /** Writes a CSV, whole or not at all, holding one row at a time. */
  @SuppressWarnings("StreamToIterable") // The writer goes through the rows once.
  public void save(Path file, Stream<R> rows) {
    Iterable<List<?>> cells = rows.<List<?>>map(this::cells)::iterator;
    CsvWriter.write(file, header(), cells);
  }

  /** The rows as an ImageJ table. */
  public ResultsTable table(List<R> rows) {
    ResultsTable table = new ResultsTable();
    table.setPrecision(DECIMALS);
    table.setNaNEmptyCells(true);
    for (R row : rows) {
      table.incrementCounter();
      for (Column<R> column : columns) {
        Object cell = cell(column, row);
        if (cell instanceof Number number) {
          table.addValue(column.name, number.doubleValue());
        } else {
          table.addValue(column.name, cell.toString());
        }
      }
    }
    return table;
  }

  /** A score with the decimals that tables show. */
  public static double rounded(double score) {
    return Math.rint(score * 1e6) / 1e6;
  }

  private static <R> Object cell(Column<R> column, @Nullable R row) {
    return row == null ? "" : Objects.requireNonNullElse(column.cell.apply(row), "");
  }

  private Columns<R> plus(Stream<Column<R>> more) {
    return new Columns<>(Stream.concat(columns.stream(), more).toList());
  }
}
