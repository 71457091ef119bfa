package org.likeness.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.lighting.Gaps;
import org.likeness.lighting.Lighting;
import org.likeness.task.Task;

/** A bounded sample of whole pictures, which shows what else a filter will meet. */
public final class PictureSample {
  private static final int LARGEST_SIDE = 1024;
  private static final long MOST_PIXELS = 1 << 22;
  private static final int MOST_CHIPS = 400;

  private final List<Frame> views = new ArrayList<>();
  private long pixels;

  PictureSample() {}

  /** A sample of the frames of some sources, which may be none, after the lighting step. */
  public static PictureSample of(
      List<? extends FrameSource> sources, Lighting lighting, Task task) {
    PictureSample scenery = new PictureSample();
    for (FrameSource source : sources) {
      try (FrameReader frames = source.open()) {
        for (int index = 0; index < frames.count() && scenery.pixels < MOST_PIXELS; index++) {
          task.checkCancelled();
          scenery.add(Locator.lit(frames.read(index), lighting, task));
        }
      }
    }
    return scenery;
  }

  /** Keeps the middle of a grey picture, while there is room. */
  void add(Frame picture) {
    if (pixels < MOST_PIXELS) {
      Size size =
          new Size(
              Math.min(LARGEST_SIDE, picture.width()), Math.min(LARGEST_SIDE, picture.height()));
      float[] middle =
          Patch.cut(
              picture,
              (picture.width() - size.width()) / 2,
              (picture.height() - size.height()) / 2,
              size);
      views.add(new FloatFrame(size.width(), size.height(), middle));
      pixels += size.pixels();
    }
  }

  List<Frame> views() {
    return views;
  }

  /** Finite windows from seeded random places; none if there are no views. */
  List<Frame> chips(Size window) {
    Random random = new Random(0);
    long count = Math.min(MOST_CHIPS, views.size() + 4 * pixels / window.pixels());
    List<Frame> chips = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Frame view = views.get((int) ((long) i * views.size() / count));
      int left = random.nextInt(1 + Math.max(0, view.width() - window.width()));
      int top = random.nextInt(1 + Math.max(0, view.height() - window.height()));
      float[] samples = Gaps.filled(Patch.cut(view, left, top, window), window.width());
      chips.add(new FloatFrame(window.width(), window.height(), samples));
    }
    return chips;
  }
}
