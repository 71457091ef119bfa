package org.likeness.window.find;

import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import org.likeness.face.track.FaceCropper;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

/**
 * What the first picture suggests about how to find objects.
 *
 * @param darkObjects whether it is mostly bright, as stains and transmitted light are
 * @param marked whether it is a file with a mask or ROIs of its own
 */
public record FirstLook(int channels, boolean darkObjects, boolean marked, boolean showsFace) {
  private static final int MID_GREY = 128;

  /** Reads the picture. One that cannot be read suggests nothing, and fails where it is shown. */
  public static FirstLook at(Pictures pictures, Task task) {
    try {
      return read(pictures, task);
    } catch (LikenessException e) {
      return new FirstLook(1, false, false, false);
    }
  }

  private static FirstLook read(Pictures pictures, Task task) {
    FrameSource first = pictures.source(0);
    Frame frame;
    try (FrameReader frames = first.open()) {
      frame = frames.read(0);
    }
    ImageProcessor levels =
        new FloatProcessor(frame.width(), frame.height(), frame.grey()).convertToByte(true);
    return new FirstLook(
        first.channels(),
        levels.getStats().mean > MID_GREY,
        pictures.folder().isPresent() && !first.marks().isEmpty(),
        frame.isColour() && FaceCropper.showsFace(frame, task));
  }
}
