package org.likeness.show.chart;

import ij.ImagePlus;
import ij.gui.Plot;
import java.util.function.Supplier;
import org.likeness.io.picture.ImageWriter;

/**
 * A figure that is drawn when it is needed.
 *
 * @param name its file name, without an extension
 * @param isMain whether it deserves a window, and a place before the report's details
 * @param drawing makes a new image on each call
 */
public record Figure(String name, String caption, boolean isMain, Supplier<ImagePlus> drawing) {
  /** ImageJ draws lines without smoothing, so a saved plot needs more pixels than a window. */
  private static final float PLOT_ENLARGEMENT = 1.5f;

  /** The figure for a window. */
  public ImagePlus image() {
    ImagePlus image = drawing.get();
    image.setTitle(name);
    return image;
  }

  /** The figure as a PNG file. */
  public byte[] png() {
    ImagePlus image = drawing.get();
    if (image.getProperty(Plot.PROPERTY_KEY) instanceof Plot plot) {
      image = plot.makeHighResolution(name, PLOT_ENLARGEMENT, true, false);
    }
    return ImageWriter.png(image.getProcessor().getBufferedImage());
  }
}
