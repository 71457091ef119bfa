package org.likeness.io.marks;

import ij.gui.Roi;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.tiff.TiffDirectory;

/** The ROIs that were saved with a picture: in a file beside it, or within an ImageJ TIFF. */
public final class StoredRois {
  private static final List<String> SUFFIXES = List.of(".zip", "_RoiSet.zip", ".roi");

  private static final int OVERLAY = 0x6f766572; // "over"
  private static final int SELECTION = 0x726f6920; // "roi "

  private StoredRois() {}

  /** Those of the first file beside it, else those within it. */
  public static List<Roi> of(Path picture) {
    Optional<Path> beside = filesBeside(picture).findFirst();
    if (beside.isPresent()) {
      return RoiFiles.read(beside.get());
    }
    String name = String.valueOf(picture.getFileName());
    return Format.named(name).orElse(Format.OTHER) == Format.TIFF
        ? Faults.reading(picture, () -> within(picture))
        : List.of();
  }

  /** For cell.tif these are cell.zip, cell_RoiSet.zip or cell.roi, with or without the .tif. */
  public static Stream<Path> filesBeside(Path picture) {
    String name = String.valueOf(picture.getFileName());
    return Stream.of(name, FilenameUtils.removeExtension(name))
        .flatMap(stem -> SUFFIXES.stream().map(suffix -> picture.resolveSibling(stem + suffix)))
        .filter(Files::isRegularFile);
  }

  private static List<Roi> within(Path tiff) throws IOException {
    try (ByteSource bytes = new ByteSource(tiff)) {
      if (Format.of(bytes) != Format.TIFF) {
        return List.of();
      }
      TiffDirectory tags = TiffDirectory.first(bytes);
      return tags.has(TiffDirectory.IMAGEJ_METADATA) ? decode(tags) : List.of();
    }
  }

  /**
   * ImageJ's metadata is a run of blocks. The first lists the type and number of those that follow.
   * As in an open image, the overlay's ROIs come before the selection.
   */
  private static List<Roi> decode(TiffDirectory tags) throws IOException {
    long[] lengths = tags.numbers(TiffDirectory.IMAGEJ_BLOCK_LENGTHS);
    ByteBuffer blocks = tags.bytes(TiffDirectory.IMAGEJ_METADATA);
    Map<Integer, List<Roi>> byType =
        Map.of(OVERLAY, new ArrayList<>(), SELECTION, new ArrayList<>());
    int block = 1;
    int start = (int) lengths[0];
    for (int entry = Integer.BYTES; entry < lengths[0]; entry += 2 * Integer.BYTES) {
      List<Roi> rois = byType.get(blocks.getInt(entry));
      for (int left = blocks.getInt(entry + Integer.BYTES); left > 0; left--) {
        ByteBuffer content = blocks.slice(start, (int) lengths[block++]);
        start += content.limit();
        if (rois != null) {
          rois.add(
              RoiFiles.decode(
                  new ByteArrayInputStream(content.array(), content.arrayOffset(), content.limit()),
                  null));
        }
      }
    }
    List<Roi> overlay =
        byType.getOrDefault(OVERLAY, List.of()).stream().filter(RoiMarks::marksAnObject).toList();
    return overlay.isEmpty() ? byType.getOrDefault(SELECTION, List.of()) : overlay;
  }
}
