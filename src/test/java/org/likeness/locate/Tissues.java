package org.likeness.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.likeness.image.Box;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;

/** Synthetic tissues whose objects have no one shape. */
final class Tissues {
  private static final int SIDE = 200;

  /** A picture with the centres of its objects, and of the things that only resemble them. */
  record Tissue(Frame picture, List<Point> objects, List<Point> others) {
    FrameSource marked(int count) {
      return FrameSource.of("tissue", List.of(picture)).withMarks(marks(objects.subList(0, count)));
    }
  }

  private Tissues() {}

  static List<Mark> marks(List<Point> places) {
    return places.stream().map(at -> new Mark(0, 0, new Box(at.x(), at.y(), 0, 0))).toList();
  }

  /** Discs of several sizes. Objects and others are equally bright, and differ only in colour. */
  static Tissue stained(long seed) {
    Random random = new Random(seed);
    List<Point> places = scatter(random, 22);
    float[][] planes = new float[3][SIDE * SIDE];
    for (float[] plane : planes) {
      for (int i = 0; i < plane.length; i++) {
        plane[i] = (float) (200 + 4 * random.nextGaussian());
      }
    }
    int objects = places.size() * 2 / 3;
    for (int disc = 0; disc < places.size(); disc++) {
      double radius = 5 + 3 * random.nextDouble();
      double[] stain = disc < objects ? new double[] {100, 40, 0} : new double[] {0, 75, 82};
      for (int i = 0; i < SIDE * SIDE; i++) {
        double inside = Math.max(0, Math.min(1, radius - places.get(disc).distance(centre(i))));
        for (int channel = 0; channel < 3; channel++) {
          planes[channel][i] -= (float) (inside * stain[channel]);
        }
      }
    }
    return new Tissue(
        new FloatFrame(SIDE, SIDE, planes),
        places.subList(0, objects),
        places.subList(objects, places.size()));
  }

  /** Empty cells that share thin walls, as in fat. */
  static Tissue walled(long seed) {
    Random random = new Random(seed);
    List<Point> seeds = scatter(random, 15);
    float[] samples = new float[SIDE * SIDE];
    List<List<Point>> cells = seeds.stream().<List<Point>>map(one -> new ArrayList<>()).toList();
    for (int i = 0; i < samples.length; i++) {
      Point pixel = centre(i);
      double nearest = Double.POSITIVE_INFINITY;
      double second = nearest;
      int cell = 0;
      for (int other = 0; other < seeds.size(); other++) {
        double distance =
            Math.sqrt(
                Math.pow(seeds.get(other).x() - pixel.x(), 2)
                    + Math.pow(seeds.get(other).y() - pixel.y(), 2));
        second = Math.min(second, Math.max(nearest, distance));
        cell = distance < nearest ? other : cell;
        nearest = Math.min(nearest, distance);
      }
      cells.get(cell).add(pixel);
      samples[i] =
          (float)
              (230 - 90 * Math.exp(-Math.pow(second - nearest, 2) / 4) + 4 * random.nextGaussian());
    }
    return new Tissue(
        new FloatFrame(SIDE, SIDE, samples),
        cells.stream().map(Point::centroid).toList(),
        List.of());
  }

  private static List<Point> scatter(Random random, double apart) {
    List<Point> places = new ArrayList<>();
    for (int attempt = 0; attempt < 400; attempt++) {
      Point place =
          new Point(5 + (SIDE - 10) * random.nextDouble(), 5 + (SIDE - 10) * random.nextDouble());
      if (places.stream().allMatch(other -> other.distance(place) > apart)) {
        places.add(place);
      }
    }
    return places;
  }

  private static Point centre(int pixel) {
    return new Point(pixel % SIDE + 0.5, Math.floorDiv(pixel, SIDE) + 0.5);
  }
}
