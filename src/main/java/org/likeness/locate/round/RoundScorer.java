package org.likeness.locate.round;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.locate.scan.ObjectFilter;
import org.likeness.locate.scan.PeakFinder;
import org.likeness.locate.scan.Pose;
import org.likeness.task.Monitor;
import org.likeness.task.Task;

/**
 * A round filter's best score at every pixel, over some scales, tile by tile.
 *
 * @param gains those of the picture's channels
 */
record RoundScorer(RoundFilter filter, double[] gains, List<Pose> poses, Task task)
    implements ObjectFilter.Scorer {
  private static final int TILE = 288;

  /** The tiles that are in work at once take at most this share of the heap. */
  private static final double HEAP_SHARE = 0.3;

  @Override
  public Size window() {
    return new Size(2 * margin() + 1, 2 * margin() + 1);
  }

  @Override
  public int rows() {
    return TILE;
  }

  @Override
  public void score(Frame band, int first, List<PeakFinder.Row> rows) {
    Frame read = filter.channels().read(band);
    int across = (band.width() + TILE - 1) / TILE;
    int tiles = across * ((rows.size() + TILE - 1) / TILE);
    double bytes = 3.0 * Float.BYTES * filter.weights().length * Math.pow(TILE + 2 * margin(), 2);
    int lanes = (int) Math.max(1, HEAP_SHARE * (double) Runtime.getRuntime().maxMemory() / bytes);
    AtomicInteger next = new AtomicInteger();
    task.muted()
        .forEach(
            "Locating",
            Math.min(lanes, tiles),
            lane -> {
              for (int i = next.getAndIncrement(); i < tiles; i = next.getAndIncrement()) {
                int top = i / across * TILE;
                scoreTile(
                    read,
                    i % across * TILE,
                    first + top,
                    rows.subList(top, Math.min(rows.size(), top + TILE)));
              }
            });
  }

  private int margin() {
    double largest = poses.stream().mapToDouble(Pose::scale).max().orElseThrow();
    return (int) Math.ceil(RoundPlanes.REACH * filter.unit() * largest);
  }

  private void scoreTile(Frame band, int left, int top, List<PeakFinder.Row> rows) {
    int count = Math.min(TILE, band.width() - left);
    int before = Math.min(margin(), left);
    int above = Math.min(margin(), top);
    Size size =
        new Size(
            before + Math.min(count + margin(), band.width() - left),
            above + Math.min(rows.size() + margin(), band.height() - top));
    Frame tile =
        Resampler.cut(band, new Box(left - before, top - above, size.width(), size.height()), size);
    for (int pose = 0; pose < poses.size(); pose++) {
      task.checkCancelled();
      double unit = filter.unit() * poses.get(pose).scale();
      List<float[][]> planes = RoundPlanes.of(tile, gains, unit, new Task(1, Monitor.SILENT));
      for (int y = 0; y < rows.size(); y++) {
        float[] scores = filter.scores(planes, above + y);
        for (int x = 0; x < scores.length; x++) {
          scores[x] = Float.isFinite(tile.at(0, x, above + y)) ? scores[x] : 0;
        }
        rows.get(y).keepBest(scores, before, left, count, pose);
      }
    }
  }
}
