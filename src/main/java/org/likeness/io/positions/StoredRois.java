package org.likeness.io.positions;

import ij.gui.Roi;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.likeness.io.FileSource;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.file.PathText;
import org.likeness.io.marks.RoiFiles;
import org.likeness.io.marks.RoiMarks;
import org.likeness.io.tiff.TiffDirectory;

/** The marks that were saved with a picture: in a file beside it, or within an ImageJ TIFF. */
public final class StoredRois implements Positions {
  private static final int OVERLAY = 0x6f766572; // "over"
  private static final int SELECTION = 0x726f6920; // "roi "

  private final Map<Path, MarkNames> folders = new ConcurrentHashMap<>();

  @Override
  public List<Roi> rois(MarkedPicture picture) {
    Path file = picture.file().orElseThrow();
    Optional<Path> beside = fileBeside(picture);
    if (beside.isPresent()) {
      return Positions.read(beside.get()).rois(picture);
    }
    return Format.named(PathText.name(file)).orElse(Format.OTHER) == Format.TIFF
        ? picture.fromImageJ(Faults.reading(file, () -> within(file)))
        : List.of();
  }

  @Override
  public List<Path> filesFor(FileSource source) {
    return source.pictures().stream().flatMap(part -> fileBeside(part).stream()).toList();
  }

  /** Every file of marks that lies beside any of some pictures. */
  public static List<Path> filesBeside(Collection<Path> pictures) {
    StoredRois stored = new StoredRois();
    return pictures.stream()
        .flatMap(picture -> stored.around(picture).all(PathText.name(picture)).stream())
        .toList();
  }

  /** For cell.tif, a file such as cell.zip or cell_cp_masks.png in the same folder. */
  Optional<Path> fileBeside(MarkedPicture picture) {
    return around(picture.file().orElseThrow()).best(PathText.name(picture.location()));
  }

  private MarkNames around(Path picture) {
    Path file = picture.toAbsolutePath().normalize();
    return folders.computeIfAbsent(
        Objects.requireNonNullElse(file.getParent(), file), StoredRois::names);
  }

  private static MarkNames names(Path folder) {
    MarkNames names = MarkNames.beside();
    // A folder may let its files be read, but not listed.
    if (!Files.isReadable(folder)) {
      return names;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      files.forEach(file -> names.add(PathText.name(file), file));
    } catch (IOException e) {
      throw Faults.explain(folder, e);
    }
    return names;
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
