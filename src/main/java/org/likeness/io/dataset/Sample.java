package org.likeness.io.dataset;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.likeness.task.AtomicFile;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

/** The synthetic sample that the jar carries. */
public final class Sample {
  private static final String FOLDER = "test-images";

  private Sample() {}

  /**
   * Copies the sample into {@code parent}, keeping the files that are there. Returns its folder.
   */
  public static Path unpack(Path parent, Task task) {
    Path folder = parent.resolve(FOLDER);
    List<String> names = new String(read("index.txt"), StandardCharsets.UTF_8).lines().toList();
    task.forEach(
        "Unpacking the sample",
        names.size(),
        i -> {
          Path file = folder.resolve(names.get(i));
          if (!Files.exists(file)) {
            AtomicFile.write(file, out -> out.write(read(names.get(i))));
          }
        });
    return folder;
  }

  private static byte[] read(String name) {
    try {
      return IOUtils.resourceToByteArray(FOLDER + "/" + name, Sample.class.getClassLoader());
    } catch (IOException e) {
      throw new LikenessException(
          "The Likeness jar lacks " + name + " of the sample. Install it again.", e);
    }
  }
}
