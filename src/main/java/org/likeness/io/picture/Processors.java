package org.likeness.io.picture;

import ij.process.ByteProcessor;
import ij.process.ColorProcessor;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import java.awt.image.IndexColorModel;
import org.likeness.image.ByteFrame;
import org.likeness.image.Composite;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;

/** Converts between frames and ImageJ's processors. The result never shares pixels. */
public final class Processors {
  private Processors() {}

  /** The picture that a processor shows: a palette is applied, false colour is not. */
  public static Frame toFrame(ImageProcessor processor) {
    if (processor instanceof ByteProcessor
        && processor.getColorModel() instanceof IndexColorModel model) {
      return ColourTable.of(model)
          .applyUnlessFalseColour(
              processor.getWidth(),
              processor.getHeight(),
              ((byte[]) processor.getPixels()).clone());
    }
    return values(processor, 0);
  }

  /** The stored values, with {@code zero} taken off 16-bit ones. */
  static Frame values(ImageProcessor processor, int zero) {
    int width = processor.getWidth();
    int height = processor.getHeight();
    Object pixels = processor.getPixels();
    if (pixels instanceof byte[] bytes) {
      return new ByteFrame(width, height, 1, bytes.clone());
    }
    if (processor instanceof ColorProcessor) {
      return Rasters.unpack(width, height, (int[]) pixels);
    }
    float[] plane = new float[width * height];
    for (int i = 0; i < plane.length; i++) {
      plane[i] = processor.getf(i) - zero;
    }
    return new FloatFrame(width, height, plane);
  }

  /** 8-bit or 32-bit for grey. All else becomes RGB, scaled where its values do not suit 8 bits. */
  public static ImageProcessor toProcessor(Frame picture) {
    Frame frame = Composite.of(picture);
    if (frame.channels() == 1) {
      return frame instanceof ByteFrame bytes
          ? new ByteProcessor(frame.width(), frame.height(), bytes.samples().clone())
          : new FloatProcessor(frame.width(), frame.height(), frame.plane(0).clone());
    }
    int[] packed = new int[frame.width() * frame.height()];
    float scale = frame instanceof ByteFrame ? 1 : scaleToBytes(frame);
    for (int channel = 0; channel < frame.channels(); channel++) {
      float[] plane = frame.plane(channel);
      for (int i = 0; i < packed.length; i++) {
        packed[i] = (packed[i] << 8) | Math.max(0, Math.min(255, Math.round(scale * plane[i])));
      }
    }
    return new ColorProcessor(frame.width(), frame.height(), packed);
  }

  private static float scaleToBytes(Frame frame) {
    float brightest = 1;
    for (int channel = 0; channel < frame.channels(); channel++) {
      for (float value : frame.plane(channel)) {
        brightest = Float.isFinite(value) ? Math.max(brightest, value) : brightest;
      }
    }
    return brightest > 1 && brightest < 256 ? 1 : 255 / brightest;
  }
}
