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
import org.likeness.image.Slicing;
import org.likeness.image.Traversal;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.MarkedSource;
import org.likeness.io.marks.RoiGroups;
import org.likeness.io.marks.RoiMarks;
import org.likeness.io.marks.RoiPlanes;
import org.likeness.io.positions.MarkedPicture;
import org.likeness.io.positions.Positions;
import org.likeness.task.Task;

/** A file, or the stills of a folder, as a sequence. Nothing is read until it is asked for. */
public final class FileSource implements MarkedSource {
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
      marks = rois().stream().map(MarkedRoi::mark).toList();
    }
    return marks;
  }

  @Override
  public List<MarkedRoi> rois() {
    List<Roi> rois = drawn();
    return rois.isEmpty() ? List.of() : RoiMarks.of(rois, traversal());
  }

  /** The files of marks that are named after it, or after its stills. */
  public List<Path> markFiles() {
    return reading.positions().filesFor(this);
  }

  /** What positions may be about: this source, then each of its stills if it is a folder. */
  public List<MarkedPicture> pictures() {
    List<MarkedPicture> pictures = new ArrayList<>();
    pictures.add(
        MarkedPicture.of(
            name, location(), path, series, this::traversal, () -> planes(files.get(0))));
    for (Path still : isFolder() ? files : List.<Path>of()) {
      pictures.add(
          MarkedPicture.of(
              name + "/" + PathText.name(still),
              PathText.of(still.toAbsolutePath().normalize()),
              still,
              series,
              () -> traversal(still),
              () -> planes(still)));
    }
    return pictures;
  }

  @Override
  public String location() {
    return PathText.of(path.toAbsolutePath().normalize()) + seriesInName();
  }

  @Override
  public Traversal traversal() {
    return traversal(path);
  }

  /** It is named by the path that the user gave, since a model may learn from several folders. */
  @Override
  public FrameSource along(Traversal line) {
    return isFolder()
        ? this
        : new FileLine(PathText.of(path) + seriesInName(), () -> planes(path), line);
  }

  /** Of a marked hyperstack, the sequences through the planes of its ROIs; else this source. */
  public List<? extends FrameSource> linesToLearn(Task task) {
    Traversal usual = traversal();
    if (usual.choice().isEmpty() || marks().isEmpty()) {
      return List.of(this);
    }
    return RoiPlanes.linesToLearn(usual, rois(), task).entrySet().stream()
        .map(
            line ->
                along(line.getKey())
                    .withMarks(line.getValue().stream().map(MarkedRoi::mark).toList()))
        .toList();
  }

  /** This sequence on an ImageJ image, with its calibration and ROIs. Flush the image after use. */
  public ImageSource openAsImage() {
    RoiGroups.prepare();
    List<Roi> rois = drawn();
    Traversal traversal = traversal();
    return ImageSource.of(image(), traversal, rois);
  }

  private List<Roi> drawn() {
    Positions positions = reading.positions();
    positions.requireFor(this);
    List<MarkedPicture> pictures = pictures();
    List<Roi> rois = new ArrayList<>(positions.rois(pictures.get(0)));
    if (isFolder() && rois.isEmpty()) {
      for (int slice = 1; slice < pictures.size(); slice++) {
        for (Roi roi : positions.rois(pictures.get(slice))) {
          roi.setPosition(slice);
          rois.add(roi);
        }
      }
      RoiMarks.joinIfAlone(rois);
    }
    return rois;
  }

  private String seriesInName() {
    return name.endsWith("#" + series) ? "#" + series : "";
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
