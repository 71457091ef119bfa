package org.likeness.locate.scan;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Box;
import org.likeness.image.Calibration;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/** One frame after the lighting step, at any scale. A large one is read only a part at a time. */
public final class ScaledPicture {
  private static final int MOST_PIXELS_HELD = 1 << 23;
  private static final int MOST_PIXELS_READ = 1 << 21;

  private final FrameReader frames;
  private final int index;
  private final Size original;
  private final @Nullable Frame whole;
  private final Size size;

  private ScaledPicture(
      FrameReader frames, int index, Size original, @Nullable Frame whole, Size size) {
    this.frames = frames;
    this.index = index;
    this.original = original;
    this.whole = whole;
    this.size = size;
  }

  public static ScaledPicture of(Frame frame) {
    FrameReader frames = FrameSource.of("", List.of(frame)).open();
    return new ScaledPicture(frames, 0, frame.size(), frame, frame.size());
  }

  /** A frame of a reader, which must stay open. */
  static ScaledPicture of(
      String name, FrameReader frames, int index, Lighting lighting, Task task) {
    Size size = frames.size(index);
    if (lighting == Lighting.NONE && size.pixels() > MOST_PIXELS_HELD) {
      return new ScaledPicture(frames, index, size, null, size);
    }
    if (lighting != Lighting.NONE) {
      Limits.checkMemory(
          "Evening out the lighting of " + name,
          (double) Lighting.BYTES_PER_PIXEL * size.pixels(),
          "Build the filter with lighting=none, or split the picture.");
    }
    Frame frame = frames.read(index);
    Frame lit = lighting.apply(frame, task);
    return new ScaledPicture(frames, index, size, lit.with(frame.calibration(), lit.mask()), size);
  }

  /** The same picture with more or fewer pixels along each side. */
  public ScaledPicture scaled(double across, double down) {
    long width = Math.max(1, Math.round(size.width() * across));
    long height = Math.max(1, Math.round(size.height() * down));
    return new ScaledPicture(frames, index, original, whole, new Size((int) width, (int) height));
  }

  public Size size() {
    return size;
  }

  /** Any part of the frame as it is stored, which tells its channels and its calibration. */
  public Frame specimen() {
    return whole != null ? whole : frames.read(index, 0, 0, new Size(1, 1));
  }

  public Calibration calibration() {
    return specimen().calibration();
  }

  /** Where a place of this picture is in the frame as it is stored. */
  public Point toOriginal(Point place) {
    return new Point(place.x() * stepAcross(), place.y() * stepDown());
  }

  public Point fromOriginal(Point place) {
    return new Point(place.x() / stepAcross(), place.y() / stepDown());
  }

  /** The size of the frame as it is stored. */
  public Size original() {
    return original;
  }

  /** A part that lies inside the picture. */
  public Frame read(int left, int top, Size part) {
    if (whole == null && size.equals(original)) {
      return frames.read(index, left, top, part);
    }
    return view(new Box(left, top, part.width(), part.height()), part);
  }

  /** Whether reading all of it costs nothing. */
  boolean isHeld() {
    return whole != null && size.equals(original);
  }

  /** The middle of the picture, or all of a small one. */
  public Frame middle(int longestSide) {
    Size part = new Size(Math.min(longestSide, size.width()), Math.min(longestSide, size.height()));
    return read((size.width() - part.width()) / 2, (size.height() - part.height()) / 2, part);
  }

  /** The content of a box. Past the picture, its border repeats. */
  public Frame view(Box box, Size view) {
    Box stored =
        new Box(
            box.x() * stepAcross(),
            box.y() * stepDown(),
            box.width() * stepAcross(),
            box.height() * stepDown());
    if (whole != null) {
      return Resampler.cut(whole, stored, view);
    }
    if (stored.area() > MOST_PIXELS_READ && view.height() > 1) {
      return inHalves(box, view);
    }
    int left = (int) Math.max(0, Math.min(original.width(), stored.x()) - 1);
    int top = (int) Math.max(0, Math.min(original.height(), stored.y()) - 1);
    int right = (int) Math.min(original.width(), Math.max(0, stored.x() + stored.width()) + 2);
    int bottom = (int) Math.min(original.height(), Math.max(0, stored.y() + stored.height()) + 2);
    return Resampler.cut(
        frames.read(index, left, top, new Size(right - left, bottom - top)),
        new Box(stored.x() - left, stored.y() - top, stored.width(), stored.height()),
        view);
  }

  private Frame inHalves(Box box, Size view) {
    int rows = view.height() / 2;
    double height = box.height() * rows / view.height();
    Frame upper =
        view(new Box(box.x(), box.y(), box.width(), height), new Size(view.width(), rows));
    Frame lower =
        view(
            new Box(box.x(), box.y() + height, box.width(), box.height() - height),
            new Size(view.width(), view.height() - rows));
    float[][] planes = new float[upper.channels()][];
    for (int channel = 0; channel < planes.length; channel++) {
      planes[channel] = Arrays.copyOf(upper.plane(channel), view.pixels());
      System.arraycopy(
          lower.plane(channel), 0, planes[channel], upper.size().pixels(), lower.size().pixels());
    }
    return new FloatFrame(
        view.width(),
        view.height(),
        planes,
        upper.isColour(),
        upper.calibration(),
        Optional.empty());
  }

  /** The brightness of a frame, as a frame. */
  public static Frame grey(Frame frame) {
    return frame.channels() == 1
        ? frame
        : new FloatFrame(frame.width(), frame.height(), frame.grey());
  }

  /** The samples of a rectangle of a grey frame, with NaN past its border. */
  public static float[] cut(Frame frame, int left, int top, Size size, float[] samples) {
    int from = Math.max(0, left);
    int count = Math.min(frame.width(), left + size.width()) - from;
    int bottom = Math.min(frame.height(), top + size.height());
    if (count < size.width() || bottom - Math.max(0, top) < size.height()) {
      Arrays.fill(samples, Float.NaN);
    }
    for (int y = Math.max(0, top); y < bottom && count > 0; y++) {
      frame.readRow(0, from, y, count, samples, (y - top) * size.width() + from - left);
    }
    return samples;
  }

  private double stepAcross() {
    return (double) original.width() / size.width();
  }

  private double stepDown() {
    return (double) original.height() / size.height();
  }
}
