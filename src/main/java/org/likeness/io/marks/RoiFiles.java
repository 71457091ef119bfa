package org.likeness.io.marks;

import ij.gui.Roi;
import ij.io.RoiDecoder;
import ij.io.RoiEncoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Planes;
import org.likeness.io.file.Faults;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.io.picture.Orientation;
import org.likeness.task.AtomicFile;
import org.likeness.task.Limits;
import org.likeness.task.Text;

/** Reads and writes the ROI Manager's files, without the manager and so without a display. */
public final class RoiFiles {
  private static final String EXTENSION = ".roi";
  private static final int LARGEST_ROI_BYTES = 1 << 24;

  private RoiFiles() {}

  /** The ROIs of a zip, or the one of a .roi file. */
  public static List<Roi> read(Path file) {
    return Faults.reading(
        file,
        () -> {
          String name = PathText.name(file);
          if (PathText.extension(name).equals("roi")) {
            try (InputStream in = Files.newInputStream(file)) {
              return List.of(decode(in, null));
            }
          }
          return readZip(file);
        });
  }

  /** Writes a zip that the ROI Manager opens, whole or not at all. */
  public static void write(Path file, List<? extends Roi> rois) {
    AtomicFile.write(
        file,
        out -> {
          try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (int i = 0; i < rois.size(); i++) {
              // The manager lists ROIs by these names, which must differ and must not be paths.
              // An unnamed ROI gets one of the manager's own form, which is not taken for a class.
              String name =
                  Objects.requireNonNullElse(rois.get(i).getName(), "0000")
                      .replaceAll("[/\\\\:]", "_");
              zip.putNextEntry(new ZipEntry(Text.format("%04d-%s", i + 1, name) + EXTENSION));
              zip.write(RoiEncoder.saveAsByteArray(rois.get(i)));
            }
          }
        });
  }

  /** As {@link #write}, for ROIs on the upright picture of a file, which ImageJ opens as stored. */
  public static void write(Path file, List<? extends Roi> rois, Path picture) {
    Orientation turn =
        Files.isDirectory(picture) ? Orientation.UPRIGHT : Decoders.orientation(picture);
    if (turn == Orientation.UPRIGHT) {
      write(file, rois);
      return;
    }
    try (Planes planes = Decoders.open(picture)) {
      write(file, TurnedRois.back(List.copyOf(rois), turn.toUpright(planes.size(0))));
    }
  }

  private static List<Roi> readZip(Path file) throws IOException {
    List<Roi> rois = new ArrayList<>();
    try (ZipFile zip = new ZipFile(file.toFile())) {
      long bytes = 0;
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = PathText.name(entry.getName());
        if (name.endsWith(EXTENSION) && !name.startsWith("._")) {
          bytes += entry.getSize();
          Limits.checkMemory(file.toString(), 4.0 * bytes, "Split it.");
          rois.add(decode(zip.getInputStream(entry), name));
        }
      }
    }
    return rois;
  }

  /** One ROI in the form that ImageJ saves. */
  public static Roi decode(InputStream in, @Nullable String name) throws IOException {
    RoiGroups.prepare();
    Roi roi = new RoiDecoder(in.readNBytes(LARGEST_ROI_BYTES), name).getRoi();
    if (roi == null) {
      throw new IOException("it holds no valid ROI");
    }
    return roi;
  }
}
