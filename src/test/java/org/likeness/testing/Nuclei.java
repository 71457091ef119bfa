package org.likeness.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.likeness.image.Calibration;
import org.likeness.image.Example;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Mask;
import org.likeness.image.Size;

/**
 * A synthetic field of round nuclei in a grid, of two kinds in turn. In a second channel, a protein
 * lies in the nucleus or round it.
 *
 * @param difference the one thing in which the kinds differ
 */
public record Nuclei(Difference difference, int across, long seed) {
  private static final int CELL = 36;

  /** What tells the kinds apart. */
  public enum Difference {
    SIZE,
    BRIGHTNESS,
    PROTEIN
  }

  public static String label(int mark) {
    return mark % 2 == 0 ? "even" : "odd";
  }

  /** The field as a camera gives it. */
  public FrameSource source() {
    return source(1, 1, Calibration.NONE);
  }

  /** The field at another exposure and magnification. */
  public FrameSource source(double gain, int zoom, Calibration calibration) {
    Random random = new Random(seed);
    int cell = CELL * zoom;
    int side = across * cell;
    float[][] planes = new float[2][side * side];
    List<Mark> marks = new ArrayList<>();
    for (int mark = 0; mark < across * across; mark++) {
      boolean odd = mark % 2 == 1;
      double radius =
          zoom
              * (difference == Difference.SIZE
                  ? (odd ? 9.5 : 6.5) + random.nextDouble()
                  : 7 + 3 * random.nextDouble());
      double level =
          difference == Difference.BRIGHTNESS
              ? (odd ? 140 : 80) + 20 * random.nextDouble()
              : 80 + 80 * random.nextDouble();
      boolean inside = difference == Difference.PROTEIN ? odd : mark / 2 % 2 == 0;
      int left = mark % across * cell;
      int top = mark / across * cell;
      for (int i = 0; i < cell * cell; i++) {
        double distance = Math.hypot(i % cell - cell / 2.0, i / cell - cell / 2.0) / radius;
        int pixel = (top + i / cell) * side + left + i % cell;
        planes[0][pixel] = (float) (20 + (distance < 1 ? level : 0));
        planes[1][pixel] = (float) (20 + (distance < 1.5 && distance < 1 == inside ? 60 : 0));
      }
      int reach = (int) radius + 1;
      Mask mask =
          Mask.of(
              left + cell / 2 - reach,
              top + cell / 2 - reach,
              new Size(2 * reach + 1, 2 * reach + 1),
              (x, y) -> Math.hypot(x - left - cell / 2.0, y - top - cell / 2.0) < radius);
      marks.add(new Mark(mark, 0, mask.bounds(), Optional.of(mask)));
    }
    for (float[] plane : planes) {
      for (int i = 0; i < plane.length; i++) {
        plane[i] = (float) (gain * (plane[i] + 3 * random.nextGaussian()));
      }
    }
    Frame frame = new FloatFrame(side, side, planes).with(calibration, Optional.empty());
    return FrameSource.of("field", List.of(frame)).withMarks(marks);
  }

  /** The first objects of a field, each as an example. */
  public static List<Example> examples(FrameSource field, int count) {
    return field.marks().stream()
        .limit(count)
        .map(mark -> new Example(label(mark.track()), field.withMarks(List.of(mark))))
        .toList();
  }
}
