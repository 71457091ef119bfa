package org.likeness.locate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Box;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.lighting.Gaps;
import org.likeness.task.Task;

/**
 * The pixels round one example, as they are in its picture, with NaN past the picture's border.
 *
 * @param centre where the example is in the patch
 */
record Patch(Frame pixels, Point centre) {
  /** How many pixels a mark may be off its object. */
  static final int SLACK = 2;

  /** The patch of a grey picture that reaches {@code reach} pixels to each side of a place. */
  static Patch around(Frame picture, Point place, int reach) {
    int left = (int) Math.floor(place.x()) - reach;
    int top = (int) Math.floor(place.y()) - reach;
    int side = 2 * reach + 1;
    return new Patch(
        new FloatFrame(side, side, cut(picture, left, top, new Size(side, side))),
        new Point(place.x() - left, place.y() - top));
  }

  /** The samples of a rectangle of a grey picture, with NaN past its border. */
  static float[] cut(Frame picture, int left, int top, Size size) {
    return cut(picture, left, top, size, new float[size.pixels()]);
  }

  /** The same, into {@code samples}. */
  static float[] cut(Frame picture, int left, int top, Size size, float[] samples) {
    Arrays.fill(samples, Float.NaN);
    int from = Math.max(0, left);
    int count = Math.min(picture.width(), left + size.width()) - from;
    int bottom = Math.min(picture.height(), top + size.height());
    for (int y = Math.max(0, top); y < bottom && count > 0; y++) {
      picture.readRow(0, from, y, count, samples, (y - top) * size.width() + from - left);
    }
    return samples;
  }

  /** The finite picture of a window that is centred on the example. */
  Frame chip(Size window) {
    Frame filled =
        new FloatFrame(
            pixels.width(), pixels.height(), Gaps.filled(pixels.plane(0), pixels.width()));
    return Resampler.cut(
        filled, Box.around(centre.x(), centre.y(), window.width(), window.height()), window);
  }

  /** The template's best score near the example, as a search would give it. */
  double score(Template template, Task task) {
    int reach = Math.max(template.size().width(), template.size().height()) / 2 + SLACK;
    Frame plane =
        Response.of(around(pixels, centre, reach).pixels, template, List.of(Pose.UPRIGHT), task)
            .plane();
    float[] near = cut(plane, reach - SLACK, reach - SLACK, new Size(2 * SLACK + 1, 2 * SLACK + 1));
    return IntStream.range(0, near.length).mapToDouble(i -> near[i]).max().orElseThrow();
  }
}
