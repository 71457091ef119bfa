package org.likeness.locate.round;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.likeness.image.Point;
import org.likeness.locate.round.MarginSolver.Sample;

/**
 * The places that a round filter learns from. Against the marks stand a ring round each, the
 * negatives, a blank picture, and the pictures at large. Unmarked objects lie there too, but their
 * centres are few among all its places.
 */
final class RoundSamples {
  static final int FOLDS = 4;

  // Distances from a mark, in units.
  private static final double CENTRE = 0.2;
  private static final double RING_FROM = 0.5;
  private static final double RING_TO = 0.8;

  /** Every mark has a pixel this near. */
  private static final double NEAREST_PIXEL = 0.71;

  // Weights, where the marks, the rings and the pictures at large each have 1.
  private static final double BLANK = 0.1;
  private static final double EACH_NEGATIVE = 0.1;

  private static final int MOST_OF_A_KIND = 4000;

  /** Pixels of one kind: a seeded random choice of them, if there are many. */
  private static final class Kind {
    private final Random random = new Random(0);
    private final List<Sample> samples = new ArrayList<>();
    private int seen;

    void offer(List<float[][]> planes, int x, int y, int fold) {
      int place = seen < MOST_OF_A_KIND ? seen : random.nextInt(seen + 1);
      seen++;
      if (place < MOST_OF_A_KIND) {
        Sample sample = new Sample(values(planes, x, y), 0, 0, fold);
        if (place == samples.size()) {
          samples.add(sample);
        } else {
          samples.set(place, sample);
        }
      }
    }

    List<Sample> weighing(int sign, double total) {
      return samples.stream()
          .map(s -> new Sample(s.values(), sign, total / samples.size(), s.fold()))
          .toList();
    }
  }

  private final double unit;
  private final Kind centres = new Kind();
  private final Kind rings = new Kind();
  private final Kind wrong = new Kind();
  private final Kind atLarge = new Kind();
  private int marks;
  private int negatives;
  private int width;

  RoundSamples(double unit) {
    this.unit = unit;
  }

  /** A pixel's value in each plane, and a 1. */
  static double[] values(List<float[][]> planes, int x, int y) {
    double[] values = new double[planes.size() + 1];
    Arrays.setAll(values, i -> i < planes.size() ? planes.get(i)[y][x] : 1);
    return values;
  }

  /** Takes in one picture. The marks of all go into the folds in turn. */
  void add(List<float[][]> planes, List<Point> objects, List<Point> others) {
    width = planes.size() + 1;
    Nearest mark = new Nearest(planes.get(0), objects, RING_TO * unit);
    Nearest negative = new Nearest(planes.get(0), others, RING_TO * unit);
    double centre = Math.max(CENTRE * unit, NEAREST_PIXEL);
    for (int y = 0; y < mark.distances.length; y++) {
      for (int x = 0; x < mark.distances[y].length; x++) {
        float distance = mark.distances[y][x];
        int fold = (marks + mark.indices[y][x]) % FOLDS;
        if (distance <= centre) {
          centres.offer(planes, x, y, fold);
        } else if (negative.distances[y][x] <= centre) {
          wrong.offer(planes, x, y, -1);
        } else if (distance > RING_FROM * unit) {
          atLarge.offer(planes, x, y, -1);
          if (distance < RING_TO * unit) {
            rings.offer(planes, x, y, fold);
          }
        }
      }
    }
    marks += objects.size();
    negatives += others.size();
  }

  List<Sample> samples() {
    List<Sample> samples = new ArrayList<>(centres.weighing(1, 1));
    samples.addAll(rings.weighing(-1, 1));
    samples.addAll(wrong.weighing(-1, Math.min(1, EACH_NEGATIVE * negatives)));
    samples.addAll(atLarge.weighing(-1, 1));
    double[] blank = new double[width];
    blank[width - 1] = 1;
    samples.add(new Sample(blank, -1, BLANK, -1));
    return samples;
  }

  /** The variance of each plane in the pictures at large. */
  double[] variances() {
    int count = Math.max(1, atLarge.samples.size());
    return IntStream.range(0, width - 1)
        .mapToDouble(
            plane -> {
              double mean =
                  atLarge.samples.stream().mapToDouble(s -> s.values()[plane]).sum() / count;
              return atLarge.samples.stream()
                      .mapToDouble(s -> Math.pow(s.values()[plane] - mean, 2))
                      .sum()
                  / count;
            })
        .toArray();
  }

  /** For each pixel within reach of some places, the nearest one and its distance. */
  private static final class Nearest {
    final float[][] distances;
    final int[][] indices;

    Nearest(float[][] plane, List<Point> places, double reach) {
      distances = new float[plane.length][plane[0].length];
      indices = new int[plane.length][plane[0].length];
      Arrays.stream(distances).forEach(row -> Arrays.fill(row, Float.POSITIVE_INFINITY));
      for (int i = 0; i < places.size(); i++) {
        Point place = places.get(i);
        for (int y = (int) Math.max(0, place.y() - reach);
            y < Math.min(plane.length, place.y() + reach);
            y++) {
          for (int x = (int) Math.max(0, place.x() - reach);
              x < Math.min(plane[y].length, place.x() + reach);
              x++) {
            float distance = (float) place.distance(new Point(x + 0.5, y + 0.5));
            if (distance < distances[y][x]) {
              distances[y][x] = distance;
              indices[y][x] = i;
            }
          }
        }
      }
    }
  }
}
