package org.likeness.show;

import ij.CompositeImage;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ImageProcessor;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.likeness.image.Box;
import org.likeness.image.ByteFrame;
import org.likeness.image.Chip;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.image.Track;
import org.likeness.io.picture.Processors;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Text;

/** Collects the chips of a source as slices, each labelled with where it came from. */
public final class ChipStack {
  private final String title;
  private final ImageStack stack;
  private final UnaryOperator<ImageProcessor> toSourceType;

  /** The slices that each chip takes: one for each channel, unless they are colour. */
  private final int channels;

  private int tracks;

  private ChipStack(String title, Size size, Frame sample) {
    this.title = title;
    this.stack = new ImageStack(size.width(), size.height());
    this.channels = sample.isColour() ? 1 : sample.channels();
    if (sample.isColour()) {
      toSourceType = ImageProcessor::convertToRGB;
    } else if (sample instanceof ByteFrame) {
      toSourceType = slice -> slice.convertToByte(false);
    } else {
      toSourceType = ImageProcessor::convertToFloat;
    }
  }

  /** An empty stack. It refuses a source of which a single track would not fit in memory. */
  public static ChipStack sizedFor(FrameSource source, Size size, int mostChips) {
    try (FrameReader frames = source.open()) {
      Frame sample = frames.read(0);
      // Each chip is held twice for a moment: as floats at worst, and as a slice.
      double bytesEach = 2.0 * sample.channels() * Float.BYTES * size.pixels();
      Limits.checkMemory(
          "Cropping " + source.name(),
          bytesEach * Math.min(mostChips, frames.count()),
          "Choose a smaller size, or fewer frames.");
      return new ChipStack(source.name() + " cropped", size, sample);
    }
  }

  /** Appends the chips of the next track. */
  public void add(Track track) {
    tracks++;
    for (Chip chip : track.chips()) {
      Box box = chip.place().box();
      String label =
          Text.format(
              "track %d, slice %d\nx=%.1f\ny=%.1f\nwidth=%.1f\nheight=%.1f",
              tracks, chip.place().frame() + 1, box.x(), box.y(), box.width(), box.height());
      Frame picture = chip.picture();
      if (channels > 1 && picture.channels() != channels) {
        throw new LikenessException(
            title + " would mix pictures with different channels. Choose one with channel.");
      }
      for (int channel = 0; channel < channels; channel++) {
        Frame slice = channels == 1 ? picture : picture.withPlanes(picture.plane(channel));
        stack.addSlice(label, toSourceType.apply(Processors.toProcessor(slice)));
      }
    }
  }

  /** The image, unless no track was added. */
  public Optional<ImagePlus> image() {
    if (tracks == 0) {
      return Optional.empty();
    }
    ImagePlus image = new ImagePlus(title, stack);
    image.setDimensions(channels, stack.size() / channels, 1);
    return Optional.of(channels == 1 ? image : new CompositeImage(image, IJ.COMPOSITE));
  }
}
