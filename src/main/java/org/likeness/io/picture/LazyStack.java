package org.likeness.io.picture;

import ij.VirtualStack;
import ij.process.ImageProcessor;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A virtual stack whose slices are made on demand, so that it never needs to fit in memory. */
public class LazyStack extends VirtualStack {
  private final int count;
  private final IntFunction<ImageProcessor> slices;
  private final ImageProcessor first;

  /**
   * Asks for slice 0 at once, and keeps it: it sets the size and type, to which the others are
   * converted.
   */
  public LazyStack(int count, IntFunction<ImageProcessor> slices) {
    this(count, slices, slices.apply(0));
  }

  private LazyStack(int count, IntFunction<ImageProcessor> slices, ImageProcessor first) {
    super(first.getWidth(), first.getHeight(), null, null);
    this.count = count;
    this.slices = slices;
    this.first = first;
  }

  @Override
  public ImageProcessor getProcessor(int number) {
    ImageProcessor slice = number == 1 ? first.duplicate() : slices.apply(number - 1);
    if (slice.getWidth() != getWidth() || slice.getHeight() != getHeight()) {
      // Padded, not scaled, so that positions in the slice stay true.
      ImageProcessor padded = slice.createProcessor(getWidth(), getHeight());
      padded.insert(slice, 0, 0);
      slice = padded;
    }
    return switch (getBitDepth()) {
      case 8 -> slice.convertToByte(false);
      case 16 -> slice.convertToShort(false);
      case 24 -> slice.convertToRGB();
      default -> slice.convertToFloat();
    };
  }

  @Override
  public int getBitDepth() {
    return first.getBitDepth();
  }

  @Override
  public int size() {
    return count;
  }

  @Override
  public int getSize() {
    return count;
  }

  @Override
  public @Nullable String getSliceLabel(int number) {
    return null;
  }

  @Override
  public @Nullable String getFileName(int number) {
    return null;
  }
}
