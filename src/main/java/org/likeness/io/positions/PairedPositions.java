package org.likeness.io.positions;

import ij.gui.Roi;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.likeness.io.FileSource;
import org.likeness.io.file.Faults;
import org.likeness.io.file.PathText;
import org.likeness.io.table.RowsByPath;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** A folder with a file of marks for each picture, under its name and in the same subfolders. */
final class PairedPositions implements Positions {
  private final Path folder;
  private final MarkNames names = MarkNames.apart();
  private final StoredRois stored = new StoredRois();

  PairedPositions(Path folder) {
    this.folder = folder.toAbsolutePath().normalize();
    Faults.reading(
            folder,
            () -> {
              try (Stream<Path> files = Files.walk(this.folder, FileVisitOption.FOLLOW_LINKS)) {
                return files.filter(Files::isRegularFile).sorted().toList();
              }
            })
        .forEach(file -> names.add(PathText.of(this.folder.relativize(file)), file));
  }

  @Override
  public List<Roi> rois(MarkedPicture picture) {
    return fileOf(picture).map(file -> Positions.read(file).rois(picture)).orElse(List.of());
  }

  @Override
  public List<Path> filesFor(FileSource source) {
    return source.pictures().stream().flatMap(part -> fileOf(part).stream()).toList();
  }

  @Override
  public void requireFor(FileSource source) {
    if (filesFor(source).isEmpty()) {
      throw new LikenessException(
          Text.format(
              "No file in %s is named after %s. Add its label image or ROIs, or leave it out with exclude.",
              folder, source.name()));
    }
  }

  @Override
  public void requireMatching(Path input, List<FileSource> sources) {
    Map<Path, String> owners = new HashMap<>();
    for (FileSource source : sources) {
      filesFor(source).forEach(file -> claim(file, source.name(), owners));
    }
    if (owners.isEmpty()) {
      throw new LikenessException(
          Text.format(
              "No file in %s is named after a picture of the input, such as %s. Give each label image or ROI zip its picture's name, in the same subfolders.",
              folder, sources.get(0).name()));
    }
  }

  private static void claim(Path file, String picture, Map<Path, String> owners) {
    String other = owners.put(file, picture);
    if (other != null && !other.equals(picture)) {
      throw new LikenessException(
          Text.format(
              "%s is named after both %s and %s. Give each picture its own file, in the same subfolders.",
              file, other, picture));
    }
  }

  /** The file whose path agrees with most of the picture's. */
  private Optional<Path> fileOf(MarkedPicture picture) {
    String location = picture.location();
    if (picture.file().isPresent() && location.startsWith(PathText.of(folder) + "/")) {
      // Here a file of the picture's own name is the picture.
      return stored.fileBeside(picture);
    }
    return RowsByPath.ends(location).stream().flatMap(end -> names.best(end).stream()).findFirst();
  }
}
