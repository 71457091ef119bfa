package org.likeness.window.find;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.plugin.filter.EDM;
import ij.process.AutoThresholder;
import ij.process.ByteProcessor;
import ij.process.FloatProcessor;
import ij.process.FloodFiller;
import ij.process.ImageProcessor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.LabelImage;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * Smooths each frame, thresholds it, fills holes and parts touching objects by a watershed.
 *
 * @param channel from 1; 0 for the brightness of all
 * @param level the threshold's distance from the background, as a multiple of Otsu's. It thus
 *     follows each picture's exposure.
 * @param leastArea in pixels
 */
public record ThresholdFinder(
    int channel, boolean darkObjects, double level, boolean watershed, int leastArea)
    implements Finder {
  private static final double SMOOTHING = 1;
  private static final int OBJECT = 255;

  @Override
  public List<Roi> find(ImageSource picture, Task task) {
    if (channel > picture.channels()) {
      throw new LikenessException(
          Text.format(
              "%s has no channel %d to threshold. Choose another, or leave the picture out.",
              picture.name(), channel));
    }
    List<Roi> found = new ArrayList<>();
    try (FrameReader frames = picture.open()) {
      for (int frame = 0; frame < frames.count(); frame++) {
        task.progress("Finding objects", frame, frames.count());
        for (Roi outline : LabelImage.rois(new ImagePlus("", mask(frames.read(frame))))) {
          if (outline.getContainedPoints().length >= leastArea) {
            picture.place(outline, frame);
            found.add(outline);
          }
        }
      }
    }
    return found;
  }

  private ByteProcessor mask(Frame frame) {
    ByteProcessor mask = smoothed(frame).convertToByteProcessor(true);
    if (darkObjects) {
      mask.invert();
    }
    int[] histogram = mask.getHistogram();
    int otsu = new AutoThresholder().getThreshold(AutoThresholder.Method.Otsu, histogram.clone());
    int background =
        IntStream.rangeClosed(0, otsu)
            .boxed()
            .max(Comparator.comparingInt(value -> histogram[value]))
            .orElse(0);
    mask.threshold((int) Math.round(background + level * (otsu - background)));
    fillHoles(mask);
    if (watershed) {
      new EDM().toWatershed(mask);
    }
    return mask;
  }

  private FloatProcessor smoothed(Frame frame) {
    float[] values = channel == 0 ? frame.grey() : frame.plane(channel - 1);
    FloatProcessor grey = new FloatProcessor(frame.width(), frame.height(), values.clone());
    grey.blurGaussian(SMOOTHING);
    grey.resetMinAndMax();
    return grey;
  }

  /** A hole is background that cannot be reached from a margin round the picture. */
  private static void fillHoles(ByteProcessor mask) {
    ImageProcessor padded = new ByteProcessor(mask.getWidth() + 2, mask.getHeight() + 2);
    padded.insert(mask, 1, 1);
    padded.setValue(1);
    new FloodFiller(padded).fill(0, 0);
    for (int y = 0; y < mask.getHeight(); y++) {
      for (int x = 0; x < mask.getWidth(); x++) {
        mask.set(x, y, padded.get(x + 1, y + 1) == 1 ? 0 : OBJECT);
      }
    }
  }
}
