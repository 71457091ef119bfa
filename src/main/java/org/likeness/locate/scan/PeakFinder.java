package org.likeness.locate.scan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Point;

/** Finds the local maxima in rows of scores as they come, and places them between the pixels. */
public final class PeakFinder {
  /** The best score at each pixel of a row, and the index of the pose that has it. */
  public record Row(float[] scores, char[] poses) {
    Row(int width) {
      this(new float[width], new char[width]);
    }

    /** Takes, from column {@code to} on, the scores that are the first or are better. */
    public void keepBest(float[] found, int from, int to, int count, int pose) {
      if (pose == 0) {
        System.arraycopy(found, from, scores, to, count);
        Arrays.fill(poses, to, to + count, (char) 0);
        return;
      }
      for (int i = 0; i < count; i++) {
        if (found[from + i] > scores[to + i]) {
          scores[to + i] = found[from + i];
          poses[to + i] = (char) pose;
        }
      }
    }
  }

  private final double least;
  private final List<Pose> poses;
  private final Point origin;
  private final List<Peak> found = new ArrayList<>();
  private float @Nullable [] above;
  private @Nullable Row current;
  private int y;

  /**
   * Keeps the peaks that score at least {@code least}.
   *
   * @param origin the place that the first score belongs to
   */
  public PeakFinder(double least, List<Pose> poses, Point origin) {
    this.least = least;
    this.poses = poses;
    this.origin = origin;
  }

  /** Takes the next row. It must not change until two more have come. */
  public void add(Row row) {
    if (current != null) {
      search(current, row.scores());
      above = current.scores();
      y++;
    }
    current = row;
  }

  /** The peaks, best first, after the last row. */
  public List<Peak> finish() {
    if (current != null) {
      search(current, null);
    }
    found.sort(Comparator.comparingDouble(Peak::score).reversed());
    return found;
  }

  private void search(Row row, float @Nullable [] below) {
    float[] scores = row.scores();
    for (int x = next(scores, 0); x < scores.length; x = next(scores, x + 1)) {
      float score = scores[x];
      // A flat window scores exactly 0, and is no peak at any threshold.
      if (score != 0 && tops(score, scores, x) && tops(score, above, x) && tops(score, below, x)) {
        double right =
            x > 0 && x < scores.length - 1 ? vertex(scores[x - 1], score, scores[x + 1]) : 0;
        double down = above != null && below != null ? vertex(above[x], score, below[x]) : 0;
        Point centre = new Point(x + origin.x() + right, y + origin.y() + down);
        found.add(new Peak(centre, score, poses.get(row.poses()[x])));
      }
    }
  }

  private int next(float[] scores, int from) {
    int x = from;
    while (x < scores.length && scores[x] < least) {
      x++;
    }
    return x;
  }

  private static boolean tops(float score, float @Nullable [] row, int x) {
    return row == null
        || (row[Math.max(0, x - 1)] <= score
            && row[x] <= score
            && row[Math.min(row.length - 1, x + 1)] <= score);
  }

  /** Where the parabola through a peak and its two neighbours is highest. */
  private static double vertex(float before, float peak, float after) {
    double curvature = 2.0 * peak - before - after;
    return curvature > 0 ? (after - before) / (2 * curvature) : 0;
  }
}
