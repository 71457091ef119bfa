package org.likeness.locate.marked;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.lighting.Gaps;
import org.likeness.locate.scan.PictureReading;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.task.Task;

/** A bounded sample of whole pictures, which shows what else a filter will meet. */
public final class PictureSample {
  private static final int LARGEST_SIDE = 1024;
  private static final long MOST_PIXELS = 1 << 22;
  private static final int MOST_CHIPS = 400;

  private final List<Frame> views = new ArrayList<>();
  private long pixels;

  /** A sample of the frames of some sources, which may be none. */
  public static PictureSample of(
      List<? extends FrameSource> sources, PictureReading reading, Task task) {
    PictureSample scenery = new PictureSample();
    for (FrameSource source : sources) {
      try (FrameReader frames = reading.slicing().applyTo(source).open()) {
        for (int index = 0; index < frames.count() && scenery.pixels < MOST_PIXELS; index++) {
          task.checkCancelled();
          scenery.add(reading.of(source.name(), frames, index, task));
        }
      }
    }
    return scenery;
  }

  /** Keeps the middle of a picture, while there is room. */
  public void add(ScaledPicture picture) {
    if (pixels < MOST_PIXELS) {
      Frame middle = picture.middle(LARGEST_SIDE);
      views.add(middle);
      pixels += middle.size().pixels();
    }
  }

  public List<Frame> views() {
    return views;
  }

  /** Finite windows from seeded random places; none if there are no views. */
  public List<Frame> chips(Size window) {
    Random random = new Random(0);
    long count = Math.min(MOST_CHIPS, views.size() + 4 * pixels / window.pixels());
    List<Frame> greys = views.stream().map(ScaledPicture::grey).toList();
    List<Frame> chips = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Frame view = greys.get((int) ((long) i * views.size() / count));
      int left = random.nextInt(1 + Math.max(0, view.width() - window.width()));
      int top = random.nextInt(1 + Math.max(0, view.height() - window.height()));
      float[] samples =
          Gaps.filled(
              ScaledPicture.cut(view, left, top, window, new float[window.pixels()]),
              window.width());
      chips.add(new FloatFrame(window.width(), window.height(), samples));
    }
    return chips;
  }
}
