package org.likeness.io.positions;

import ij.gui.Roi;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.likeness.io.FileSource;
import org.likeness.io.file.Format;
import org.likeness.io.file.PathText;
import org.likeness.io.marks.OpenRois;
import org.likeness.io.marks.RoiFiles;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The places that the option {@code positions} gives, for any of the input's sources. */
public interface Positions {
  /** ROIs that the caller may change. Refuses a picture that the places cannot belong to. */
  List<Roi> rois(MarkedPicture picture);

  /** Refuses positions that are meant for files of the input, but miss them. */
  default void requireMatching(Path input, List<FileSource> sources) {}

  /** The files of marks that are named after a source, or after its stills. */
  default List<Path> filesFor(FileSource source) {
    return List.of();
  }

  /** Refuses a source that should have a file of marks, and has none. */
  default void requireFor(FileSource source) {}

  /** Whether the option names a file, and not ROIs of the running ImageJ. */
  static boolean isFile(String option) {
    return !List.of("", "auto", "selection", "overlay", "manager")
        .contains(option.toLowerCase(Locale.ROOT));
  }

  /** What the option gives for files; where it names nothing, what was saved with each. */
  static Positions of(String option) {
    if (option.equalsIgnoreCase("manager")) {
      return everywhere(OpenRois.ofManager());
    }
    return LabelPositions.titled(option)
        .map(LabelPositions::of)
        .orElseGet(() -> isFile(option) ? read(Path.of(option)) : new StoredRois());
  }

  /** Reads a table, an XML file, ROIs, a label image, or a folder of those. */
  static Positions read(Path file) {
    if (!Files.exists(file)) {
      throw new LikenessException(
          file
              + " does not exist. positions takes selection, overlay, manager, a ROI zip, CSV, XML or label image, or a folder of them.");
    }
    String extension = PathText.extension(PathText.of(file));
    if (Files.isDirectory(file) && !Format.isZarr(file)) {
      return new PairedPositions(file);
    }
    return switch (extension) {
      case "zip", "roi" -> everywhere(RoiFiles.read(file));
      case "xml" -> MarkXml.read(file);
      // ImageJ once saved its tables as text under Excel's extension.
      case "csv", "tsv", "txt", "xls" -> MarkTables.read(file);
      default -> LabelPositions.read(file);
    };
  }

  /** The same ROIs, drawn in ImageJ, for every source. */
  static Positions everywhere(List<Roi> rois) {
    return picture -> picture.fromImageJ(rois.stream().map(roi -> (Roi) roi.clone()).toList());
  }

  /** The objects of one picture, which are refused for an input of several. */
  record OfOnePicture(String title, Positions objects) implements Positions {
    @Override
    public List<Roi> rois(MarkedPicture picture) {
      return objects.rois(picture);
    }

    @Override
    public void requireMatching(Path input, List<FileSource> sources) {
      if (sources.size() > 1) {
        throw new LikenessException(
            Text.format(
                "%s has the objects of one picture, and %s holds %d. Give positions a folder with a file for each, named like its picture. For stills of one field, use group=folder.",
                title, input, sources.size()));
      }
    }
  }
}
