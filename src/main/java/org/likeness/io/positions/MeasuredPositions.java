package org.likeness.io.positions;

import ij.gui.Roi;
import ij.measure.Calibration;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.likeness.image.Box;
import org.likeness.image.Hyperstack;
import org.likeness.image.Size;
import org.likeness.io.FileSource;
import org.likeness.io.file.Format;
import org.likeness.io.file.PathText;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.RoiGroups;
import org.likeness.io.marks.RoiMarks;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** ImageJ's Results table: X and Y are the centroid, BX and BY the corner, in the image's unit. */
final class MeasuredPositions implements Positions {
  /** Headings that ImageJ writes beside X and Y. Its row numbers have none. */
  private static final List<String> HEADINGS =
      List.of("Area", "Mean", "Min", "Max", "Perim.", "Major", "Feret", "IntDen", "Counter");

  /** The rows that Summarize adds. */
  private static final Set<String> SUMMARIES = Set.of("Mean", "SD", "Min", "Max");

  /** What ImageJ puts before the title of a channel, a copy or a mask. */
  private static final Pattern DERIVED = Pattern.compile("^(C\\d+-|DUP_|Mask of )++");

  private final Path file;
  private final List<CsvRow> rows;
  private final CsvTable table;
  private final Map<String, List<CsvRow>> byTitle = new LinkedHashMap<>();

  MeasuredPositions(Path file, CsvTable table) {
    this.file = file;
    this.table = table;
    rows =
        table.rows().stream()
            .filter(
                row -> !SUMMARIES.contains(row.name("label")) && !SUMMARIES.contains(row.name("")))
            .toList();
    for (CsvRow row : rows) {
      byTitle.computeIfAbsent(stem(label(row).get(0)), title -> new ArrayList<>()).add(row);
    }
  }

  /** Whether ImageJ wrote a table. With a width but no corner, X and Y must be the corner. */
  static boolean wrote(CsvTable table) {
    List<String> header = table.header();
    boolean centroids =
        header.containsAll(List.of("X", "Y"))
            && !table.has("width")
            && !table.has("path")
            && (header.get(0).isEmpty() || HEADINGS.stream().anyMatch(header::contains));
    return centroids || table.has("bx") || !table.has("x") || !table.has("y");
  }

  @Override
  public List<Roi> rois(MarkedPicture picture) {
    Calibration scale = picture.scale();
    Size size = picture.size();
    Hyperstack shape = picture.traversal().shape();
    Set<List<Object>> seen = new HashSet<>();
    List<Roi> rois = new ArrayList<>();
    for (CsvRow row : rowsOf(picture.name())) {
      requireUnit(row, scale, picture.name());
      Roi roi = outline(row, scale, size.height());
      place(roi, row, shape);
      describe(roi, row, picture.name(), shape);
      // An object that was measured in several channels has a row for each.
      if (seen.add(
          List.of(
              roi.getFloatBounds(), roi.getPosition(), roi.getZPosition(), roi.getTPosition()))) {
        rois.add(roi);
      }
    }
    return picture.fromImageJ(rois);
  }

  @Override
  public void requireMatching(Path input, List<FileSource> sources) {
    List<String> stems = sources.stream().map(source -> stem(source.name())).toList();
    if (byTitle.size() < 2 || (!namesFiles() && stems.stream().noneMatch(byTitle::containsKey))) {
      new OfOnePicture(file.toString(), this).requireMatching(input, sources);
    } else if (stems.stream().noneMatch(byTitle::containsKey)) {
      throw new LikenessException(
          Text.format(
              "%s is about %s, and the input has none of them. Give the pictures that were measured.",
              file, Text.some(byTitle.keySet())));
    } else if (new HashSet<>(stems).size() < stems.size()) {
      throw new LikenessException(
          Text.format(
              "%s tells pictures apart by their titles, and some in %s have the same. Give one subfolder at a time.",
              file, input));
    }
  }

