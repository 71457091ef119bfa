package org.likeness.measure;

import java.util.function.IntPredicate;
import org.likeness.image.Cutout;
import org.likeness.image.Frame;
import org.likeness.image.Size;

/**
 * The regions in which an object is measured. None is empty: where there is no such part, the
 * object stands for it.
 *
 * @param core the pixels of the object that differ most from the ring, by Otsu's level
 * @param rest the other pixels of the object
 * @param ring the pixels round the object that belong to no other
 */
record Parts(Region object, Region core, Region rest, Region ring) {
  private static final int RING_WIDTH = 3;

  /** Finds the parts in {@code mended}, which is the cutout's picture with finite samples. */
  static Parts of(Cutout cutout, Frame mended) {
    Size size = mended.size();
    IntPredicate known = hasSamples(cutout.picture());
    Region outlined =
        mended
            .mask()
            .map(mask -> Region.of(size, mask::contains))
            .filter(region -> region.area() > 0)
            .orElseGet(() -> AutomaticMask.of(mended, cutout.box()));
    Region object = outlined.where(known).or(outlined);
    Region around = outlined.ring(RING_WIDTH).where(known);
    Region ring =
        around
            .where(pixel -> !cutout.occupied().contains(pixel % size.width(), pixel / size.width()))
            .or(around)
            .or(object);
    float[] contrast = Contrast.against(ring, mended);
    double level = new Otsu(object.valuesOf(contrast)).level();
    return new Parts(
        object,
        object.where(pixel -> contrast[pixel] > level).or(object),
        object.where(pixel -> contrast[pixel] <= level).or(object),
        ring);
  }

  /** As in ImageJ, a pixel that is not a number is not measured. */
  private static IntPredicate hasSamples(Frame picture) {
    boolean[] missing = new boolean[picture.size().pixels()];
    for (int channel = 0; channel < picture.channels(); channel++) {
      float[] plane = picture.plane(channel);
      for (int i = 0; i < missing.length; i++) {
        missing[i] |= !Float.isFinite(plane[i]);
      }
    }
    return pixel -> !missing[pixel];
  }
}
