package org.likeness.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.likeness.image.FrameSource;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.show.RecognitionRows;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The rows that an interrupted batch has left. */
final class ResumedTable {
  /** Another processor rounds differently, and may resume the table. */
  private static final double TOLERANCE = 1e-3;

  private final Path file;
  private final List<String> header;
  private final List<CsvRow> rows;
  private final Map<String, List<CsvRow>> bySource = new HashMap<>();

  ResumedTable(Path file, List<String> header) {
    this.file = file;
    this.header = header;
    rows = CsvTable.read(file, "source", "status").rows();
    rows.forEach(
        row ->
            bySource
                .computeIfAbsent(row.text("source").strip(), name -> new ArrayList<>())
                .add(row));
  }

  List<CsvRow> rows() {
    return rows;
  }

  /** The sources that have no rows yet. */
  <S extends FrameSource> List<S> remaining(List<S> sources) {
    return sources.stream().filter(source -> rowsOf(source).isEmpty()).toList();
  }

  /**
   * Refuses the table of another job. Doing one source again tells a change of the model, of the
   * input or of any option, with no record kept beside the table.
   */
  <S extends FrameSource> void requireFrom(List<S> sources, Function<S, List<List<Object>>> job) {
    boolean sameInput = rows.isEmpty() || remaining(sources).size() < sources.size();
    boolean sameRows =
        sources.stream()
            .filter(source -> rowsOf(source).stream().anyMatch(ResumedTable::isAnswer))
            .limit(1)
            .allMatch(source -> agree(rowsOf(source), job.apply(source)));
    if (!sameInput || !sameRows) {
      throw new LikenessException(
          Text.format(
              "%s came from another model, filter, input or option. Give another output, or leave out resume.",
              file));
    }
  }

  private List<CsvRow> rowsOf(FrameSource source) {
    return bySource.getOrDefault(source.name().strip(), List.of());
  }

  private static boolean isAnswer(CsvRow row) {
    return row.text("status").equals(RecognitionRows.OK);
  }

  private boolean agree(List<CsvRow> kept, List<List<Object>> fresh) {
    return kept.size() == fresh.size()
        && IntStream.range(0, kept.size()).allMatch(i -> agree(kept.get(i), fresh.get(i)));
  }

  private boolean agree(CsvRow kept, List<Object> fresh) {
    return IntStream.range(0, header.size())
        .allMatch(column -> agree(kept, header.get(column), fresh.get(column)));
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
