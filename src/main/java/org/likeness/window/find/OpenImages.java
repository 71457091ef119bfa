package org.likeness.window.find;

import ij.ImagePlus;
import ij.WindowManager;
import ij.process.ImageProcessor;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Guesses which of the open images is to be labelled, and which outlines its objects. */
public final class OpenImages {
  /** Inside a label image's objects nearly all neighbours are equal; in a micrograph few are. */
  private static final double LEAST_EQUAL_SHARE = 0.6;

  private OpenImages() {}

  /** The images that have windows. */
  public static List<ImagePlus> all() {
    return Arrays.stream(Objects.requireNonNullElse(WindowManager.getIDList(), new int[0]))
        .mapToObj(WindowManager::getImage)
        .filter(Objects::nonNull)
        .toList();
  }

  /** The current image, unless that looks like the label image of another. */
  public static ImagePlus toLabel(ImagePlus current, List<ImagePlus> open) {
    return looksLabelled(current)
        ? ofSameSize(current, open).stream()
            .filter(other -> !looksLabelled(other))
            .findFirst()
            .orElse(current)
        : current;
  }

  /** The images that look like label images or masks of this one. */
  public static List<ImagePlus> labelImages(ImagePlus image, List<ImagePlus> open) {
    return ofSameSize(image, open).stream().filter(OpenImages::looksLabelled).toList();
  }

  private static List<ImagePlus> ofSameSize(ImagePlus image, List<ImagePlus> open) {
    return open.stream()
        .filter(other -> !other.equals(image))
        .filter(other -> other.getWidth() == image.getWidth())
        .filter(other -> other.getHeight() == image.getHeight())
        .toList();
  }

  private static boolean looksLabelled(ImagePlus image) {
    ImageProcessor plane = image.getProcessor();
    long inside = 0;
    long equal = 0;
    for (int i = 1; i < plane.getPixelCount(); i++) {
      if (plane.getf(i) != 0 && plane.getf(i - 1) != 0) {
        inside++;
        equal += plane.getf(i) == plane.getf(i - 1) ? 1 : 0;
      }
    }
    boolean hasBackground = inside < plane.getPixelCount() - 1;
    return image.getBitDepth() != 24 && hasBackground && equal >= LEAST_EQUAL_SHARE * inside;
  }
}
