package org.likeness.io.video;

import java.io.IOException;
import java.nio.file.Path;

/** Opens a file with FFmpeg alone, for the tests of other packages. */
public final class Containers {
  private Containers() {}

  public static void open(Path file) throws IOException {
    new Demuxer(file).close();
  }
}
