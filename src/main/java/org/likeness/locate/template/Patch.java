package org.likeness.locate.template;

import java.util.stream.IntStream;
import org.likeness.image.Box;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.lighting.Gaps;
import org.likeness.locate.scan.BandScan;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.task.Task;

/**
 * The pixels round one example, as they are in its picture, with NaN past the picture's border.
 *
 * @param centre where the example is in the patch
 */
public record Patch(Frame pixels, Point centre) {
  /** How many pixels a mark may be off its object. */
  static final int SLACK = 2;

  /** The brightness of a picture, {@code reach} pixels to each side of a place within it. */
  public static Patch around(ScaledPicture picture, Point place, int reach) {
    int left = (int) Math.floor(place.x()) - reach;
    int top = (int) Math.floor(place.y()) - reach;
    int side = 2 * reach + 1;
    int fromLeft = Math.max(0, left);
    int fromTop = Math.max(0, top);
    Size inside =
        new Size(
            Math.min(picture.size().width(), left + side) - fromLeft,
            Math.min(picture.size().height(), top + side) - fromTop);
    Frame part = ScaledPicture.grey(picture.read(fromLeft, fromTop, inside));
    float[] samples =
        ScaledPicture.cut(
            part, left - fromLeft, top - fromTop, new Size(side, side), new float[side * side]);
    return new Patch(
        new FloatFrame(side, side, samples), new Point(place.x() - left, place.y() - top));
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
  double score(TemplateWeights template, Task task) {
    int reach = Math.max(template.size().width(), template.size().height()) / 2 + SLACK;
    BandScan response =
        BandScan.upright(
            around(ScaledPicture.of(pixels), centre, reach).pixels,
            new TemplateFilter(template, template.size()),
            task);
    Frame plane = response.newPlane();
    response.peaks(Double.POSITIVE_INFINITY, plane.plane(0));
    float[] near = ScaledPicture.of(plane).middle(2 * SLACK + 1).plane(0);
    return IntStream.range(0, near.length).mapToDouble(i -> near[i]).max().orElseThrow();
  }
}