  /** A table of one image may have been measured on its mask, which has another title. */
  private List<CsvRow> rowsOf(String picture) {
    return byTitle.getOrDefault(
        stem(picture), byTitle.size() > 1 && namesFiles() ? List.of() : rows);
  }

  private boolean namesFiles() {
    return rows.stream().anyMatch(row -> !isOneWord(row));
  }

  /** Such a label may be a title, or a class that the user typed there. */
  private static boolean isOneWord(CsvRow row) {
    return label(row).size() == 1 && Format.named(row.name("label")).isEmpty();
  }

  /** An area is a whole number of pixels, so any other was measured with a scale. */
  private static void requireUnit(CsvRow row, Calibration scale, String picture) {
    if (!scale.scaled() && number(row, "area").filter(area -> area % 1 != 0).isPresent()) {
      throw row.fault(
          Text.format(
              "Area is not in pixels, and %s has no scale. Save it with the scale that it was measured with.",
              picture));
    }
  }

  private Roi outline(CsvRow row, Calibration scale, int height) {
    if (number(row, "width").orElse(0.0) > 0 && table.has("bx")) {
      return RoiMarks.onWholePixels(
          new Box(
              scale.getRawX(row.number("bx")),
              scale.getRawY(row.number("by"), height),
              row.number("width") / scale.pixelWidth,
              row.number("height") / scale.pixelHeight));
    }
    boolean centroid = table.has("x") || !table.has("xm");
    double x = scale.getRawX(row.number(centroid ? "x" : "xm"));
    double y = scale.getRawY(row.number(centroid ? "y" : "ym"), height);
    double area = number(row, "area").orElse(0.0) / (scale.pixelWidth * scale.pixelHeight);
    double side = Math.sqrt(Math.max(0, area));
    return RoiMarks.onWholePixels(Box.around(x, y, side, side));
  }

  private static void place(Roi roi, CsvRow row, Hyperstack shape) {
    List<String> label = label(row);
    String last = label.size() > 1 ? label.get(label.size() - 1) : "";
    int slice = number(row, "slice").orElse(0.0).intValue();
    int frame = number(row, "frame").orElse(0.0).intValue();
    if (slice > 0 || frame > 0) {
      roi.setPosition(0, slice, frame);
    } else if (shape.planes() > 1 && last.matches("\\d{1,7}")) {
      roi.setPosition(Integer.parseInt(last));
    }
  }

  private static void describe(Roi roi, CsvRow row, String picture, Hyperstack shape) {
    List<String> label = label(row);
    // In a stack the last part is the slice, and a hyperstack's slice labels start with an axis.
    if (label.size() >= (shape.planes() == 1 ? 2 : 3) && !label.get(1).matches("[czt]")) {
      roi.setName(label.get(1));
    } else if (isOneWord(row) && !stem(label.get(0)).equals(stem(picture))) {
      roi.setName(label.get(0));
    }
    roi.setProperty(MarkedRoi.OBJECT_PROPERTY, row.identifier(""));
    Stream.of(
            row.optionalText("class"),
            row.optionalText("groupname"),
            number(row, "group")
                .filter(group -> group > 0)
                .map(group -> RoiGroups.name(group.intValue())),
            number(row, "counter").map(counter -> RoiMarks.counterName(counter.intValue())))
        .flatMap(Optional::stream)
        .findFirst()
        .ifPresent(name -> roi.setProperty(MarkedRoi.CLASS_PROPERTY, name));
  }

  /** The parts of Label, which ImageJ writes as title:ROI:slice. */
  private static List<String> label(CsvRow row) {
    return List.of(row.name("label").split(":", -1));
  }

  private static String stem(String title) {
    String name = DERIVED.matcher(PathText.name(title)).replaceFirst("");
    return Format.named(name).isPresent() ? FilenameUtils.removeExtension(name) : name;
  }

  private static Optional<Double> number(CsvRow row, String column) {
    return row.optionalText(column)
        .filter(cell -> !cell.equals("NaN"))
        .map(cell -> row.number(column));
  }
}
