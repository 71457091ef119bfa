package org.likeness.io.positions;

import ij.gui.PointRoi;
import ij.gui.Roi;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Traversal;
import org.likeness.io.FileSource;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.io.table.RowsByPath;
import org.likeness.task.Text;

/** A CSV with x and y, and if wanted path, width, height, slice, track, object and label. */
final class PositionTable implements Positions {
  private final CsvTable table;

  /** Null where the table has no paths, and so holds for every source. */
  private final @Nullable RowsByPath byPath;

  PositionTable(CsvTable table) {
    this.table = table;
    byPath = table.has("path") ? new RowsByPath(table) : null;
    table.rows().forEach(PositionTable::shape);
  }

  @Override
  public List<Roi> rois(MarkedPicture picture) {
    String name = picture.name();
    Traversal traversal = picture.traversal();
    List<Roi> rois = new ArrayList<>();
    for (CsvRow row : byPath == null ? table.rows() : byPath.find(name, picture.location())) {
      Roi roi = shape(row);
      roi.setProperty(MarkedRoi.CLASS_PROPERTY, row.name("label"));
      roi.setProperty(MarkedRoi.OBJECT_PROPERTY, row.identifier("object"));
      roi.setProperty(MarkedRoi.TRACK_PROPERTY, row.identifier("track"));
      roi.setProperty(MarkedRoi.OWN_TRACK_PROPERTY, row.identifier("track"));
      if (row.optionalText("slice").isPresent()) {
        if (row.slice() > traversal.count()) {
          throw row.fault(
              Text.format(
                  "slice is %d, and %s has %d. Correct it.", row.slice(), name, traversal.count()));
        }
        roi.setPosition(traversal.position(row.slice() - 1).index());
      }
      rois.add(roi);
    }
    return rois;
  }

  @Override
  public void requireMatching(Path input, List<FileSource> sources) {
    if (byPath != null) {
      new StrayRows(table, byPath).refuse(input, sources);
    }
  }

  private static Roi shape(CsvRow row) {
    double x = row.number("x");
    double y = row.number("y");
    boolean sized = row.optionalText("width").isPresent() || row.optionalText("height").isPresent();
    double width = sized ? row.number("width") : 0;
    double height = sized ? row.number("height") : 0;
    if (width == 0 && height == 0) {
      return new PointRoi(x, y);
    }
    if (width <= 0 || height <= 0) {
      throw row.fault("width and height must be above 0. Leave both empty for a point.");
    }
    return new Roi(x, y, width, height);
  }
}
