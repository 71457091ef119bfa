package org.likeness.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.io.table.Columns;
import org.likeness.io.table.SavedRow;
import org.likeness.recognizer.Decision;
import org.likeness.show.Classes;
import org.likeness.task.Keys;

/** How many objects of each class each source has, or each of its slices. */
public final class ClassCounts {
  /**
   * A row of the counts.
   *
   * @param slice from 1; null where whole tracks are counted
   */
  public record Count(String source, String label, int count, @Nullable Integer slice) {}

  /** As much of an answer as is counted. */
  record Entry(int frames, int slice, Decision decision, String best) {
    static Entry of(Answer answer) {
      return new Entry(
          answer.frames(),
          answer.place().frame() + 1,
          answer.verdict().decision(),
          answer.verdict().best().label());
    }

    static Entry of(SavedRow row) {
      Decision decision = Keys.parse(Decision.class, "decision", row.text("decision"));
      return new Entry(row.integer("frames"), row.integer("slice"), decision, row.text("best"));
    }
  }

  /** The count of each class, on each slice or in the whole source. */
  private record Tally(String source, int[][] counts) {}

  private final Classes classes;
  private final boolean bySlice;
  private final boolean everyFrame;
  private final Map<String, Long> decisions = new TreeMap<>();
  private final List<Tally> tallies = new ArrayList<>();

  /** With {@code everyFrame}, an answer is repeated on a row for each of its frames. */
  ClassCounts(Classes classes, boolean bySlice, boolean everyFrame) {
    this.classes = classes;
    this.bySlice = bySlice;
    this.everyFrame = everyFrame;
  }

  /** Counts the rows of one source. A track counts once, or once on each of its slices. */
  <R> void add(List<Row<R>> rows, Function<R, Entry> entryOf) {
    if (rows.get(0).failure() != null) {
      return;
    }
    List<Entry> entries = Row.results(rows).stream().map(entryOf).toList();
    int slices = bySlice ? entries.stream().mapToInt(Entry::slice).max().orElse(1) : 1;
    int[][] counts = new int[slices][classes.names().size()];
    entries.forEach(entry -> decisions.merge(Keys.of(entry.decision), 1L, Long::sum));
    // Not by the track's number, which a cell shares with its daughters.
    for (int row = 0; row < entries.size(); ) {
      Entry entry = entries.get(row);
      counts[bySlice ? entry.slice - 1 : 0][classes.indexOf(entry.decision, entry.best)]++;
      row += everyFrame ? Math.max(1, entry.frames) : 1;
    }
    tallies.add(new Tally(rows.get(0).source(), counts));
  }

  /** The columns, ending in those that follow from a source's name. */
  public Columns<Count> columns(Columns<String> names) {
    return columns(bySlice).with(names, Count::source);
  }

  /** The columns for whole sources, or for each of their slices. */
  public static Columns<Count> columns(boolean bySlice) {
    Columns<Count> columns =
        new Columns<Count>()
            .text("source", Count::source)
            .text("class", Count::label)
            .number("count", Count::count);
    return bySlice ? columns.number("slice", Count::slice) : columns;
  }

  /** A row for every class of every source that was read, also where the count is 0. */
  public List<Count> rows() {
    List<Count> rows = new ArrayList<>();
    for (Tally tally : tallies) {
      for (int slice = 0; slice < tally.counts.length; slice++) {
        for (int i = 0; i < classes.names().size(); i++) {
          rows.add(
              new Count(
                  tally.source,
                  classes.names().get(i),
                  tally.counts[slice][i],
                  bySlice ? slice + 1 : null));
        }
      }
    }
    return rows;
  }

  /** The totals of all sources: "Counts: 12 colony, 2 unknown." */
  public String summary() {
    long[] totals = new long[classes.names().size()];
    for (Tally tally : tallies) {
      for (int[] counts : tally.counts) {
        IntStream.range(0, totals.length).forEach(i -> totals[i] += counts[i]);
      }
    }
    return IntStream.range(0, totals.length)
        .mapToObj(i -> totals[i] + " " + classes.names().get(i))
        .collect(Collectors.joining(", ", "Counts: ", "."));
  }

  /** The kinds of row in the table: "Rows: 1 failed, 12 match." */
  String summary(Totals totals, String empty) {
    Map<String, Long> kinds = new TreeMap<>(decisions);
    kinds.putAll(Map.of("failed", (long) totals.failed(), empty, (long) totals.empty()));
    return kinds.entrySet().stream()
        .filter(kind -> kind.getValue() > 0)
        .map(kind -> kind.getValue() + " " + kind.getKey())
        .collect(Collectors.joining(", ", "Rows: ", "."));
  }
}
