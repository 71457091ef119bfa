package org.likeness.io.positions;

import ij.gui.Roi;
import ij.io.FileInfo;
import ij.io.FileOpener;
import ij.io.TiffDecoder;
import ij.measure.Calibration;
import ij.util.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;
import org.likeness.image.Planes;
import org.likeness.image.Size;
import org.likeness.image.Traversal;
import org.likeness.io.file.Format;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.io.marks.RoiMarks;
import org.likeness.io.marks.TurnedRois;
import org.likeness.io.picture.Calibrations;
import org.likeness.io.picture.Orientation;

/** A file, or a folder of stills, for which positions are wanted. */
record PictureFile(
    String name,
    String location,
    Path path,
    int series,
    Supplier<Traversal> line,
    Supplier<Planes> planes)
    implements MarkedPicture {
  @Override
  public Optional<Path> file() {
    return Optional.of(path);
  }

  @Override
  public Traversal traversal() {
    return line.get();
  }

  @Override
  public Size size() {
    try (Planes opened = planes.get()) {
      return opened.size(0);
    }
  }

  @Override
  public Calibration scale() {
    Calibration scale;
    try (Planes opened = planes.get()) {
      scale = Calibrations.toImageJ(opened.calibration());
    }
    boolean isTiff = Files.isRegularFile(path) && Decoders.format(path) == Format.TIFF;
    (isTiff ? tiffHeader() : Optional.<FileInfo>empty()).ifPresent(tiff -> complete(scale, tiff));
    return scale;
  }

  @Override
  public boolean isTurned() {
    return Files.isRegularFile(path) && Decoders.orientation(path) != Orientation.UPRIGHT;
  }

  @Override
  public List<Roi> fromImageJ(List<Roi> rois) {
    return rois.isEmpty() || !isTurned()
        ? rois
        : TurnedRois.of(RoiMarks.objects(rois), Decoders.orientation(path).toUpright(size()));
  }

  /** Empty for a TIFF that ImageJ cannot open, and so cannot have measured by these tags. */
  private Optional<FileInfo> tiffHeader() {
    try {
      FileInfo[] pages =
          new TiffDecoder(PathText.folder(path) + File.separator, PathText.name(path))
              .getTiffInfo();
      return Optional.ofNullable(pages).map(all -> all[0]);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** ImageJ also measures from a stated origin, and in the inches of any scan. */
  private static void complete(Calibration scale, FileInfo tiff) {
    Properties stated =
        Objects.requireNonNullElseGet(
            new FileOpener(tiff).decodeDescriptionString(tiff), Properties::new);
    if (!scale.scaled() && tiff.unit != null && !tiff.unit.isBlank() && tiff.pixelWidth > 0) {
      scale.setUnit(tiff.unit);
      scale.pixelWidth = tiff.pixelWidth;
      scale.pixelHeight = tiff.pixelHeight;
    }
    scale.xOrigin = Tools.parseDouble(stated.getProperty("xorigin"), 0);
    scale.yOrigin = Tools.parseDouble(stated.getProperty("yorigin"), 0);
    scale.setInvertY(Boolean.parseBoolean(stated.getProperty("inverty")));
  }
}
