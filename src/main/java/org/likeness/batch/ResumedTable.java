package org.likeness.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.likeness.image.FrameSource;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.task.LikenessException;

/** The rows that an interrupted batch has left. */
final class ResumedTable {
  /** Another processor rounds differently, and may resume the table. */
  private static final double TOLERANCE = 1e-3;

  private final Path file;
  private final List<String> header;
  private final Map<String, List<Row<CsvRow>>> bySource = new LinkedHashMap<>();

  ResumedTable(Path file, Job.Layout<?> layout) {
    this.file = file;
    this.header = layout.columns().header();
    for (CsvRow cells : CsvTable.read(file, "source", "status").rows()) {
      String status = cells.text("status");
      boolean found = status.equals(Row.OK);
      String failure = found || status.equals(layout.nothing()) ? null : status;
      bySource
          .computeIfAbsent(cells.text("source").strip(), name -> new ArrayList<>())
          .add(new Row<>(cells.text("source"), found ? cells : null, failure));
    }
  }

  /** The rows of each source. */
  Collection<List<Row<CsvRow>>> sources() {
    return bySource.values();
  }

  /** The sources that have no rows yet. */
  <S extends FrameSource> List<S> remaining(List<S> sources) {
    return sources.stream().filter(source -> rowsOf(source).isEmpty()).toList();
  }

  /**
   * Refuses the table of another job. Doing one source again tells a change of the model, of the
   * input or of any option, with no record kept beside the table.
   */
  void requireFrom(List<? extends FrameSource> all, Function<FrameSource, List<List<?>>> cells) {
    boolean sameInput = bySource.isEmpty() || remaining(all).size() < all.size();
    boolean sameRows =
        all.stream()
            .filter(source -> rowsOf(source).stream().anyMatch(row -> row.result() != null))
            .limit(1)
            .allMatch(source -> agree(rowsOf(source), cells.apply(source)));
    if (!sameInput || !sameRows) {
      throw new LikenessException(
          file
              + " came from another model, filter, input or option. Give another output, or leave out resume.");
    }
  }

  private List<Row<CsvRow>> rowsOf(FrameSource source) {
    return bySource.getOrDefault(source.name().strip(), List.of());
  }

  private boolean agree(List<Row<CsvRow>> kept, List<List<?>> fresh) {
    return kept.size() == fresh.size()
        && IntStream.range(0, kept.size()).allMatch(i -> agree(kept.get(i), fresh.get(i)));
  }

  private boolean agree(Row<CsvRow> kept, List<?> fresh) {
    CsvRow cells = kept.result();
    return cells != null
        && IntStream.range(0, header.size())
            .allMatch(column -> agree(cells, header.get(column), fresh.get(column)));
  }

  private static boolean agree(CsvRow kept, String column, Object fresh) {
    String cell = kept.optionalText(column).orElse("").strip();
    if (!(fresh instanceof Number number)) {
      return cell.equals(fresh.toString().strip());
    }
    double value = number.doubleValue();
    return cell.isEmpty()
        ? Double.isNaN(value)
        : Math.abs(kept.number(column) - value) <= TOLERANCE * Math.max(1, Math.abs(value));
  }
}
