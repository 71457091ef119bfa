package org.likeness.io.file;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.likeness.task.CancelledException;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;

/** Turns what goes wrong in a decoder into a message about the user's file. */
public final class Faults {
  private Faults() {}

  /** One call of a decoder. */
  @FunctionalInterface
  public interface Decoding<T> {
    T run() throws IOException;
  }

  /** Decoders answer damaged bytes with all kinds of unchecked exception, so these count too. */
  public static <T> T reading(Path file, Decoding<T> decoding) {
    try {
      return decoding.run();
    } catch (LikenessException | CancelledException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw explain(file, e);
    } catch (OutOfMemoryError e) {
      throw new LikenessException(
          file + " is damaged or too large for memory. Scale it down, or give Java more memory.",
          e);
    }
  }

  public static LikenessException explain(Path file, Exception fault) {
    String problem;
    if (fault instanceof NoSuchFileException) {
      problem = "does not exist. Check the path.";
    } else if (fault instanceof AccessDeniedException) {
      problem = "may not be read. Check its permissions.";
    } else if (Files.isDirectory(file) && !Format.isZarr(file)) {
      problem = "is a folder. Give a file.";
    } else if (fault instanceof EOFException || fault.getCause() instanceof EOFException) {
      problem = "is truncated: it ends before its content does. Copy it again, or leave it out.";
    } else {
      boolean explained = fault instanceof IOException && fault.getMessage() != null;
      String detail = explained ? " (" + fault.getMessage() + ")" : "";
      problem =
          "is damaged or of an unsupported kind" + detail + ". Save it again, or leave it out.";
    }
    return new LikenessException(file + " " + problem, fault);
  }

  /** Refuses a picture that is over the limit, or whose samples would not fit in memory. */
  public static void checkSize(Path file, long width, long height, long bytesPerPixel) {
    Limits.checkPixels(file.toString(), width, height);
    Limits.checkMemory(
        file.toString(), (double) width * height * bytesPerPixel, "Crop it or scale it down.");
  }
}
