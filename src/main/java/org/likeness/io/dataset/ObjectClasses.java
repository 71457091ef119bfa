package org.likeness.io.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Mark;
import org.likeness.io.marks.LabelledObjects;
import org.likeness.io.marks.LabelledObjects.Choice;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.MarkedSource;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.io.table.RowsByPath;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The option {@code classes}: a CSV of object and label, and if wanted path and slice. */
public final class ObjectClasses {
  /** What a row names: one frame of an object, or with {@link Mark#EVERY_FRAME} its whole track. */
  private record Place(String object, int frame) {
    static Place of(CsvRow row) {
      row.text("object");
      return new Place(
          row.identifier("object"),
          row.optionalText("slice").isPresent() ? row.slice() - 1 : Mark.EVERY_FRAME);
    }
  }

  private final Path file;
  private final CsvTable table;
  private final @Nullable RowsByPath byPath;

  public ObjectClasses(Path file) {
    this.file = file;
    table = CsvTable.readAny(file, List.of(List.of("object", "label"), List.of("object", "class")));
    byPath = table.has("path") ? new RowsByPath(table) : null;
    if (labelled(table.rows()).isEmpty()) {
      throw new LikenessException(file + " gives no object a label. Add a row for each example.");
    }
  }

  /** The pictures that the table names. Each of its rows must be about one of them. */
  public <S extends MarkedSource> List<S> named(List<S> pictures) {
    if (byPath == null && pictures.size() > 1) {
      throw new LikenessException(
          Text.format(
              "%s does not say which of the %d pictures each object is in. Add the column path, with names such as %s.",
              file, pictures.size(), pictures.get(0).name()));
    }
    Map<Long, String> pictureOfLine = new HashMap<>();
    for (S picture : pictures) {
      for (CsvRow row : rowsOf(picture)) {
        String other = pictureOfLine.put(row.line(), picture.name());
        if (other != null) {
          throw row.fault(
              Text.format(
                  "path fits both %s and %s. Start it at the input's folder.",
                  other, picture.name()));
        }
      }
    }
    for (CsvRow row : labelled(table.rows())) {
      if (!pictureOfLine.containsKey(row.line())) {
        throw row.fault(
            Text.format(
                "%s is no picture of the input, whose names are like %s. Correct the path, or remove the row.",
                row.path("path"), pictures.get(0).name()));
      }
    }
    return pictures.stream().filter(picture -> !rowsOf(picture).isEmpty()).toList();
  }

  /** As {@link #of}, for an open image. The table may be about other pictures too. */
  public LabelledObjects ofOpen(MarkedSource image) {
    if (rowsOf(image).isEmpty()) {
      throw new LikenessException(
          Text.format(
              "No path in %s names %s. Open one of its pictures, or give their folder as input.",
              file, image.name()));
    }
    return of(image);
  }

  /** A picture's objects with the table's classes. A row with a slice comes before one without. */
  public LabelledObjects of(MarkedSource picture) {
    Map<Place, CsvRow> rows = byPlace(picture);
    List<MarkedRoi> rois = MarkedObjects.roisOf(picture);
    Set<String> sliced = new HashSet<>();
    rows.keySet().stream()
        .filter(place -> place.frame() >= 0)
        .forEach(place -> sliced.add(place.object()));
    Map<Integer, CsvRow> ofTrack = new HashMap<>();
    Set<Place> present = new HashSet<>();
    for (MarkedRoi roi : rois) {
      Place whole = new Place(roi.number(), Mark.EVERY_FRAME);
      present.add(whole);
      if (rows.containsKey(whole)) {
        ofTrack.putIfAbsent(roi.mark().track(), rows.get(whole));
      }
    }
    int frames = picture.traversal().count();
    List<Choice> choices = new ArrayList<>();
    for (MarkedRoi roi : rois) {
      for (MarkedRoi part : sliced.contains(roi.number()) ? roi.byFrame(frames) : List.of(roi)) {
        Place place = new Place(part.number(), part.mark().frame());
        present.add(place);
        boolean alone = place.frame() >= 0 && rows.containsKey(place);
        CsvRow row = alone ? rows.get(place) : ofTrack.get(part.mark().track());
        choices.add(new Choice(part.labelled(row == null ? "" : label(row)), alone));
      }
    }
    rowsOf(picture).stream()
        .filter(row -> !present.contains(Place.of(row)))
        .findFirst()
        .ifPresent(row -> refuseMissing(row, picture));
    return new LabelledObjects(picture, choices);
  }

  private static void refuseMissing(CsvRow row, MarkedSource picture) {
    Place place = Place.of(row);
    throw row.fault(
        Text.format(
            "%s has no object %s%s. Use the values of its label image, or the column object of Recognize Stack's table.",
            picture.name(),
            place.object(),
            place.frame() < 0 ? "" : " on slice " + (place.frame() + 1)));
  }

  private Map<Place, CsvRow> byPlace(MarkedSource picture) {
    Map<Place, CsvRow> rows = new HashMap<>();
    for (CsvRow row : rowsOf(picture)) {
      CsvRow earlier = rows.put(Place.of(row), row);
      if (earlier != null && !label(earlier).equals(label(row))) {
        throw row.fault(
            Text.format(
                "object %s is %s here, and %s on line %d. Keep one of the two rows.",
                row.identifier("object"), label(row), label(earlier), earlier.line()));
      }
    }
    return rows;
  }

  private List<CsvRow> rowsOf(MarkedSource picture) {
    return labelled(
        byPath == null ? table.rows() : byPath.find(picture.name(), picture.location()));
  }

  private String label(CsvRow row) {
    return row.name(table.has("label") ? "label" : "class");
  }

  /** People fill in the label of only some rows of a table of all objects. */
  private List<CsvRow> labelled(List<CsvRow> rows) {
    return rows.stream().filter(row -> !label(row).isEmpty()).toList();
  }
}
