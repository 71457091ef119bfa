package org.likeness.io.dataset;

import java.nio.file.Path;
import org.likeness.image.Planes;
import org.likeness.image.Slicing;
import org.likeness.image.Traversal;
import org.likeness.io.file.Format;
import org.likeness.io.format.Decoders;
import org.likeness.io.picture.Series;
import org.likeness.task.LikenessException;

/**
 * A picture or video that was found in a folder.
 *
 * @param name its path from that folder
 */
public record Listed(String name, Path path) {
  /** Its series. A file that cannot be read has one, which fails when it is opened. */
  public Series series() {
    try {
      return Format.named(name).orElse(Format.OTHER).mayBeHyperstack()
          ? Decoders.series(path)
          : Series.of(1);
    } catch (LikenessException e) {
      return Series.of(1);
    }
  }

  /** Whether it holds one frame. A file that cannot be read stands alone, to get its own row. */
  public boolean isStill() {
    Format promised = Format.named(name).orElse(Format.OTHER);
    if (promised.isAlwaysStill() || promised.isVideo()) {
      return promised.isAlwaysStill();
    }
    try (Planes planes = Decoders.open(path)) {
      return series().continued().isEmpty()
          && Traversal.of(name, planes.shape(), Slicing.AUTO).count() == 1;
    } catch (LikenessException e) {
      return false;
    }
  }
}
