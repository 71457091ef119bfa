package org.likeness.io.picture;

import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;
import org.likeness.image.Calibration;
import org.likeness.image.Frame;
import org.likeness.image.Hyperstack;
import org.likeness.image.Planes;
import org.likeness.image.Size;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The planes of an ImageJ image, read without moving its position or touching its pixels. */
public final class ImagePlanes implements Planes {
  private final ImagePlus image;
  private final ImageStack stack;

  public ImagePlanes(ImagePlus image) {
    this.image = image;
    this.stack = image.getImageStack();
  }

  /** The image that is read. */
  public ImagePlus image() {
    return image;
  }

  @Override
  public int count() {
    return stack.size();
  }

  @Override
  public Hyperstack shape() {
    return new Hyperstack(image.getNChannels(), image.getNSlices(), image.getNFrames());
  }

  @Override
  public Calibration calibration() {
    return Calibrations.of(image.getCalibration());
  }

  @Override
  public Frame read(int index) {
    if (stack instanceof FileStack file) {
      return file.frame(index);
    }
    return toFrame(processor(index));
  }

  @Override
  public Size size(int index) {
    return stack instanceof FileStack file
        ? file.frame(index).size()
        : new Size(stack.getWidth(), stack.getHeight());
  }

  @Override
  public Frame read(int index, int left, int top, Size size) {
    if (stack instanceof FileStack) {
      return Planes.super.read(index, left, top, size);
    }
    ImageProcessor plane = processor(index);
    ImageProcessor part = plane.createProcessor(size.width(), size.height());
    part.insert(plane, -left, -top);
    return toFrame(part);
  }

  @Override
  public RandomAccessibleInterval<? extends RealType<?>> stored(int index) {
    return Processors.values(processor(index), zero()).view();
  }

  private Frame toFrame(ImageProcessor plane) {
    boolean mayHavePalette = plane instanceof ByteProcessor && image.getNChannels() == 1;
    return mayHavePalette ? Processors.toFrame(plane) : Processors.values(plane, zero());
  }

  private int zero() {
    return image.getCalibration().isSigned16Bit() ? 1 << 15 : 0;
  }

  private ImageProcessor processor(int index) {
    ImageProcessor plane;
    // Virtual stacks expect one caller at a time.
    synchronized (stack) {
      plane = index < stack.size() ? stack.getProcessor(index + 1) : null;
    }
    if (plane == null) {
      throw new LikenessException(
          Text.format(
              "Slice %d of %s is gone. Keep the image open until the job ends.",
              index + 1, image.getTitle()));
    }
    return plane;
  }
}
