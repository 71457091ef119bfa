package org.likeness.image;

import java.util.List;

/**
 * An object with its surroundings, in its true proportions and at its own resolution.
 *
 * @param picture with its calibration, and the object's mask where it has one
 * @param box the object's bounds in the picture
 * @param occupied the pixels that belong to any outlined object
 * @param pixelWidth that of the frame's pixels, which a large object's picture joins
 * @param exposures those of the whole frame's channels
 * @param solid the whole object, where this is one of its slices
 */
public record Cutout(
    Frame picture,
    Box box,
    Mask occupied,
    double pixelWidth,
    List<Exposure> exposures,
    Solid solid) {
  /** The surroundings reach this share of the longer side beyond a square round the object. */
  private static final double MARGIN = 0.15;

  private static final int LEAST_MARGIN = 4;

  /** A whole picture that shows one object. */
  public static Cutout of(Frame picture) {
    return of(
            picture,
            new Sighting(0, Box.covering(picture.size()), picture.mask()),
            Neighbours.NONE,
            Integer.MAX_VALUE)
        .within(Exposure.of(picture), Solid.NONE);
  }

  /**
   * What is at a place in a frame, shrunk if needed so that no side exceeds {@code longest}. It has
   * no exposures yet.
   */
  public static Cutout of(Frame frame, Sighting place, Neighbours neighbours, int longest) {
    Box box = place.box();
    double side = Math.max(box.width(), box.height());
    double reach = side / 2 + Math.max(LEAST_MARGIN, MARGIN * side);
    int left = clamp(Math.floor(box.centreX() - reach), 0, frame.width() - 1);
    int top = clamp(Math.floor(box.centreY() - reach), 0, frame.height() - 1);
    int width = clamp(Math.ceil(box.centreX() + reach) - left, 1, frame.width() - left);
    int height = clamp(Math.ceil(box.centreY() + reach) - top, 1, frame.height() - top);
    Box window = new Box(left, top, width, height);
    Size size = new Size(width, height).within(longest);
    double across = (double) size.width() / width;
    double down = (double) size.height() / height;
    Homography toFrame = new Homography(1 / across, 0, left, 0, 1 / down, top, 0, 0);
    return new Cutout(
        Resampler.cut(frame.with(frame.calibration(), place.mask()), window, size),
        new Box(
            (box.x() - left) * across,
            (box.y() - top) * down,
            box.width() * across,
            box.height() * down),
        Mask.lazy(0, 0, size, () -> union(neighbours.within(window), toFrame)),
        frame.calibration().pixelWidth(),
        List.of(),
        Solid.NONE);
  }

  /** The same, with what is known of the whole frame and the whole object. */
  Cutout within(List<Exposure> ofFrame, Solid whole) {
    return new Cutout(picture, box, occupied, pixelWidth, ofFrame, whole);
  }

  /** The object in a square with a margin, or the whole picture where the object fills it. */
  public Box framing() {
    Box whole = Box.covering(picture.size());
    double side = (1 + 2 * MARGIN) * Math.max(box.width(), box.height());
    return box.overlap(whole) > 0.99 ? whole : Box.around(box.centreX(), box.centreY(), side, side);
  }

  private static Mask.Shape union(List<Mask> masks, Homography toFrame) {
    return (x, y) -> {
      Point position = toFrame.apply(x + 0.5, y + 0.5);
      for (Mask mask : masks) {
        if (mask.contains((int) position.x(), (int) position.y())) {
          return true;
        }
      }
      return false;
    };
  }

  private static int clamp(double value, int least, int most) {
    return (int) Math.max(least, Math.min(most, value));
  }
}
