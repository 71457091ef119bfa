package org.likeness.locate.scan;

import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameReader;
import org.likeness.image.Slicing;
import org.likeness.lighting.Lighting;
import org.likeness.task.Task;

/**
 * How the examples were seen, and so how every picture is to be.
 *
 * @param pixel null where they stated no size
 */
public record PictureReading(Slicing slicing, Lighting lighting, @Nullable PixelSize pixel) {
  /** One frame, lit and with the pixels of the examples. */
  public ScaledPicture of(String name, FrameReader frames, int index, Task task) {
    ScaledPicture picture = ScaledPicture.of(name, frames, index, lighting, task);
    return pixel == null ? picture : pixel.applyTo(name, picture);
  }
}
