package org.likeness.show;

import ij.ImagePlus;
import ij.ImageStack;
import ij.plugin.Zoom;
import ij.process.ImageProcessor;
import java.util.List;
import org.likeness.filter.FilterPictures;
import org.likeness.image.Frame;
import org.likeness.io.picture.Processors;

/** The pictures of a filter as one image, for a person to look at. */
public final class FilterStack {
  private static final List<String> LABELS =
      List.of("class mean", "spectral variance (log)", "filter");

  /** Filters are too small to make out at their own size. */
  private static final int LEGIBLE_SIDE = 200;

  private static final int LARGEST_ZOOM = 16;

  private FilterStack() {}

  /** Three labelled slices, each stretched to 0..1 so that one display range suits them all. */
  public static ImagePlus of(FilterPictures pictures) {
    List<Frame> frames = List.of(pictures.mean(), pictures.variance(), pictures.filter());
    ImageStack stack = new ImageStack(pictures.mean().width(), pictures.mean().height());
    for (int i = 0; i < frames.size(); i++) {
      ImageProcessor slice = Processors.toProcessor(frames.get(i));
      slice.resetMinAndMax();
      double range = slice.getMax() - slice.getMin();
      slice.subtract(slice.getMin());
      slice.multiply(range > 0 ? 1 / range : 0);
      stack.addSlice(LABELS.get(i), slice);
    }
    ImagePlus image = new ImagePlus("Correlation filter", stack);
    image.setDisplayRange(0, 1);
    return image;
  }

  /** Zooms in on the image's window, if it has one. */
  public static void enlarge(ImagePlus image) {
    if (image.getWindow() != null) {
      int zoom = 1 + LEGIBLE_SIDE / Math.max(image.getWidth(), image.getHeight());
      Zoom.set(image, Math.min(zoom, LARGEST_ZOOM));
    }
  }
}
