package org.likeness.io.file;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Paths as text, with {@code /} between their parts on every system. */
public final class PathText {
  private PathText() {}

  public static String of(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** The last part of a path. */
  public static String name(Path path) {
    String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    // In the C locale Java garbles names that are not ASCII, but a URI keeps their bytes.
    if (name.indexOf('\uFFFD') < 0) {
      return name;
    }
    String decoded = name(path.toUri().getPath().replaceFirst("/$", ""));
    // Bytes that are no UTF-8 stay escaped, so that two such names stay two.
    return decoded.indexOf('\uFFFD') < 0
        ? decoded
        : name(path.toUri().getRawPath().replaceFirst("/$", ""));
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The folder that holds a file. */
  public static Path folder(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().getParent());
  }

  /** All but the last part; empty for a bare name. */
  public static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  /** In lower case, without the dot. */
  public static String extension(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
  }

  public static List<String> parts(String path) {
    return List.of(path.split("/", -1));
  }

  /** Whether a path starts at a root or a drive, here or on the system that wrote it. */
  public static boolean isAbsolute(String path) {
    return path.startsWith("/") || path.startsWith(":/", 1);
  }

  public static boolean isTable(Path file) {
    return List.of("csv", "tsv", "txt").contains(extension(of(file)));
  }
}
