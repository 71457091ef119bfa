package org.likeness.locate.round;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.likeness.algebra.Vectors;
import org.likeness.image.Frame;
import org.likeness.lighting.Gaps;
import org.likeness.lighting.GaussianBlur;
import org.likeness.task.Task;

/**
 * What a round filter sees of a picture: contrast in each channel, and the strength and direction
 * of edges, each at several scales. No plane changes when the picture is turned or a constant is
 * added to it, and all are 0 where it is flat. A plane is an array of rows.
 */
public final class RoundPlanes {
  /** The widths σ of the blurs, in units. */
  private static final double[] WIDTHS = {0.1, 0.2, 0.35, 0.6, 1};

  /** The number of planes of each channel. They come first, a channel after the other. */
  static final int PER_CHANNEL = WIDTHS.length - 1;

  /** How many units away a pixel still counts. */
  static final double REACH = 3;

  private static final int SHARED = 14;

  /** In a channel of unit deviation, an edge of this slope for each unit is half as good as any. */
  private static final double FAINT_EDGE = 2;

  private final double unit;
  private final Task task;
  private final List<float[][]> planes = new ArrayList<>();

  private RoundPlanes(double unit, Task task) {
    this.unit = unit;
    this.task = task;
  }

  public static int count(int channels) {
    return channels * PER_CHANNEL + SHARED;
  }

  /**
   * The planes of a picture.
   *
   * @param gains what brings each channel to a standard deviation of about 1
   * @param unit the objects' size in pixels
   */
  static List<float[][]> of(Frame picture, double[] gains, double unit, Task task) {
    RoundPlanes maker = new RoundPlanes(unit, task);
    List<List<float[][]>> channels = new ArrayList<>();
    for (int channel = 0; channel < gains.length; channel++) {
      channels.add(maker.blurs(rows(picture, channel, gains[channel]), 0, WIDTHS.length));
      maker.addDifferences(channels.get(channel));
    }
    maker.addEdges(channels.stream().map(blurs -> blurs.get(0)).toList());
    maker.addLopsidedness(channels.stream().map(blurs -> blurs.get(1)).toList());
    maker.addLopsidedness(channels.stream().map(blurs -> blurs.get(2)).toList());
    return maker.planes;
  }

  /** The weight that a channel's plane gives to a sample some units away. */
  static double contrast(int plane, double distance) {
    return gaussian(WIDTHS[plane], distance) - gaussian(WIDTHS[plane + 1], distance);
  }

  private static double gaussian(double width, double distance) {
    return Math.exp(-distance * distance / (2 * width * width)) / (width * width);
  }

  private static float[][] rows(Frame picture, int channel, double gain) {
    int width = picture.width();
    float[] samples = Gaps.filled(picture.plane(channel), width);
    float[][] rows = new float[picture.height()][width];
    for (int y = 0; y < rows.length; y++) {
      Vectors.addScaled(
          rows[y], Arrays.copyOfRange(samples, y * width, (y + 1) * width), (float) gain);
    }
    return rows;
  }

  /** The blurs of some successive widths, each made from the one before. */
  private List<float[][]> blurs(float[][] plane, int from, int to) {
    List<float[][]> blurs = new ArrayList<>();
    float[][] blurred = plane;
    double reached = 0;
    for (double width : Arrays.copyOfRange(WIDTHS, from, to)) {
      blurred = GaussianBlur.of(blurred, unit * Math.sqrt(width * width - reached * reached), task);
      blurs.add(blurred);
      reached = width;
    }
    return blurs;
  }

  private void addDifferences(List<float[][]> blurs) {
    for (int i = 1; i < blurs.size(); i++) {
      planes.add(sum(blurs.get(i - 1), -1, blurs.get(i)));
    }
  }

