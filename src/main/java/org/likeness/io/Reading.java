package org.likeness.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.likeness.image.Hyperstack;
import org.likeness.image.Planes;
import org.likeness.image.Slicing;
import org.likeness.image.Traversal;
import org.likeness.io.dataset.Listed;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.io.picture.Series;
import org.likeness.io.positions.Positions;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** What the files of one input share: its options, its positions and the choices reported. */
public final class Reading {
  private final InputOptions options;
  private final Task task;
  private final Positions positions;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();

  public Reading(InputOptions options, Task task) {
    this.options = options;
    this.task = task;
    positions = Positions.of(options.positions());
  }

  Positions positions() {
    return positions;
  }

  Slicing slicing() {
    return options.slicing();
  }

  /** All sources of an input, once the positions are known to fit them. */
  public List<FileSource> checked(Path input, List<FileSource> sources) {
    positions.requireMatching(input, sources);
    return sources;
  }

  Planes open(Path file, int series) {
    return Decoders.open(file, series, task);
  }

  /** Chooses the sequence in a file, and reports each kind of choice once. */
  Traversal traverse(Path file, Hyperstack shape) {
    Traversal traversal = Traversal.of(file.toString(), shape, options.slicing());
    traversal.choice().filter(reported::add).ifPresent(task::note);
    return traversal;
  }

  /** The series of a file that was named by itself. */
  public List<FileSource> sources(Listed file) {
    return sources(file, false);
  }

  /**
   * A source for each series, or for the one that the user chose, named {@code file#number} where
   * there are several. In a folder, a series that spans files is listed with the first of them.
   */
  private List<FileSource> sources(Listed file, boolean inFolder) {
    Series series = file.series();
    IntStream numbers =
        options.series() == InputOptions.EACH_SERIES
            ? IntStream.rangeClosed(1, series.count())
            : IntStream.of(options.series());
    return numbers
        .filter(number -> !inFolder || !series.continued().contains(number - 1))
        .mapToObj(
            number ->
                series.count() == 1
                    ? new FileSource(
                        file.name(), file.path(), List.of(file.path()), options.series(), this)
                    : new FileSource(
                        file.name() + "#" + number,
                        file.path(),
                        List.of(file.path()),
                        number,
                        this))
        .toList();
  }

  /**
   * Joins the stills of each folder that {@code joins} accepts; all else is one source a series.
   */
  public List<FileSource> group(List<Listed> files, Predicate<String> joins) {
    List<Optional<List<FileSource>>> alone =
        task.map(
            "Listing files",
            files,
            file ->
                joins.test(PathText.parent(file.name())) && file.isStill()
                    ? Optional.empty()
                    : Optional.of(sources(file, true)));
    List<FileSource> sources = new ArrayList<>();
    Map<String, List<Path>> folders = new LinkedHashMap<>();
    for (int i = 0; i < files.size(); i++) {
      Listed file = files.get(i);
      if (alone.get(i).isEmpty()) {
        folders
            .computeIfAbsent(PathText.parent(file.name()), folder -> new ArrayList<>())
            .add(file.path());
      } else {
        sources.addAll(alone.get(i).orElseThrow());
      }
    }
    folders.forEach((name, stills) -> sources.add(folder(name.isEmpty() ? "." : name, stills)));
    if (!folders.isEmpty()) {
      sources.sort(Comparator.comparing(FileSource::name, Text.NATURAL_ORDER));
    }
    return sources;
  }

  private FileSource folder(String name, List<Path> stills) {
    return new FileSource(name, PathText.folder(stills.get(0)), stills, options.series(), this);
  }
}
