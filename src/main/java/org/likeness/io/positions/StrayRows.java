package org.likeness.io.positions;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.likeness.io.FileSource;
import org.likeness.io.file.PathText;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.io.table.RowsByPath;
import org.likeness.task.Text;

/**
 * Refuses a table of positions whose paths miss their files, since detection would take over and
 * might choose another face. Rows about other folders and about excluded files are no fault.
 */
final class StrayRows {
  private final CsvTable table;
  private final RowsByPath byPath;
  private final Set<Long> usedLines = new HashSet<>();

  /** The folders of the input's files, by each end of their paths in lower case. */
  private final Map<String, Set<Path>> folders = new HashMap<>();

  /** For a folder, one of its files that has no row. */
  private final Map<Path, String> unmarked = new HashMap<>();

  StrayRows(CsvTable table, RowsByPath byPath) {
    this.table = table;
    this.byPath = byPath;
  }

  /** Checks the table against all sources of the folder or file {@code input}. */
  void refuse(Path input, List<FileSource> sources) {
    sources.forEach(this::note);
    List<CsvRow> strays =
        table.rows().stream()
            .filter(row -> !usedLines.contains(row.line()) && !isLeftOut(row, input))
            .toList();
    if (!strays.isEmpty() && strays.size() == table.rows().size()) {
      throw strays
          .get(0)
          .fault(
              Text.format(
                  "%s is no file of the input, nor is any other path here. The input's files are named like %s. Correct the paths, or leave out positions.",
                  strays.get(0).path("path"), sources.get(0).name()));
    }
    for (CsvRow row : strays) {
      for (Path folder : foldersOf(row)) {
        if (unmarked.containsKey(folder)) {
          throw row.fault(
              Text.format(
                  "%s is no file of the input, and %s has no row. Correct the path. If the row is for another input, start it at a folder that tells the two apart.",
                  row.path("path"), unmarked.get(folder)));
        }
      }
    }
  }

  private void note(FileSource source) {
    boolean whole = use(source.name(), source.path());
    for (Path file : source.files()) {
      String name = source.isFolder() ? source.name() + "/" + PathText.name(file) : source.name();
      Path folder = PathText.folder(file).normalize();
      List<String> ends = new ArrayList<>(RowsByPath.ends(RowsByPath.folded(PathText.of(folder))));
      ends.add(RowsByPath.folded(PathText.parent(name)));
      ends.forEach(end -> folders.computeIfAbsent(end, key -> new HashSet<>()).add(folder));
      if (!use(name, file) && !whole) {
        unmarked.putIfAbsent(folder, name);
      }
    }
  }

  private boolean use(String name, Path file) {
    List<CsvRow> rows = byPath.find(name, PathText.of(file.toAbsolutePath().normalize()));
    rows.forEach(row -> usedLines.add(row.line()));
    return !rows.isEmpty();
  }

  /** Whether the row's file is there, though not among the sources. */
  private boolean isLeftOut(CsvRow row, Path input) {
    String path = row.path("path");
    try {
      return (!PathText.isAbsolute(path) && Files.exists(input.resolve(path)))
          || foldersOf(row).stream()
              .anyMatch(folder -> Files.exists(folder.resolve(PathText.name(path))));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private Set<Path> foldersOf(CsvRow row) {
    return folders.getOrDefault(RowsByPath.folded(PathText.parent(row.path("path"))), Set.of());
  }
}
