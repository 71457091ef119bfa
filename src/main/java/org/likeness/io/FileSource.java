package org.likeness.io;

import ij.ImagePlus;
import ij.gui.Roi;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Hyperstack;
import org.likeness.image.Mark;
import org.likeness.image.Planes;
import org.likeness.image.Size;
import org.likeness.image.Slicing;
import org.likeness.image.Traversal;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.RoiMarks;
import org.likeness.io.marks.RoiPlanes;
import org.likeness.io.marks.StoredRois;
import org.likeness.task.Task;

/** A file, or the stills of a folder, as a sequence. Nothing is read until it is asked for. */
public final class FileSource implements FrameSource {
  private final String name;
  private final Path path;
  private final List<Path> files;
  private final int series;
  private final Reading reading;
  private @Nullable List<Mark> marks;

  /** {@code series} counts from 1, or is {@link Decoders#ONLY_SERIES}. */
  FileSource(String name, Path path, List<Path> files, int series, Reading reading) {
    this.name = name;
    this.path = path;
    this.files = List.copyOf(files);
    this.series = series;
    this.reading = reading;
  }

  @Override
  public String name() {
    return name;
  }

  /** The file, or the folder of stills. */
  public Path path() {
    return path;
  }

  /** The number of its series, from 1; 0 where its file has no others. */
  public int series() {
    return series;
  }

  /** Every file that is read, in order. */
  public List<Path> files() {
    return files;
  }

  @Override
  public Slicing slicing() {
    return reading.slicing();
  }

  @Override
  public int channels() {
    Path first = files.get(0);
    if (!Decoders.format(first).mayBeHyperstack()) {
      return Math.max(1, slicing().channels().numbers().size());
    }
    try (Planes planes = planes(first)) {
      return reading.traverse(first, planes.shape()).channelCount();
    }
  }

  @Override
  public FrameReader open() {
    return isFolder() ? new Stills(files, this::openFile) : openFile(path);
  }

  /** All planes of this series as an ImageJ image, or the stills as a stack. Flush it after use. */
  public ImagePlus image() {
    if (!isFolder()) {
      return Images.open(path, series);
    }
    // The stack keeps every channel, since it is read by this source's choice once more.
    return Images.open(name, () -> new Stills(files, file -> everyChannel(planes(file))));
  }

  private FrameReader everyChannel(Planes planes) {
    return Traversal.of(name, planes.shape(), Slicing.AUTO).over(planes);
  }

  /** From {@code positions}, else from a ROI file beside the picture, else from within a TIFF. */
  @Override
  public synchronized List<Mark> marks() {
    if (marks == null) {
      marks = readMarks();
    }
    return marks;
  }

  private List<Mark> readMarks() {
    List<Roi> rois = rois();
    return rois.isEmpty()
        ? List.of()
        : RoiMarks.of(rois, traversal(path)).stream().map(MarkedRoi::mark).toList();
  }

  /** Of a marked hyperstack, the sequences through the planes of its ROIs; else this source. */
  public List<? extends FrameSource> linesToLearn(Task task) {
    Traversal usual = traversal(path);
    if (usual.choice().isEmpty() || marks().isEmpty()) {
      return List.of(this);
    }
    return RoiPlanes.linesToLearn(usual, RoiMarks.of(rois(), usual), task).entrySet().stream()
        .map(
            line ->
                new FileLine(
                    name,
                    () -> planes(path),
                    line.getKey(),
                    line.getValue().stream().map(MarkedRoi::mark).toList()))
        .toList();
  }

  /** This sequence on an ImageJ image, with its calibration and ROIs. Flush the image after use. */
  public ImageSource openAsImage() {
    List<Roi> rois = rois();
    Traversal traversal = traversal(path);
    return ImageSource.of(image(), traversal, rois);
  }

  private List<Roi> rois() {
    List<Roi> rois = new ArrayList<>(rois(name, path));
    if (isFolder() && rois.isEmpty()) {
      for (int frame = 0; frame < files.size(); frame++) {
        Path still = files.get(frame);
        for (Roi roi : rois(name + "/" + PathText.name(still), still)) {
          roi.setPosition(frame + 1);
          rois.add(roi);
        }
      }
      RoiMarks.joinIfAlone(rois);
    }
    return rois;
  }

  private List<Roi> rois(String partName, Path part) {
    return reading
        .positions()
        .map(
            positions -> {
              Traversal traversal = traversal(part);
              positions.checkFit(traversal, () -> size(part));
              return positions.rois(
                  partName, PathText.of(part.toAbsolutePath().normalize()), traversal);
            })
        .orElseGet(() -> StoredRois.of(part));
  }

  private Size size(Path part) {
    try (Planes planes = planes(part.equals(path) ? files.get(0) : part)) {
      return planes.size(0);
    }
  }

  public boolean isFolder() {
    return !files.get(0).equals(path);
  }

  private Planes planes(Path file) {
    return reading.open(file, series);
  }

  private FrameReader openFile(Path file) {
    Planes planes = planes(file);
    return reading.traverse(file, planes.shape()).over(planes);
  }

  private Traversal traversal(Path part) {
    if (isFolder()) {
      return reading.traverse(part, Hyperstack.plain(part.equals(path) ? files.size() : 1));
    }
    if (Decoders.format(part).isAlwaysStill()) {
      return reading.traverse(part, Hyperstack.plain(1));
    }
    try (Planes planes = planes(part)) {
      return reading.traverse(part, planes.shape());
    }
  }
}
