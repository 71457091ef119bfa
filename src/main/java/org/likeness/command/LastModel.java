package org.likeness.command;

import java.io.File;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.likeness.recognizer.Recognizer;
import org.likeness.task.LikenessException;

/**
 * Spares a macro's loop from opening the same model for every image. The file's bytes are compared,
 * not its date, so that a person who was removed is never recognised from memory.
 */
final class LastModel {
  /** Larger files are not kept, since their bytes would double the model's memory. */
  private static final long LARGEST_KEPT = 16 << 20;

  private static SoftReference<Opened> last = new SoftReference<>(null);

  private record Opened(byte[] bytes, Recognizer recognizer) {}

  private LastModel() {}

  static Recognizer load(Path file, @Nullable File network) {
    return network == null ? load(file) : Recognizer.load(file, network.toPath());
  }

  private static synchronized Recognizer load(Path file) {
    if (!Files.isRegularFile(file) || file.toFile().length() > LARGEST_KEPT) {
      return Recognizer.load(file);
    }
    try {
      byte[] bytes = Files.readAllBytes(file);
      Opened opened = last.get();
      if (opened != null && Arrays.equals(opened.bytes(), bytes)) {
        return opened.recognizer();
      }
      Recognizer recognizer = Recognizer.load(file);
      // An update may have replaced the file between the two readings.
      if (standsAlone(recognizer) && Arrays.equals(bytes, Files.readAllBytes(file))) {
        last = new SoftReference<>(new Opened(bytes, recognizer));
      }
      return recognizer;
    } catch (IOException e) {
      throw new LikenessException(file + " could not be read. Check its permissions.", e);
    }
  }

  /** A user's network is a second file, which must be checked each time. */
  private static boolean standsAlone(Recognizer recognizer) {
    return recognizer.pipeline().descriptors().stream().allMatch(one -> one.checksums().isEmpty());
  }
}
