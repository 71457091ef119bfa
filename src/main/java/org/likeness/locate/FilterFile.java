package org.likeness.locate;

import java.nio.file.Path;
import org.likeness.algebra.Vectors;
import org.likeness.image.FloatFrame;
import org.likeness.image.Size;
import org.likeness.image.Slicing;
import org.likeness.lighting.Lighting;
import org.likeness.store.ArrayStore;
import org.likeness.store.FilterManifest;
import org.likeness.store.ModelManifest.Planes;
import org.likeness.store.ModelManifest.Sides;
import org.likeness.store.Provenance;
import org.likeness.task.Keys;
import org.likeness.task.Limits;

/** Saves and opens the file of a {@link Locator}. */
public final class FilterFile {
  private static final String WEIGHTS = "weights";
  private static final double LENGTH_TOLERANCE = 1e-3;

  /** A filter, and how its examples were read from their hyperstacks. */
  public record Saved(Locator locator, Slicing slicing) {}

  private FilterFile() {}

  /** Writes the file whole or not at all. */
  public static void write(Path file, LocatorFit fit, Slicing slicing) {
    Locator locator = fit.locator();
    ArrayStore arrays = new ArrayStore();
    arrays.put(WEIGHTS, locator.template().weights().plane(0));
    FilterManifest.ARCHIVE.write(
        file,
        new FilterManifest(
            fit.kind().key(),
            fit.heldOut().length,
            Keys.of(locator.lighting()),
            sides(locator.template().size()),
            sides(locator.object()),
            locator.threshold(),
            Planes.of(slicing),
            Provenance.now()),
        arrays);
  }

  private static Sides sides(Size size) {
    return new Sides(size.width(), size.height());
  }

  /** Opens the file, or refuses it as missing, damaged, newer or of another kind. */
  public static Saved read(Path file) {
    return FilterManifest.ARCHIVE.read(file, FilterFile::assemble);
  }

  private static Saved assemble(FilterManifest manifest, ArrayStore arrays) {
    Size window = new Size(manifest.window().width(), manifest.window().height());
    Size object = new Size(manifest.object().width(), manifest.object().height());
    if (Math.max(window.width(), window.height()) > Limits.CHIP_SIDE
        || object.width() > window.width()
        || object.height() > window.height()) {
      throw new IllegalArgumentException("its sizes are out of range");
    }
    if (!(manifest.threshold() > 0 && manifest.threshold() <= 1)) {
      throw new IllegalArgumentException("its threshold is out of range");
    }
    float[] weights = arrays.floats(WEIGHTS, window.pixels());
    if (Math.abs(Vectors.dot(weights, weights) - 1) > LENGTH_TOLERANCE) {
      throw new IllegalArgumentException("its weights do not have unit length");
    }
    Template template = new Template(new FloatFrame(window.width(), window.height(), weights));
    return new Saved(
        new Locator(
            template,
            Keys.parse(Lighting.class, "lighting", manifest.lighting()),
            object,
            manifest.threshold()),
        Planes.read(manifest.slicing()));
  }
}
