package org.likeness.locate;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FloatFrame;
import org.likeness.image.Size;
import org.likeness.image.Slicing;
import org.likeness.lighting.Lighting;
import org.likeness.store.Archive;
import org.likeness.store.ArrayStore;
import org.likeness.store.Provenance;
import org.likeness.task.Limits;

/** Saves and opens the file of a {@link Locator}. */
public final class FilterFile {
  private static final Archive<Manifest> ARCHIVE =
      new Archive<>("filter", 1, Manifest.class, List.of());
  private static final String WEIGHTS = "weights";
  private static final double LENGTH_TOLERANCE = 1e-3;

  /** What the file says of its filter. The method and the count of examples are for the reader. */
  record Manifest(
      String method,
      int examples,
      Lighting lighting,
      Size window,
      Size object,
      double threshold,
      @Nullable Slicing slicing,
      Provenance provenance) {}

  /** A filter, and how its examples were read from their hyperstacks. */
  public record Saved(Locator locator, Slicing slicing) {}

  private FilterFile() {}

  /** Writes the file whole or not at all. */
  public static void write(Path file, LocatorFit fit, Slicing slicing) {
    Locator locator = fit.locator();
    ArrayStore arrays = new ArrayStore();
    arrays.put(WEIGHTS, locator.template().weights().plane(0));
    ARCHIVE.write(
        file,
        new Manifest(
            fit.kind().key(),
            fit.heldOut().length,
            locator.lighting(),
            locator.template().size(),
            locator.object(),
            locator.threshold(),
            slicing,
            Provenance.now()),
        arrays);
  }

  /** Opens the file, or refuses it as missing, damaged, newer or of another kind. */
  public static Saved read(Path file) {
    return ARCHIVE.read(file, FilterFile::assemble);
  }

  private static Saved assemble(Manifest manifest, ArrayStore arrays) {
    Size window = manifest.window();
    Size object = manifest.object();
    if (Math.max(window.width(), window.height()) > Limits.CHIP_SIDE
        || object.width() > window.width()
        || object.height() > window.height()) {
      throw new IllegalArgumentException("its sizes are out of range");
    }
    if (!(manifest.threshold() > 0 && manifest.threshold() <= 1)) {
      throw new IllegalArgumentException("its threshold is out of range");
    }
    float[] weights = arrays.floats(WEIGHTS, window.pixels());
    double energy =
        IntStream.range(0, weights.length).mapToDouble(i -> (double) weights[i] * weights[i]).sum();
    if (Math.abs(energy - 1) > LENGTH_TOLERANCE) {
      throw new IllegalArgumentException("its weights do not have unit length");
    }
    Template template = new Template(new FloatFrame(window.width(), window.height(), weights));
    return new Saved(
        new Locator(
            template, Objects.requireNonNull(manifest.lighting()), object, manifest.threshold()),
        Objects.requireNonNullElse(manifest.slicing(), Slicing.AUTO));
  }
}
