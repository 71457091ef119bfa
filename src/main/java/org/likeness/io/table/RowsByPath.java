package org.likeness.io.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.likeness.io.file.PathText;

/**
 * Finds the rows of a table that are about one source. Their paths may start at the input, at any
 * folder above it, or at the root of the computer on which the table was made. Letter case counts
 * only where it tells two files apart.
 */
public final class RowsByPath {
  private final Map<String, List<CsvRow>> byPath = new HashMap<>();

  /** For each path in lower case, its spellings. */
  private final Map<String, Set<String>> spellings = new HashMap<>();

  /** For each end of an absolute path, in lower case, the paths that have it. */
  private final Map<String, Set<String>> absoluteByEnd = new HashMap<>();

  public RowsByPath(CsvTable table) {
    for (CsvRow row : table.rows()) {
      byPath.computeIfAbsent(row.path("path"), path -> new ArrayList<>()).add(row);
    }
    for (String path : byPath.keySet()) {
      spellings.computeIfAbsent(folded(path), key -> new HashSet<>()).add(path);
      if (PathText.isAbsolute(path)) {
        ends(folded(path))
            .forEach(end -> absoluteByEnd.computeIfAbsent(end, key -> new HashSet<>()).add(path));
      }
    }
  }

  /**
   * The rows whose path agrees with most of the source's.
   *
   * @param name the source's path from the input
   * @param location its whole path
   */
  public List<CsvRow> find(String name, String location) {
    for (String end : ends(location)) {
      Set<String> foreign =
          end.length() >= name.length()
              ? absoluteByEnd.getOrDefault(folded(end), Set.of())
              : Set.of();
      Optional<String> path =
          meant(spellings.getOrDefault(folded(end), Set.of()), end, location)
              .or(() -> meant(foreign, end, location));
      if (path.isPresent()) {
        return byPath.getOrDefault(path.get(), List.of());
      }
    }
    return byPath.getOrDefault(name, List.of());
  }

  /** Of paths that end like a location but for letter case, the only one that can be it. */
  private static Optional<String> meant(Set<String> paths, String end, String location) {
    List<String> exact = paths.stream().filter(path -> path.endsWith(end)).toList();
    List<String> possible =
        exact.isEmpty()
            ? paths.stream().filter(path -> !namesAnotherFile(path, end, location)).toList()
            : exact;
    return possible.size() == 1 ? Optional.of(possible.get(0)) : Optional.empty();
  }

  private static boolean namesAnotherFile(String path, String end, String location) {
    String spelt =
        location.substring(0, location.length() - end.length())
            + path.substring(Math.max(0, path.length() - end.length()));
    try {
      return Files.exists(Path.of(spelt)) && !Files.isSameFile(Path.of(spelt), Path.of(location));
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  public static String folded(String path) {
    return path.toLowerCase(Locale.ROOT);
  }

  /** The path itself, then ever shorter ends of it, down to its last part. */
  public static List<String> ends(String path) {
    List<String> ends = new ArrayList<>(List.of(path));
    for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
      ends.add(path.substring(slash + 1));
    }
    return ends;
  }
}