  /** How strong the edges round a place are, whether they face it, and whether they encircle it. */
  private void addEdges(List<float[][]> channels) {
    List<float[][]> across = channels.stream().map(this::across).toList();
    List<float[][]> down = channels.stream().map(this::down).toList();
    float[][] strength = length(across, down);
    List<float[][]> strengths = blurs(strength, 1, WIDTHS.length);
    addDifferences(strengths);
    planes.add(strengths.get(strengths.size() - 1));
    // The gradient g, evened out, and g² / |g| as a complex number, which forgets the sign of g.
    float[][] right = blank(strength);
    float[][] below = blank(strength);
    float[][] real = blank(strength);
    float[][] imaginary = blank(strength);
    for (int channel = 0; channel < channels.size(); channel++) {
      for (int y = 0; y < strength.length; y++) {
        float[] dx = across.get(channel)[y];
        float[] dy = down.get(channel)[y];
        addEvened(right[y], dx, strength[y]);
        addEvened(below[y], dy, strength[y]);
        addSquare(real[y], imaginary[y], dx, dy, strength[y]);
      }
    }
    planes.addAll(blurs(sum(across(right), 1, down(below)), 1, WIDTHS.length - 1));
    float[][] encircling =
        sum(
            across(sum(across(real), 1, down(imaginary))),
            1,
            down(sum(across(imaginary), -1, down(real))));
    planes.addAll(blurs(encircling, 1, WIDTHS.length - 1));
  }

  /** The slope and the saddle, which both vanish in the middle of anything round. */
  private void addLopsidedness(List<float[][]> channels) {
    List<float[][]> across = channels.stream().map(this::across).toList();
    List<float[][]> down = channels.stream().map(this::down).toList();
    List<float[][]> upright = new ArrayList<>();
    List<float[][]> diagonal = new ArrayList<>();
    for (int channel = 0; channel < channels.size(); channel++) {
      upright.add(sum(across(across.get(channel)), -1, down(down.get(channel))));
      diagonal.add(sum(down(across.get(channel)), 1, across(down.get(channel))));
    }
    planes.add(length(across, down));
    planes.add(length(upright, diagonal));
  }

  private static void addEvened(float[] sum, float[] slope, float[] strength) {
    for (int x = 0; x < sum.length; x++) {
      sum[x] += slope[x] / (strength[x] + (float) FAINT_EDGE);
    }
  }

  private static void addSquare(
      float[] real, float[] imaginary, float[] dx, float[] dy, float[] strength) {
    for (int x = 0; x < real.length; x++) {
      float inverse = 1 / (strength[x] + Float.MIN_NORMAL);
      real[x] += (dx[x] * dx[x] - dy[x] * dy[x]) * inverse;
      imaginary[x] += 2 * dx[x] * dy[x] * inverse;
    }
  }

  /** The derivative to the right, for each unit. */
  private float[][] across(float[][] plane) {
    float[][] slope = blank(plane);
    int last = plane[0].length - 1;
    float[] before = new float[last + 1];
    float[] after = new float[last + 1];
    for (int y = 0; y < plane.length; y++) {
      System.arraycopy(plane[y], 0, before, 1, last);
      System.arraycopy(plane[y], 1, after, 0, last);
      before[0] = plane[y][0];
      after[last] = plane[y][last];
      Vectors.addScaledDifference(slope[y], after, before, (float) unit / 2);
    }
    return slope;
  }

  private float[][] down(float[][] plane) {
    float[][] slope = blank(plane);
    for (int y = 0; y < plane.length; y++) {
      float[] after = plane[Math.min(plane.length - 1, y + 1)];
      Vectors.addScaledDifference(slope[y], after, plane[Math.max(0, y - 1)], (float) unit / 2);
    }
    return slope;
  }

  /** The length of a vector field, as the root mean square over the channels. */
  private static float[][] length(List<float[][]> first, List<float[][]> second) {
    float[][] length = blank(first.get(0));
    for (int y = 0; y < length.length; y++) {
      for (int channel = 0; channel < first.size(); channel++) {
        addSquares(length[y], first.get(channel)[y], second.get(channel)[y]);
      }
      takeRoots(length[y], 1f / first.size());
    }
    return length;
  }

  private static void addSquares(float[] sum, float[] one, float[] other) {
    for (int x = 0; x < sum.length; x++) {
      sum[x] += one[x] * one[x] + other[x] * other[x];
    }
  }

  private static void takeRoots(float[] row, float factor) {
    for (int x = 0; x < row.length; x++) {
      row[x] = (float) Math.sqrt(row[x] * factor);
    }
  }

  private static float[][] sum(float[][] one, float factor, float[][] other) {
    float[][] sum = new float[one.length][];
    for (int y = 0; y < sum.length; y++) {
      sum[y] = one[y].clone();
      Vectors.addScaled(sum[y], other[y], factor);
    }
    return sum;
  }

  private static float[][] blank(float[][] like) {
    return new float[like.length][like[0].length];
  }
}
