package org.likeness.locate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/** A template's best score at every pixel of a picture, over some poses. */
public final class Response {
  /** Tiles of this side stay in cache; larger templates get larger ones. */
  private static final int USUAL_TILE = 256;

  private static final int TILE_PER_WINDOW = 3;

  /** Poses are searched in groups, whose spectra take about this many bytes. */
  private static final long GROUP_BYTES = 1 << 25;

  private static final int BYTES_PER_TILE_PIXEL = 64;

  private final Frame picture;
  private final Template template;
  private final List<Pose> poses;
  private final float[] scores;
  private final char[] bestPoses;

  /** The largest window of any pose. */
  private final Size reach;

  private final Fourier fourier;
  private final Queue<Tile> idleTiles = new ConcurrentLinkedQueue<>();

  private Response(Frame picture, Template template, List<Pose> poses, int threads) {
    this.picture = picture;
    this.template = template;
    this.poses = poses;
    List<Size> windows = poses.stream().map(template::window).toList();
    reach =
        new Size(
            windows.stream().mapToInt(Size::width).max().orElseThrow(),
            windows.stream().mapToInt(Size::height).max().orElseThrow());
    Size tile =
        new Size(
            tileSide(picture.width(), reach.width()), tileSide(picture.height(), reach.height()));
    Limits.checkMemory(
        "Searching with a window of " + reach,
        (double) threads * BYTES_PER_TILE_PIXEL * tile.width() * tile.height(),
        "Scale the pictures down, and build the filter again.");
    fourier = new Fourier(tile.width(), tile.height());
    scores = new float[picture.size().pixels()];
    Arrays.fill(scores, -1);
    bestPoses = new char[scores.length];
  }

  /** Correlates a grey picture of any size, tile by tile. */
  static Response of(Frame picture, Template template, List<Pose> poses, Task task) {
    Response response = new Response(picture, template, poses, task.threads());
    response.search(task);
    return response;
  }

  /** The score of the window that is centred on each pixel, or on its corner if a side is even. */
  public Frame plane() {
    return new FloatFrame(picture.width(), picture.height(), scores);
  }

  /** The local maxima that reach the threshold, best first, placed to a fraction of a pixel. */
  List<Hit> peaks(double threshold) {
    List<Hit> peaks = new ArrayList<>();
    for (int i = 0; i < scores.length; i++) {
      if (scores[i] >= threshold && isPeak(i % picture.width(), i / picture.width())) {
        peaks.add(hit(i % picture.width(), i / picture.width()));
      }
    }
    peaks.sort(Comparator.comparingDouble(Hit::score).reversed());
    return peaks;
  }

  private static int tileSide(int pictureSide, int windowSide) {
    int wanted =
        Math.min(pictureSide + windowSide - 1, Math.max(USUAL_TILE, TILE_PER_WINDOW * windowSide));
    return Integer.highestOneBit(2 * wanted - 1);
  }

  private void search(Task task) {
    Size step =
        new Size(fourier.width() - reach.width() + 1, fourier.height() - reach.height() + 1);
    int across = (picture.width() + step.width() - 1) / step.width();
    int down = (picture.height() + step.height() - 1) / step.height();
    int group = (int) Math.max(1, GROUP_BYTES / Float.BYTES / fourier.width() / fourier.height());
    for (int start = 0; start < poses.size(); start += group) {
      int first = start;
      List<Spectrum> spectra =
          task.map(
              "Turning the filter",
              poses.subList(first, Math.min(poses.size(), first + group)),
              pose -> template.posed(pose).spectrum(fourier));
      task.forEach(
          "Locating",
          across * down,
          i ->
              searchTile(
                  i % across * step.width(),
                  i / across * step.height(),
                  step,
                  first,
                  spectra,
                  task));
    }
  }

  private void searchTile(
      int left, int top, Size step, int firstPose, List<Spectrum> spectra, Task task) {
    Tile tile = Objects.requireNonNullElseGet(idleTiles.poll(), () -> new Tile(fourier));
    tile.load(picture, left - reach.width() / 2, top - reach.height() / 2);
    int count = Math.min(step.width(), picture.width() - left);
    for (int pose = firstPose; pose < firstPose + spectra.size(); pose++) {
      task.checkCancelled();
      Size window = template.window(poses.get(pose));
      float[] found = tile.scores(spectra.get(pose - firstPose), new Emphasis(window));
      int corner =
          (reach.height() - window.height()) / 2 * fourier.width()
              + (reach.width() - window.width()) / 2;
      for (int y = 0; y < Math.min(step.height(), picture.height() - top); y++) {
        keepBest(
            found, corner + y * fourier.width(), (top + y) * picture.width() + left, count, pose);
      }
    }
    idleTiles.add(tile);
  }

  private void keepBest(float[] found, int from, int to, int count, int pose) {
    for (int i = 0; i < count; i++) {
      if (found[from + i] > scores[to + i]) {
        scores[to + i] = found[from + i];
        bestPoses[to + i] = (char) pose;
      }
    }
  }

  /** A flat window scores exactly 0, and is no peak at any threshold. */
  private boolean isPeak(int x, int y) {
    float score = scores[y * picture.width() + x];
    for (int row = Math.max(0, y - 1); row <= Math.min(picture.height() - 1, y + 1); row++) {
      for (int column = Math.max(0, x - 1);
          column <= Math.min(picture.width() - 1, x + 1);
          column++) {
        if (scores[row * picture.width() + column] > score) {
          return false;
        }
      }
    }
    return score != 0;
  }

  private Hit hit(int x, int y) {
    int at = y * picture.width() + x;
    double right = x > 0 && x < picture.width() - 1 ? vertex(at, 1) : 0;
    double down = y > 0 && y < picture.height() - 1 ? vertex(at, picture.width()) : 0;
    Point centre =
        new Point(x + reach.width() % 2 / 2.0 + right, y + reach.height() % 2 / 2.0 + down);
    return new Hit(centre, scores[at], poses.get(bestPoses[at]));
  }

  /** Where the parabola through a peak and its two neighbours is highest. */
  private double vertex(int at, int step) {
    double curvature = 2.0 * scores[at] - scores[at - step] - scores[at + step];
    return curvature > 0 ? (scores[at + step] - scores[at - step]) / (2 * curvature) : 0;
  }
}
