package org.likeness.batch;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.likeness.io.table.Columns;

/**
 * One row of a batch's table. A source that has no result has one row without.
 *
 * @param failure why the source could not be done
 */
public record Row<R>(String source, @Nullable R result, @Nullable String failure) {
  static final String OK = "ok";

  /** The source, the result, and the status, which is {@code nothing} for an empty source. */
  public static <R> Columns<Row<R>> columns(Columns<R> results, String nothing) {
    return columns(results, result -> OK, nothing);
  }

  /** As above, for results that have a status of their own. */
  static <R> Columns<Row<R>> columns(
      Columns<R> results, Function<R, String> status, String nothing) {
    return new Columns<Row<R>>()
        .text("source", Row::source)
        .with(results, Row::result)
        .text(
            "status",
            row ->
                row.result != null
                    ? status.apply(row.result)
                    : Objects.requireNonNullElse(row.failure, nothing));
  }

  /** Whether it stands for a source that was read and gave no result. */
  boolean isEmpty() {
    return result == null && failure == null;
  }

  static <R> List<R> results(List<Row<R>> rows) {
    return rows.stream().map(Row::result).filter(Objects::nonNull).toList();
  }
}
