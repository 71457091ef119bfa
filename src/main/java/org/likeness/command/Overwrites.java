package org.likeness.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.likeness.io.file.PathText;
import org.likeness.io.positions.StoredRois;
import org.likeness.task.LikenessException;
import org.likeness.task.Pipes;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** Checks outputs before any work: none may replace an input, by whichever link or spelling. */
final class Overwrites {
  private Overwrites() {}

  /**
   * Refuses if any of the {@code outputs} is one of the {@code inputs}, or the marks beside one.
   */
  static void refuse(Collection<Path> outputs, Collection<Path> inputs) {
    List<Path> existing = outputs.stream().filter(Overwrites::isStored).toList();
    if (existing.isEmpty()) {
      return;
    }
    Set<Path> read =
        inputs.stream()
            .filter(Overwrites::isStored)
            .map(Overwrites::real)
            .collect(Collectors.toSet());
    Set<Path> marks =
        StoredRois.filesBeside(inputs).stream().map(Overwrites::real).collect(Collectors.toSet());
    for (Path output : existing) {
      if (read.contains(real(output))) {
        throw new UsageException(
            output + " is an input, and would be overwritten. Choose another output.");
      }
      if (marks.contains(real(output))) {
        throw new UsageException(
            output
                + " holds the marks of an input, and would be overwritten. Choose another output.");
      }
    }
  }

  /** Refuses if two of the {@code outputs} are one file. */
  static void refuseShared(List<Path> outputs) {
    Set<Path> taken = new HashSet<>();
    for (Path output : outputs) {
      Path file = isStored(output) ? real(output) : output.toAbsolutePath().normalize();
      if (!Pipes.isPipeOrDevice(output) && !taken.add(file)) {
        throw new UsageException(output + " is given for two outputs. Name each its own file.");
      }
    }
  }

  /** Refuses an output that could not be written. Only trying tells, on a network's drive. */
  static void requireWritable(Path output, boolean mayBeFolder) {
    if (!mayBeFolder && Files.isDirectory(output)) {
      throw new LikenessException(output + " is a folder. Give the name of a file to write.");
    }
    if (Files.exists(output) && !Files.isWritable(output)) {
      throw new LikenessException(output + " is not writable. Choose another output.");
    }
    if (Pipes.isPipeOrDevice(output)) {
      return;
    }
    Path folder =
        Files.isRegularFile(output) ? PathText.folder(real(output)) : output.toAbsolutePath();
    while (!Files.exists(folder) && folder.getParent() != null) {
      folder = folder.getParent();
    }
    try {
      Files.delete(Files.createTempFile(folder, ".", ".part"));
    } catch (IOException e) {
      throw new LikenessException(
          Text.format(
              "%s cannot be written, since %s is no writable folder. Choose another output.",
              output, folder),
          e);
    }
  }

  private static boolean isStored(Path path) {
    return Files.isRegularFile(path) || Files.isDirectory(path);
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new LikenessException(path + " cannot be reached. Check its permissions.", e);
    }
  }
}
