package org.likeness.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the sources of a batch have fared. */
public final class Totals {
  private static final int LISTED_FAILURES = 5;

  private final List<String> failures = new ArrayList<>();
  private int sources;
  private int empty;
  private int failed;
  private long results;
  private @Nullable Path keptTable;

  /** Counts the rows of one source, and gives them back. */
  <R> List<Row<R>> add(List<Row<R>> rows) {
    String failure = rows.get(0).failure();
    sources++;
    results += Row.results(rows).size();
    empty += rows.get(0).isEmpty() ? 1 : 0;
    if (failure != null && failed++ < LISTED_FAILURES) {
      failures.add(failure);
    }
    return rows;
  }

  void noteKept(Path table) {
    keptTable = table;
  }

  public int sources() {
    return sources;
  }

  public long results() {
    return results;
  }

  public boolean allFailed() {
    return failed > 0 && failed == sources;
  }

  int succeeded() {
    return sources - failed;
  }

  int empty() {
    return empty;
  }

  int failed() {
    return failed;
  }

  /** The first few failures, and how many there were. */
  public List<String> failures() {
    List<String> lines = new ArrayList<>(failures);
    if (keptTable != null) {
      lines.add("Every file failed, so " + keptTable + " was left as it was.");
    } else if (failed > failures.size()) {
      lines.add(failed + " files failed in all. The status column says why.");
    }
    return lines;
  }
}
