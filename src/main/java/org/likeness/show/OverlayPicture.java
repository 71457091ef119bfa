package org.likeness.show;

import ij.gui.Overlay;
import ij.gui.Roi;
import ij.process.ImageProcessor;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.io.picture.Processors;
import org.likeness.recognizer.Recognition;

/** One frame with its answers drawn in, for where there is no ImageJ window. */
public final class OverlayPicture {
  /** Smaller frames are enlarged, so that the captions can be read. */
  private static final int LEAST_SIDE = 256;

  private OverlayPicture() {}

  /** The frame in the middle of the longest track, with every answer that is in view there. */
  public static BufferedImage of(FrameSource source, List<Recognition> found) {
    int index =
        found.stream()
            .map(Recognition::path)
            .max(Comparator.comparingInt(List::size))
            .map(path -> path.get(path.size() / 2).frame())
            .orElse(0);
    return of(
        source,
        index,
        LEAST_SIDE,
        (zoom, size) -> {
          List<Roi> items = new ArrayList<>();
          for (Recognition each : found) {
            for (Sighting place : each.path()) {
              if (place.frame() == index) {
                items.addAll(RecognitionOverlay.items(each.verdict(), place.box(), zoom, size));
              }
            }
          }
          return items;
        });
  }

  /** One frame, enlarged by a whole factor, under the items for that factor and the new size. */
  static BufferedImage of(
      FrameSource source, int index, int leastSide, BiFunction<Integer, Size, List<Roi>> items) {
    Frame frame;
    try (FrameReader frames = source.open()) {
      frame = frames.read(index);
    }
    int zoom = (int) Math.ceil((double) leastSide / Math.max(frame.width(), frame.height()));
    Size size = new Size(zoom * frame.width(), zoom * frame.height());
    ImageProcessor picture = Processors.toProcessor(frame).convertToRGB();
    picture.setInterpolationMethod(ImageProcessor.BICUBIC);
    picture = picture.resize(size.width(), size.height());
    Overlay overlay = new Overlay();
    items.apply(zoom, size).forEach(overlay::add);
    picture.drawOverlay(overlay);
    return picture.getBufferedImage();
  }
}
