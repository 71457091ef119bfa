package org.likeness.io.marks;

import ij.gui.Roi;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.likeness.image.Size;
import org.likeness.image.Traversal;
import org.likeness.io.FileSource;
import org.likeness.io.file.PathText;
import org.likeness.task.LikenessException;

/** The places that the option {@code positions} gives, for any of the input's sources. */
public interface Positions {
  /**
   * ROIs that the caller may change.
   *
   * @param name the source's path from the input
   * @param location its whole path
   */
  List<Roi> rois(String name, String location, Traversal traversal);

  /** Refuses a source, whose pictures have this size, if the places cannot belong to it. */
  default void checkFit(Traversal traversal, Supplier<Size> size) {}

  /** Refuses positions that are meant for files of the input, but miss them. */
  default void requireMatching(Path input, List<FileSource> sources) {}

  /** Whether the option names a file, and not ROIs of the running ImageJ. */
  static boolean isFile(String option) {
    return !List.of("", "auto", "selection", "overlay", "manager")
        .contains(option.toLowerCase(Locale.ROOT));
  }

  /** Reads a CSV, a ROI zip, a .roi file or a label image. */
  static Positions read(Path file) {
    if (!Files.exists(file)) {
      throw new LikenessException(
          file
              + " does not exist. positions takes selection, overlay, manager, or a ROI zip, CSV or label image.");
    }
    if (PathText.isTable(file)) {
      return new PositionTable(file);
    }
    if (List.of("zip", "roi").contains(PathText.extension(PathText.of(file)))) {
      return everywhere(RoiFiles.read(file));
    }
    return LabelPositions.read(file);
  }

  /** The same ROIs for every source. */
  static Positions everywhere(List<Roi> rois) {
    return (name, location, traversal) -> rois.stream().map(roi -> (Roi) roi.clone()).toList();
  }
}
