package org.likeness.io.dataset;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.file.PathText;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.io.table.RowsByPath;

/** How much each frame counts, from a CSV with the columns path, slice and weight. */
public final class FrameWeights {
  private final RowsByPath rows;

  private FrameWeights(RowsByPath rows) {
    this.rows = rows;
  }

  /** Reads the table and checks all of its rows. */
  public static FrameWeights read(Path file) {
    CsvTable table = CsvTable.read(file, "path", "slice", "weight");
    byFrame(table.rows());
    return new FrameWeights(new RowsByPath(table));
  }

  /** The weight of each frame of a source, by its index. Frames without a row weigh 1. */
  public IntToDoubleFunction of(FrameSource source) {
    String location =
        source instanceof FileSource file
            ? PathText.of(file.path().toAbsolutePath().normalize())
            : source.name();
    Map<Integer, Double> weights = byFrame(rows.find(source.name(), location));
    return frame -> weights.getOrDefault(frame, 1.0);
  }

  private static Map<Integer, Double> byFrame(List<CsvRow> rows) {
    Map<Integer, Double> weights = new HashMap<>();
    for (CsvRow row : rows) {
      double weight = row.number("weight");
      if (weight < 0) {
        throw row.fault("weight is negative. Give 0 to leave a frame out.");
      }
      weights.put(row.slice() - 1, weight);
    }
    return weights;
  }
}
