package org.likeness.io.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.file.PathText;
import org.likeness.io.marks.LabelledObjects;
import org.likeness.io.positions.Positions;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** A folder of pictures in which the objects have the classes, and not the pictures. */
public final class MarkedFolder {
  private MarkedFolder() {}

  /**
   * The objects that a table of classes names, in a folder or a file. Other pictures are not
   * opened.
   */
  public static List<LabelledObjects> read(
      Path input, ObjectClasses classes, InputOptions options, Task task) {
    if (!Inputs.isFolder(input) && PathText.isTable(input)) {
      throw new UsageException(
          "classes names objects in a picture or a folder, and "
              + input
              + " is a table. Give the folder as input.");
    }
    return task.map(
        "Reading the objects",
        classes.named(Inputs.probes(input, false, options, task)),
        classes::of);
  }

  /**
   * The objects whose marks name their classes; none where the pattern or the subfolders are to
   * give the labels. Subfolders give way only to positions that tell classes apart in another way.
   */
  public static List<LabelledObjects> readIfNamed(Path folder, InputOptions options, Task task) {
    boolean nested = Inputs.hasSubfolders(folder);
    if (new NamePattern(options.pattern()).namesLabel() || (nested && !differByPicture(options))) {
      return List.of();
    }
    boolean needsFile =
        Positions.isFile(options.positions()) && Files.isDirectory(Path.of(options.positions()));
    List<FileSource> pictures =
        Inputs.probes(folder, false, options, nested ? task.muted() : task).stream()
            .filter(picture -> !needsFile || !picture.markFiles().isEmpty())
            .toList();
    List<LabelledObjects> named =
        task
            .map("Reading the objects", pictures, each -> LabelledObjects.of(each, each.rois()))
            .stream()
            .filter(objects -> !objects.labels().isEmpty())
            .toList();
    boolean inSubfolders = named.stream().allMatch(each -> each.source().name().contains("/"));
    boolean ownClasses =
        named.stream().flatMap(each -> each.labels().stream()).distinct().count() > 1
            && !named.stream().allMatch(MarkedFolder::agreesWithFolder);
    if (inSubfolders && !ownClasses) {
      return List.of();
    }
    task.note("Took the classes from the marks of " + Text.count(named.size(), "picture") + ".");
    return named;
  }

  private static boolean differByPicture(InputOptions options) {
    return Positions.isFile(options.positions())
        && (Files.isDirectory(Path.of(options.positions()))
            || PathText.isTable(Path.of(options.positions())));
  }

  private static boolean agreesWithFolder(LabelledObjects objects) {
    String folder = PathText.parts(objects.source().name()).get(0);
    return objects.labels().stream().allMatch(folder::equals);
  }
}
