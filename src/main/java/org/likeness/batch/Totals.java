package org.likeness.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How the sources of a batch have fared. */
public final class Totals {
  private static final int LISTED_FAILURES = 5;

  private final List<String> failures = new ArrayList<>();
  private int sources;
  private int empty;
  private int failed;
  private long results;

  /** Counts the rows of one source, and gives its results. */
  <R> List<R> add(List<Row<R>> rows) {
    List<R> found = rows.stream().map(Row::result).filter(Objects::nonNull).toList();
    String failure = rows.get(0).failure();
    sources++;
    results += found.size();
    empty += failure == null && found.isEmpty() ? 1 : 0;
    if (failure != null && failed++ < LISTED_FAILURES) {
      failures.add(failure);
    }
    return found;
  }

  public int sources() {
    return sources;
  }

  public long results() {
    return results;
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
    if (failed > failures.size()) {
      lines.add(failed + " files failed in all. The status column says why.");
    }
    return lines;
  }
}
