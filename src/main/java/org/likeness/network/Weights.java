package org.likeness.network;

import java.io.IOException;
import java.io.InputStream;
import org.likeness.task.LikenessException;

/** The networks' files, which the build puts on the class path. */
public final class Weights {
  private Weights() {}

  public static byte[] read(String file) {
    try (InputStream in = Weights.class.getResourceAsStream("/org/likeness/weights/" + file)) {
      if (in == null) {
        throw new LikenessException(
            "The face network " + file + " is missing. Install Likeness again, from a release.");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new LikenessException(
          "The face network " + file + " could not be read. Install Likeness again.", e);
    }
  }
}
