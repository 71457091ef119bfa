package org.likeness.show;

import ij.CompositeImage;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.measure.Calibration;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Frame;
import org.likeness.io.Images;
import org.likeness.io.picture.LazyStack;
import org.likeness.io.picture.Processors;
import org.likeness.lighting.Lighting;
import org.likeness.task.Keys;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/**
 * Every plane of an image with its lighting normalised, in the same shape and spatial calibration.
 */
public final class NormalizedImage {
  private final ImagePlus original;
  private final ImageStack planes;
  private final Lighting lighting;

  // The planes that were last made together.
  private List<ImageProcessor> batch = List.of();
  private int batchStart;

  /** Refuses an image whose planes are too large to work on. */
  public NormalizedImage(ImagePlus original, Lighting lighting) {
    this.original = original;
    this.planes = original.getImageStack();
    this.lighting = lighting;
    Limits.checkMemory(
        "Normalizing " + original.getTitle(), workingBytes(), "Crop it or scale it down.");
  }

  /** One plane, numbered from 1, with its display range set. */
  public ImageProcessor plane(int number, Task task) {
    Frame lit = lighting.apply(Images.plane(original, number), task);
    if (lighting == Lighting.NONE) {
      return Processors.toProcessor(lit);
    }
    return new FloatProcessor(lit.width(), lit.height(), lit.plane(0));
  }

  /** The result to look at: virtual if the original is, or if it would crowd the memory. */
  public ImagePlus shown(Task task) {
    double bytes = (double) Float.BYTES * planes.getWidth() * planes.getHeight() * planes.size();
    if (planes.isVirtual() || bytes > spareBytes()) {
      // It outlives the command, and with it the user's chance to cancel.
      return dressed(lazy(index -> plane(index + 1, Task.silent())));
    }
    ImageStack stack = new ImageStack(planes.getWidth(), planes.getHeight());
    for (int index = 0; index < planes.size(); index++) {
      stack.addSlice(planes.getSliceLabel(index + 1), next(index, task));
    }
    return dressed(stack);
  }

  /** The result to write: its planes are made as they are asked for, which must be in order. */
  public ImagePlus streamed(Task task) {
    return dressed(lazy(index -> next(index, task)));
  }

  private ImageProcessor next(int index, Task task) {
    if (index < batchStart || index >= batchStart + batch.size()) {
      int count = (int) Math.max(1, Math.min(task.threads(), spareBytes() / workingBytes()));
      ImageProcessor[] made = new ImageProcessor[Math.min(count, planes.size() - index)];
      Runnable[] jobs = new Runnable[made.length];
      Arrays.setAll(jobs, i -> () -> made[i] = plane(index + i + 1, task));
      task.together(jobs);
      task.progress("Normalizing", index + made.length, planes.size());
      batch = List.of(made);
      batchStart = index;
    }
    return batch.get(index - batchStart);
  }

  private ImageStack lazy(IntFunction<ImageProcessor> slices) {
    return new LazyStack(planes.size(), slices) {
      @Override
      public @Nullable String getSliceLabel(int number) {
        return planes.getSliceLabel(number);
      }
    };
  }

  private ImagePlus dressed(ImageStack stack) {
    ImagePlus result = new ImagePlus(original.getShortTitle() + "-" + Keys.of(lighting), stack);
    result.setDimensions(original.getNChannels(), original.getNSlices(), original.getNFrames());
    result.setOpenAsHyperStack(original.isHyperStack() || original.getNDimensions() > 3);
    if (original instanceof CompositeImage channels && channels.isComposite()) {
      CompositeImage composite = new CompositeImage(result, channels.getMode());
      for (int channel = 1; channel <= channels.getNChannels(); channel++) {
        composite.setChannelLut(channels.getChannelLut(channel), channel);
      }
      composite.resetDisplayRanges();
      result = composite;
    }
    Calibration calibration = original.getCalibration().copy();
    if (lighting != Lighting.NONE) {
      // The values are no longer those that a density calibration was made for.
      calibration.disableDensityCalibration();
    }
    result.setCalibration(calibration);
    result.setProperty("Info", original.getInfoProperty());
    return result;
  }

  private double workingBytes() {
    return (double) Lighting.BYTES_PER_PIXEL * planes.getWidth() * planes.getHeight();
  }

  private static double spareBytes() {
    return (Runtime.getRuntime().maxMemory() - IJ.currentMemory()) / 2.0;
  }
}
