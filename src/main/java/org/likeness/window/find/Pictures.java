package org.likeness.window.find;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.io.FileInfo;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameSource;
import org.likeness.image.Slicing;
import org.likeness.image.Traversal;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.RoiFiles;
import org.likeness.task.Task;

/** An open image, or the pictures of a folder. Any thread may read them. */
public final class Pictures {
  private final @Nullable ImagePlus image;
  private final @Nullable Path folder;
  private final String positions;
  private final List<? extends FrameSource> sources;

  private Pictures(
      @Nullable ImagePlus image,
      @Nullable Path folder,
      String positions,
      List<? extends FrameSource> sources) {
    this.positions = positions;
    this.image = image;
    this.folder = folder;
    this.sources = sources;
  }

  /** An open image, with the ROIs that the option {@code positions} names. */
  public static Pictures of(ImagePlus image, String positions) {
    return new Pictures(
        image, null, positions, List.of(ImageSource.of(image, reading(positions), Task.silent())));
  }

  /** The pictures under a folder, with the ROIs that the option {@code positions} names. */
  public static Pictures in(Path folder, String positions, Task task) {
    Path whole = folder.toAbsolutePath().normalize();
    return new Pictures(
        null, whole, positions, Inputs.probes(whole, false, reading(positions), task));
  }

  /** The same pictures, with the ROIs that the option {@code positions} names. */
  public Pictures marked(String other, Task task) {
    if (other.equals(positions)) {
      return this;
    }
    return image == null ? in(Objects.requireNonNull(folder), other, task) : of(image, other);
  }

  public int count() {
    return sources.size();
  }

  /** A picture as a sequence, which is read only when asked. */
  public FrameSource source(int index) {
    return sources.get(index);
  }

  /** A picture's title, or its path from the folder. */
  public String name(int index) {
    return sources.get(index).name();
  }

  public Optional<ImagePlus> image() {
    return Optional.ofNullable(image);
  }

  public Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  /** The folder, or the image's file; of an image that was never saved, its title. */
  public String location() {
    return image == null ? String.valueOf(folder) : location(image);
  }

  /** The file of an image; of one that was never saved, its title. */
  public static String location(ImagePlus image) {
    FileInfo origin = image.getOriginalFileInfo();
    return origin != null && new File(origin.getFilePath()).isFile()
        ? new File(origin.getFilePath()).getAbsolutePath()
        : image.getTitle();
  }

  /** Opens a picture for as long as {@code use} takes. */
  public <T> T read(int index, Function<ImageSource, T> use) {
    if (!(sources.get(index) instanceof FileSource file)) {
      return use.apply((ImageSource) sources.get(index));
    }
    ImageSource opened = file.openAsImage();
    try {
      // The picture is to have its name in the folder, as in tables, and not its whole path.
      Traversal line = opened.traversal();
      return use.apply(
          opened.along(
              new Traversal(
                  file.name(), line.shape(), line.axis(), line.channels(), line.through())));
    } finally {
      opened.image().flush();
    }
  }

  /** As {@link #read}, with no result. */
  public void use(int index, Consumer<ImageSource> use) {
    read(
        index,
        picture -> {
          use.accept(picture);
          return index;
        });
  }

  /** Saves ROIs of a picture, as the option {@code positions} takes them. */
  public void writeRois(Path zip, String picture, List<Roi> rois) {
    file(picture)
        .ifPresentOrElse(
            file -> RoiFiles.write(zip, rois, file.path()), () -> RoiFiles.write(zip, rois));
  }

  /** The ROIs that {@link #writeRois} saved. */
  public List<Roi> readRois(Path zip, String picture) {
    return file(picture)
        .map(
            file ->
                Inputs.sequence(
                    file.path(),
                    new InputOptions("", "", zip.toString(), Slicing.AUTO, file.series()),
                    Task.silent()))
        .map(marked -> marked.rois().stream().map(MarkedRoi::roi).toList())
        .orElseGet(() -> RoiFiles.read(zip));
  }

  private Optional<FileSource> file(String picture) {
    return sources.stream()
        .filter(source -> source instanceof FileSource && source.name().equals(picture))
        .map(FileSource.class::cast)
        .findFirst();
  }

  private static InputOptions reading(String positions) {
    return new InputOptions("", "", positions, Slicing.AUTO, InputOptions.EACH_SERIES);
  }
}
