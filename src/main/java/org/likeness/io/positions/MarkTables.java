package org.likeness.io.positions;

import java.nio.file.Path;
import java.util.List;
import org.likeness.io.table.CsvTable;

/** Tells by its header which program wrote a table of positions. */
final class MarkTables {
  private MarkTables() {}

  static Positions read(Path file) {
    CsvTable table =
        CsvTable.readAny(
            file,
            List.of(
                List.of("x", "y"),
                List.of("bx", "by"),
                List.of("xm", "ym"),
                List.of("position_x", "position_y")));
    if (table.has("position_x") && table.has("position_y")) {
      return TrackMateTable.read(file, table);
    }
    return MeasuredPositions.wrote(table)
        ? new MeasuredPositions(file, table)
        : new PositionTable(table);
  }
}
