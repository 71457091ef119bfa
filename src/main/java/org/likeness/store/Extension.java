package org.likeness.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A descriptor or a method, as users name it and as a model file keeps it. */
public interface Extension {
  /** What users type to choose it. */
  String key();

  /** The value of each of its options, as users type it. A model stores these. */
  Map<String, String> options();

  /**
   * For each option that names a file on which its results depend, that file's SHA-256 checksum. A
   * model opens only with the same files, which it also looks for beside itself.
   */
  default Map<String, String> checksums() {
    return Map.of();
  }

  /** The works to cite for it, in a paper's methods section. */
  default List<String> references() {
    return List.of();
  }

  /** The files that have {@link #checksums}. */
  default List<Path> files() {
    return checksums().keySet().stream().map(options()::get).map(Path::of).toList();
  }
}
