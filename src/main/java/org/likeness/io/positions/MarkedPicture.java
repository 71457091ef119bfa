package org.likeness.io.positions;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.io.FileInfo;
import ij.measure.Calibration;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.likeness.image.Planes;
import org.likeness.image.Size;
import org.likeness.image.Traversal;

/** The picture for which positions are wanted. A file is read only for what is asked of it. */
public interface MarkedPicture {
  /** Its path from the input, or its title. */
  String name();

  /** Its whole path, as far as that is known. */
  String location();

  /** Empty for an open image. */
  Optional<Path> file();

  /** The number of its series, from 1; 0 where none was chosen. */
  default int series() {
    return 0;
  }

  Traversal traversal();

  Size size();

  /** The units in which ImageJ measures it. */
  Calibration scale();

  /** Whether it is read the other way up than ImageJ opens it. */
  boolean isTurned();

  /** Moves ROIs from the picture as ImageJ opens it to the picture as it is read here. */
  List<Roi> fromImageJ(List<Roi> rois);

  /** A file, or a folder of stills, whose first picture {@code planes} opens. */
  static MarkedPicture of(
      String name,
      String location,
      Path file,
      int series,
      Supplier<Traversal> traversal,
      Supplier<Planes> planes) {
    return new PictureFile(name, location, file, series, traversal, planes);
  }

  static MarkedPicture of(ImagePlus image, Traversal traversal) {
    return new Open(image, traversal);
  }

  /** An open image, which is read as ImageJ shows it. */
  record Open(ImagePlus image, Traversal traversal) implements MarkedPicture {
    @Override
    public String name() {
      return traversal.name();
    }

    @Override
    public String location() {
      FileInfo origin = image.getOriginalFileInfo();
      return origin == null || origin.fileName == null || origin.fileName.isEmpty()
          ? image.getTitle()
          : origin.getFilePath().replace('\\', '/');
    }

    @Override
    public Optional<Path> file() {
      return Optional.empty();
    }

    @Override
    public Size size() {
      return new Size(image.getWidth(), image.getHeight());
    }

    @Override
    public Calibration scale() {
      return image.getCalibration();
    }

    @Override
    public boolean isTurned() {
      return false;
    }

    @Override
    public List<Roi> fromImageJ(List<Roi> rois) {
      return rois;
    }
  }
}
