package org.likeness.io.positions;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;

/** TrackMate's table of spots. Since version 7, rows of names and of units follow its header. */
final class TrackMateTable {
  private static final int MORE_HEADER_ROWS = 3;

  private TrackMateTable() {}

  static Positions read(Path file, CsvTable table) {
    String unit = "";
    List<TrackMateSpot> spots = new ArrayList<>();
    for (int i = 0; i < table.rows().size(); i++) {
      CsvRow row = table.rows().get(i);
      String x = row.name("position_x");
      if (i >= MORE_HEADER_ROWS || (x + row.name("position_y")).matches(".*\\d.*")) {
        spots.add(spot(row));
      } else if (x.startsWith("(") && x.endsWith(")")) {
        unit = x.substring(1, x.length() - 1);
      }
    }
    String stated = unit;
    return new Positions.OfOnePicture(
        file.toString(),
        picture -> TrackMateSpot.rois(spots, LengthUnits.pixelIn(stated, picture, file), picture));
  }

  private static TrackMateSpot spot(CsvRow row) {
    String track = row.identifier("track_id");
    return new TrackMateSpot(
        row.identifier("id").isEmpty() ? Long.toString(row.line()) : row.identifier("id"),
        // A spot in no track has a blank there, or None.
        track.matches("\\d+") ? track : "",
        row.number("position_x"),
        row.number("position_y"),
        numberOrZero(row, "position_z"),
        (int) numberOrZero(row, "frame"),
        numberOrZero(row, "radius"),
        List.of());
  }

  private static double numberOrZero(CsvRow row, String column) {
    return row.optionalText(column).isPresent() ? row.number(column) : 0;
  }
}
