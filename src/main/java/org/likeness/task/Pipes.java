package org.likeness.task;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Outputs that take bytes as they come and hold nothing, so that they must not be replaced. */
public final class Pipes {
  private Pipes() {}

  public static boolean isPipeOrDevice(Path file) {
    return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
  }

  static void write(Path pipe, AtomicFile.Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(pipe))) {
      content.writeTo(CloseShieldOutputStream.wrap(out));
    }
  }
}
