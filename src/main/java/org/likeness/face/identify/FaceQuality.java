package org.likeness.face.identify;

import java.util.Arrays;
import java.util.Optional;
import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Framing;
import org.likeness.face.detect.Template;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.image.Warper;
import org.likeness.network.Preprocessing;
import org.likeness.network.ToneCurve;

/**
 * Finds the flaws that show in a face's pixels, whatever their range and whichever network follows.
 * Each limit lies about where one pair of strangers in a thousand starts to pass for one person.
 */
public final class FaceQuality {
  private static final int SIDE = 56;
  private static final Framing VIEW =
      new Framing(new Size(SIDE, SIDE), Alignment.EYES, Template.FIVE_POINTS);

  private static final Region HEAD = new Region(12, 8, 44, 52);
  private static final Region FACE = new Region(14, 17, 42, 50);
  private static final Region ABOVE_MASK = new Region(14, 17, 42, 30);
  private static final Region LEFT_EYE = new Region(16, 22, 23, 30);
  private static final Region RIGHT_EYE = new Region(33, 22, 40, 30);
  private static final Region NOSE = new Region(24, 33, 32, 42);
  private static final Region MOUTH = new Region(22, 41, 34, 51);

  private static final double LEAST_PIXELS = 20;

  /** Samples within this share of the range of the brightest count as clipped. */
  private static final double NEAR_WHITE = 0.03;

  private static final double MOST_CLIPPED = 0.7;

  /** From this share of clipped skin, a missing feature is put down to the light. */
  private static final double PARTLY_CLIPPED = 0.3;

  private static final double LEAST_SHARPNESS = 0.085;

  /** The contrast of a covered feature, as a share of that of one that shows. */
  private static final double BLANK = 0.1;

  /** The same for the nose and the mouth together, which allows for the folds of a mask. */
  private static final double FAINT = 0.27;

  private final float[] levels;

  /** Some pixels of the view; the right and the bottom are left out. */
  private record Region(int left, int top, int right, int bottom) {
    int[] pixels() {
      int width = right - left;
      int[] pixels = new int[width * (bottom - top)];
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = (top + i / width) * SIDE + left + i % width;
      }
      return pixels;
    }
  }

  private FaceQuality(float[] levels) {
    this.levels = levels;
  }

  /**
   * The flaw of a face, if it has one.
   *
   * @param chip cut by {@code framing}, with finite samples
   * @param place where the face lay in its frame
   */
  public static Optional<Flaw> flawOf(Frame chip, Framing framing, Box place) {
    if (Math.max(place.width(), place.height()) < LEAST_PIXELS) {
      return Optional.of(Flaw.TOO_SMALL);
    }
    Frame view = Warper.warp(chip, VIEW.to(framing), VIEW.size());
    FaceQuality recorded = new FaceQuality(view.plane(view.channels() / 2));
    if (recorded.clipped(FACE) > MOST_CLIPPED) {
      return Optional.of(Flaw.TOO_BRIGHT);
    }
    FaceQuality lifted = new FaceQuality(liftedGreen(view));
    if (Math.min(lifted.sharpness(1), lifted.sharpness(SIDE)) < LEAST_SHARPNESS) {
      return Optional.of(Flaw.BLURRED);
    }
    if (lifted.lacksFeatures()) {
      return Optional.of(
          recorded.clipped(ABOVE_MASK) > PARTLY_CLIPPED ? Flaw.TOO_BRIGHT : Flaw.COVERED);
    }
    return Optional.empty();
  }

  /** As the networks see it, so that a feature in shadow still has its contrast. */
  private static float[] liftedGreen(Frame view) {
    float[] colours =
        Preprocessing.rgb(0, 1).apply(view, ToneCurve.of(view).nominal().lifted(view)).values();
    return Arrays.copyOfRange(colours, SIDE * SIDE, 2 * SIDE * SIDE);
  }

  /** The share of a region that is as bright as the head gets. */
  private double clipped(Region region) {
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (int i : HEAD.pixels()) {
      least = Math.min(least, levels[i]);
      most = Math.max(most, levels[i]);
    }
    int[] pixels = region.pixels();
    int count = 0;
    for (int i : pixels) {
      count += levels[i] >= most - NEAR_WHITE * (most - least) ? 1 : 0;
    }
    return (double) count / pixels.length;
  }

  /** The energy of the second differences over that of the first, along one axis. */
  private double sharpness(int step) {
    double slopes = 0;
    double bends = 0;
    for (int i : FACE.pixels()) {
      double slope = levels[i + step] - levels[i - step];
      double bend = levels[i + step] + levels[i - step] - 2 * levels[i];
      slopes += slope * slope;
      bends += bend * bend;
    }
    return slopes > 0 ? bends / slopes : 0;
  }

  /** One eye may lie in shadow, or behind the glare of glasses. */
  private boolean lacksFeatures() {
    double left = contrast(LEFT_EYE);
    double right = contrast(RIGHT_EYE);
    double mouth = contrast(MOUTH);
    double lower = Math.max(mouth, contrast(NOSE));
    return mouth < BLANK * Math.min(left, right)
        || lower < FAINT * Math.min(left, right)
        || Math.max(left, right) < BLANK * mouth;
  }

  /** The root mean square of the steps between squares of four pixels, one above the other. */
  private double contrast(Region region) {
    int[] pixels =
        new Region(region.left, region.top, region.right - 1, region.bottom - 3).pixels();
    double sum = 0;
    for (int i : pixels) {
      double step = square(i + 2 * SIDE) - square(i);
      sum += step * step;
    }
    return Math.sqrt(sum / pixels.length);
  }

  private double square(int corner) {
    return levels[corner] + levels[corner + 1] + levels[corner + SIDE] + levels[corner + SIDE + 1];
  }
}
