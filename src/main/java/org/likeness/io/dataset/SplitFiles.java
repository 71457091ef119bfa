package org.likeness.io.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.likeness.evaluate.split.Assignment;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.Pair;
import org.likeness.evaluate.split.Split;
import org.likeness.image.Example;
import org.likeness.io.file.PathText;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.io.table.CsvWriter;
import org.likeness.io.table.RowsByPath;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The tables that say how an evaluation divides its sequences. */
public final class SplitFiles {
  private static final String TRAIN = "train";
  private static final String TEST = "test";
  private static final Map<String, Boolean> TRAINS = Map.of(TRAIN, true, TEST, false);
  private static final Map<String, Boolean> YES_OR_NO =
      Map.of("1", true, "true", true, "yes", true, "0", false, "false", false, "no", false);

  private SplitFiles() {}

  /** Reads {@code source,role[,split][,condition]}. */
  public static List<Assignment> readSplits(Path file, Set<String> sources) {
    return rows(file, "source", "role")
        .map(
            row ->
                new Assignment(
                    row.optionalText("split").orElse("given"),
                    row.optionalText("condition").orElse(""),
                    source(row, "source", sources),
                    choice(row, "role", TRAINS)))
        .toList();
  }

  /** Reads {@code first,second[,same][,fold]}. */
  public static List<Pair> readPairs(Path file, Set<String> sources) {
    return rows(file, "first", "second")
        .map(
            row ->
                new Pair(
                    source(row, "first", sources),
                    source(row, "second", sources),
                    row.optionalText("same").isPresent() ? choice(row, "same", YES_OR_NO) : null,
                    row.optionalText("fold").orElse("")))
        .toList();
  }

  /** Writes splits as {@link #readSplits} takes them. */
  public static void write(Path file, List<Split> splits, Dataset data) {
    List<List<String>> rows = new ArrayList<>();
    for (Split split : splits) {
      for (String role : List.of(TRAIN, TEST)) {
        for (int sequence : role.equals(TRAIN) ? split.train() : split.test()) {
          Example example = data.example(sequence);
          rows.add(
              List.of(
                  split.name(),
                  role,
                  data.name(sequence),
                  example.label(),
                  example.session(),
                  split.condition()));
        }
      }
    }
    CsvWriter.write(
        file, List.of("split", "role", "source", "label", "session", "condition"), rows);
  }

  private static Stream<CsvRow> rows(Path file, String... required) {
    List<CsvRow> rows = CsvTable.read(file, required).rows();
    if (rows.isEmpty()) {
      throw new LikenessException(file + " has a header but no rows. Add them.");
    }
    return rows.stream();
  }

  /** Of an absolute path, the longest end that names one of the sources. */
  private static String source(CsvRow row, String column, Set<String> sources) {
    String path = row.path(column);
    return PathText.isAbsolute(path)
        ? RowsByPath.ends(path).stream().filter(sources::contains).findFirst().orElse(path)
        : path;
  }

  private static boolean choice(CsvRow row, String column, Map<String, Boolean> words) {
    Boolean value = words.get(row.text(column).toLowerCase(Locale.ROOT));
    if (value == null) {
      throw row.fault(
          Text.format(
              "%s cannot be \"%s\". Use one of: %s.",
              column, row.text(column), String.join(", ", new TreeSet<>(words.keySet()))));
    }
    return value;
  }
}
