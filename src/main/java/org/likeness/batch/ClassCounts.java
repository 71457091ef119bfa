package org.likeness.batch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.io.table.Columns;
import org.likeness.io.table.CsvRow;
import org.likeness.recognizer.Decision;
import org.likeness.task.Keys;
import org.likeness.task.Text;

/** How many objects of each class each source has. */
public final class ClassCounts {
  public static final Columns<Count> COLUMNS =
      new Columns<Count>()
          .text("source", Count::source)
          .text("class", Count::label)
          .number("count", Count::count);

  /** A row of the counts. */
  public record Count(String source, String label, int count) {}

  /** As much of an answer as is counted. */
  record Entry(int track, Decision decision, String best) {
    static Entry of(Answer answer) {
      return new Entry(
          answer.track(), answer.verdict().decision(), answer.verdict().best().label());
    }

    static Entry of(CsvRow row) {
      Decision decision = Keys.parse(Decision.class, "decision", row.text("decision"));
      return new Entry(row.integer("track"), decision, row.text("best"));
    }
  }

  private final List<String> labels;
  private final Map<String, Integer> decisions = new TreeMap<>();

  /** For each source, the count of each label and then of the unknown. */
  private final Map<String, int[]> bySource = new LinkedHashMap<>();

  ClassCounts(List<String> labels) {
    this.labels = labels;
  }

  /** A track counts once, however many rows it has. */
  void add(String source, List<Entry> entries) {
    entries.forEach(entry -> decisions.merge(Keys.of(entry.decision()), 1, Integer::sum));
    for (Entry entry : entries.stream().distinct().toList()) {
      int label = entry.decision() == Decision.UNKNOWN ? -1 : labels.indexOf(entry.best());
      int[] counts = bySource.computeIfAbsent(source, name -> new int[labels.size() + 1]);
      counts[label < 0 ? labels.size() : label]++;
    }
  }

  /** A row for every class of every source, also where the count is 0. */
  public List<Count> rows() {
    return bySource.entrySet().stream()
        .flatMap(
            source ->
                IntStream.rangeClosed(0, labels.size())
                    .mapToObj(i -> new Count(source.getKey(), name(i), source.getValue()[i])))
        .toList();
  }

  /** The totals of all sources: "Counts: 12 colony, 2 unknown." */
  public String summary() {
    return IntStream.rangeClosed(0, labels.size())
        .mapToObj(
            i -> bySource.values().stream().mapToInt(counts -> counts[i]).sum() + " " + name(i))
        .collect(Collectors.joining(", ", "Counts: ", "."));
  }

  /** The kinds of row in the table: "Rows: 1 failed, 12 match." */
  public String summary(Totals totals) {
    Map<String, Integer> kinds = new TreeMap<>(decisions);
    kinds.putAll(Map.of("failed", totals.failed(), "with no face", totals.empty()));
    return kinds.entrySet().stream()
        .filter(kind -> kind.getValue() > 0)
        .map(kind -> kind.getValue() + " " + kind.getKey())
        .collect(Collectors.joining(", ", "Rows: ", "."));
  }

  private String name(int index) {
    return index < labels.size()
        ? labels.get(index)
        : Text.apartFrom(labels, Keys.of(Decision.UNKNOWN));
  }
}
