package org.likeness.window.session;

import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ij.ImagePlus;
import ij.gui.Roi;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.likeness.image.Mark;
import org.likeness.io.Images;
import org.likeness.io.Inputs;
import org.likeness.io.file.PathText;
import org.likeness.io.table.Columns;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.task.AtomicFile;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.window.find.Finder;
import org.likeness.window.find.Pictures;

/**
 * Saved work. {@code classes.csv} and the outlines are what Train Recognizer takes as {@code
 * classes} and {@code positions}; {@code work.json} has the rest.
 */
public record WorkFolder(Path folder) {
  private static final int FORMAT = 1;
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(SerializationFeature.INDENT_OUTPUT).build();

  /**
   * The content of {@code work.json}.
   *
   * @param pictures as {@link Pictures#location()} gives it
   */
  public record Manifest(
      int format, String pictures, Finder finder, List<ObjectClass> classes, int labels) {
    public Manifest {
      Stream.of(pictures, finder, classes).forEach(Objects::requireNonNull);
    }
  }

  /** The folder that goes with a model file. */
  public static WorkFolder beside(Path model) {
    return new WorkFolder(sibling(model, "-labels"));
  }

  /** The work that the user means by a model, a folder of saved work, or a file in one. */
  public static WorkFolder of(Path chosen) {
    return Stream.of(new WorkFolder(chosen), new WorkFolder(PathText.folder(chosen)))
        .filter(WorkFolder::exists)
        .findFirst()
        .orElse(beside(chosen));
  }

  /** A file beside a model, named after it. */
  public static Path sibling(Path model, String ending) {
    return model.resolveSibling(FilenameUtils.getBaseName(PathText.name(model)) + ending);
  }

  public boolean exists() {
    return Files.isRegularFile(manifestFile());
  }

  public Manifest manifest() {
    if (!exists()) {
      throw new LikenessException(
          folder + " holds no saved labels. Choose a model that was saved from Label and Learn.");
    }
    try {
      Manifest manifest = JSON.readValue(manifestFile().toFile(), Manifest.class);
      if (manifest.format() > FORMAT) {
        throw new LikenessException(manifestFile() + " is from a newer Likeness. Update Likeness.");
      }
      return manifest;
    } catch (IOException e) {
      throw new LikenessException(
          manifestFile()
              + " is damaged. Train Recognizer can still learn from classes.csv beside it.",
          e);
    }
  }

  /**
   * Reopens the work. Its image is taken from those that are {@code open}, else from its file. If
   * its pictures have moved, those that the user has {@code chosen} stand in, provided they have
   * the same name.
   */
  public Work open(List<ImagePlus> open, Optional<Pictures> chosen, Task task) {
    Manifest manifest = manifest();
    String location = manifest.pictures();
    File file = new File(location);
    Optional<Pictures> there =
        open.stream()
            .filter(image -> Pictures.location(image).equals(location))
            .findFirst()
            .map(image -> Pictures.of(image, ""))
            .or(
                () ->
                    file.exists() && !Inputs.isFolder(file.toPath())
                        ? Optional.of(Pictures.of(Images.open(file.toPath()), ""))
                        : Optional.empty())
            .or(
                () ->
                    Inputs.isFolder(file.toPath())
                        ? Optional.of(Pictures.in(file.toPath(), "", task))
                        : Optional.empty())
            .or(
                () ->
                    chosen.filter(
                        pictures ->
                            new File(pictures.location())
                                .getName()
                                .equals(FilenameUtils.getName(location))));
    Pictures pictures =
        there.orElseThrow(
            () ->
                new LikenessException(
                    "These labels are of "
                        + location
                        + ", which is not there. Open or choose it where it is now, and try again."));
    // Of one image, the saved outlines are all that is needed.
    return read(
        manifest,
        pictures.image().isPresent()
            ? pictures
            : pictures.marked(manifest.finder().positions(), task));
  }

  private Work read(Manifest manifest, Pictures pictures) {
    Labelling classes = new Labelling(manifest.classes(), Map.of());
    Map<ObjectId, String> labels = new HashMap<>();
    Map<String, List<Roi>> objects = new HashMap<>();
    for (CsvRow row : CsvTable.read(classesFile(), "object", "label").rows()) {
      String picture = pictures.folder().isPresent() ? row.path("path") : pictures.name(0);
      int frame = row.optionalText("slice").isPresent() ? row.slice() - 1 : Mark.EVERY_FRAME;
      classes = classes.adding(row.text("label"));
      labels.put(
          new ObjectId(picture, row.text("object"), frame),
          classes.named(row.text("label")).orElseThrow().name());
      objects.computeIfAbsent(picture, name -> pictures.readRois(outlines(pictures, name), name));
    }
    return new Work(pictures, manifest.finder(), objects, new Labelling(classes.classes(), labels));
  }

  /** Writes the work, but for the outlines of the pictures that are {@code written} already. */
  public void write(Work work, Set<String> written) {
    work.objects()
        .forEach(
            (picture, rois) -> {
              if (!written.contains(picture)) {
                work.pictures().writeRois(outlines(work.pictures(), picture), picture, rois);
              }
            });
    Map<ObjectId, String> labels = work.labelling().labels();
    Columns<ObjectId> columns =
        new Columns<ObjectId>().text("object", ObjectId::number).text("label", labels::get);
    if (work.pictures().folder().isPresent()) {
      columns = columns.text("path", ObjectId::picture);
    }
    if (labels.keySet().stream().anyMatch(id -> id.scope() == Scope.FRAME)) {
      columns = columns.number("slice", id -> id.scope() == Scope.FRAME ? id.frame() + 1 : null);
    }
    columns.save(classesFile(), labels.keySet().stream().sorted(ObjectId.ORDER));
    Manifest manifest =
        new Manifest(
            FORMAT,
            work.pictures().location(),
            work.finder().keptIn(folder),
            work.labelling().classes(),
            labels.size());
    AtomicFile.write(manifestFile(), out -> JSON.writeValue(out, manifest));
  }

  Path classesFile() {
    return folder.resolve("classes.csv");
  }

  /** A ROI zip, or a folder of them. */
  Path positions(Pictures pictures) {
    return folder.resolve(pictures.folder().isPresent() ? "objects" : "objects.zip");
  }

  /** The ROI zip of a picture, in a folder that the option {@code positions} can name. */
  static Path outlines(Path positions, String picture) {
    return positions.resolve(picture + ".zip");
  }

  private Path outlines(Pictures pictures, String picture) {
    return pictures.folder().isPresent()
        ? outlines(positions(pictures), picture)
        : positions(pictures);
  }

  private Path manifestFile() {
    return folder.resolve("work.json");
  }
}
