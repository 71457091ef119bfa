package org.likeness.io;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.image.Example;
import org.likeness.io.dataset.LabelledFolder;
import org.likeness.io.dataset.LabelledInput;
import org.likeness.io.dataset.LabelledTable;
import org.likeness.io.dataset.Listed;
import org.likeness.io.dataset.Listing;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.file.PathText;
import org.likeness.task.LikenessException;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** Turns the path that a user gave into sequences. Skipped files are reported to the task. */
@PublicApi
public final class Inputs {
  private Inputs() {}

  /** The examples of a folder of labels or of a CSV, in natural order of path. */
  public static LabelledInput labelled(Path input, InputOptions options, Task task) {
    if (isFolder(input)) {
      return LabelledFolder.read(input, options, task);
    }
    requireExists(input);
    if (!PathText.isTable(input)) {
      throw new LikenessException(
          input
              + " has no labels. Give a folder with a subfolder for each label, or a CSV with the columns path and label.");
    }
    if (!options.pattern().isEmpty()) {
      throw new UsageException(
          "pattern is for a folder. Leave it out, and give "
              + input
              + " the columns label and session.");
    }
    return LabelledTable.read(input, options, task);
  }

  /**
   * A file, or every picture and video under a folder, in natural order. Files that cannot be read
   * are listed too, and fail when they are opened.
   *
   * @param joinStills whether the stills of each folder form one sequence; that of {@code input}
   *     itself is named "."
   */
  public static List<FileSource> probes(
      Path input, boolean joinStills, InputOptions options, Task task) {
    requireExists(input);
    Reading reading = new Reading(options, task);
    if (!isFolder(input)) {
      return reading.checked(input, reading.sources(new Listed(PathText.name(input), input)));
    }
    List<Listed> files = Listing.of(input, options, task);
    return reading.checked(input, reading.group(files, folder -> joinStills));
  }

  /**
   * As {@link #labelled} for a CSV, a pattern or a folder of folders. Otherwise each file is a
   * sequence, with an empty label.
   */
  public static List<Example> labelledOrNot(Path input, InputOptions options, Task task) {
    boolean labelled =
        isFolder(input)
            ? !options.pattern().isEmpty() || hasSubfolders(input)
            : PathText.isTable(input);
    return labelled
        ? labelled(input, options, task).examples()
        : probes(input, false, options, task).stream().map(file -> new Example("", file)).toList();
  }

  /** Whether this is a single picture, stack or video, and not a folder or a table of them. */
  public static boolean isOneImage(Path input) {
    return (Files.isRegularFile(input) && !PathText.isTable(input)) || Format.isZarr(input);
  }

  /** Whether this is a folder of files. A Zarr store counts as one file. */
  public static boolean isFolder(Path input) {
    return Files.isDirectory(input) && !Format.isZarr(input);
  }

  /** One sequence: a file, or a folder of stills. */
  public static FileSource sequence(Path input, InputOptions options, Task task) {
    List<FileSource> series =
        sequences(
            new Listed(PathText.name(input), input), new Reading(options, task), options, task);
    if (series.size() > 1) {
      throw new LikenessException(
          Text.format(
              "%s has %d series, and one is needed here. Choose it with series.",
              input, series.size()));
    }
    return series.get(0);
  }

  /** The series of a file, or the one sequence of a folder. */
  public static List<FileSource> sequences(
      Listed input, Reading reading, InputOptions options, Task task) {
    requireExists(input.path());
    if (!isFolder(input.path())) {
      return reading.sources(input);
    }
    List<FileSource> sequences =
        reading.group(Listing.of(input.path(), options, task), folder -> true);
    if (sequences.size() > 1) {
      throw new LikenessException(
          Text.format(
              "%s holds %d sequences, such as %s. Give one file, or one folder of stills.",
              input.path(), sequences.size(), sequences.get(1).name()));
    }
    FileSource only = sequences.get(0);
    return List.of(new FileSource(input.name(), only.path(), only.files(), only.series(), reading));
  }

  /** Whether a folder has others in it that are not hidden. */
  public static boolean hasSubfolders(Path folder) {
    return Faults.reading(
        folder,
        () -> {
          try (Stream<Path> entries = Files.list(folder)) {
            return entries.anyMatch(
                entry -> isFolder(entry) && !PathText.name(entry).startsWith("."));
          }
        });
  }

  private static void requireExists(Path input) {
    if (!Files.exists(input)) {
      throw Faults.explain(input, new NoSuchFileException(input.toString()));
    }
  }
}
