package org.likeness.task;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Writes a file whole or not at all: a failure, a kill or a full disk leaves the old one. */
public final class AtomicFile {
  private static final int ALWAYS_CLEANED = 64;
  private static final Map<Path, Long> WRITTEN_IN_FOLDER = new ConcurrentHashMap<>();

  private AtomicFile() {}

  /** Produces a file's bytes. It may close the stream. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes {@code file}, making its folder if needed. A pipe or a device is written into. */
  public static void write(Path file, Content content) {
    try {
      if (Pipes.isPipeOrDevice(file)) {
        Pipes.write(file, content);
        return;
      }
      Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      if (Files.isDirectory(target)) {
        throw new LikenessException(file + " is a folder. Give the name of a file to write.");
      }
      Files.createDirectories(target.getParent());
      if (isDueForCleaning(target)) {
        Draft.removeAbandoned(target);
      }
      try (Draft draft = new Draft(target)) {
        draft.commit(content);
      }
    } catch (IOException e) {
      throw new LikenessException(
          Text.format(
              "%s could not be written (%s). Check that its folder is writable and the disk has"
                  + " room.",
              file, e.getMessage()),
          e);
    }
  }

  /** A batch of many files lists their folder a few times, and not once for each. */
  private static boolean isDueForCleaning(Path target) {
    long written = WRITTEN_IN_FOLDER.merge(target.getParent(), 1L, Long::sum);
    return written <= ALWAYS_CLEANED || Long.bitCount(written) == 1;
  }
}
