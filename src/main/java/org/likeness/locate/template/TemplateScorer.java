package org.likeness.locate.template;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.likeness.algebra.PairedCorrelation;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.locate.scan.ObjectFilter;
import org.likeness.locate.scan.PeakFinder;
import org.likeness.locate.scan.Pose;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/** A template's best score at every pixel, over some poses, tile by tile. */
final class TemplateScorer implements ObjectFilter.Scorer {
  /** Tiles of this side stay in cache; larger templates get larger ones. */
  private static final int USUAL_TILE = 256;

  private static final int TILE_PER_WINDOW = 3;

  /** Poses are searched in groups, whose spectra take about this many bytes. */
  private static final long GROUP_BYTES = 1 << 26;

  private static final int BYTES_PER_TILE_PIXEL = 112;

  private final TemplateWeights template;
  private final List<Pose> poses;
  private final Task task;

  /** The largest window of any pose. */
  private final Size reach;

  private final Size step;
  private final Size tile;
  private final Queue<Pair> idle = new ConcurrentLinkedQueue<>();
  private List<PairedCorrelation.Filter> filters = List.of();

  /** Two tiles side by side, which are transformed together. */
  private record Pair(PairedCorrelation samples, PairedCorrelation cover, List<Tile> tiles) {
    static Pair of(Size size) {
      PairedCorrelation samples = new PairedCorrelation(size.width(), size.height());
      PairedCorrelation cover = new PairedCorrelation(size.width(), size.height());
      return new Pair(
          samples,
          cover,
          List.of(new Tile(size, samples, cover, 0), new Tile(size, samples, cover, 1)));
    }
  }

  TemplateScorer(TemplateWeights template, Size picture, List<Pose> poses, Task task) {
    this.template = template;
    this.poses = poses;
    this.task = task;
    List<Size> windows = poses.stream().map(template::window).toList();
    reach =
        new Size(
            windows.stream().mapToInt(Size::width).max().orElseThrow(),
            windows.stream().mapToInt(Size::height).max().orElseThrow());
    tile =
        new Size(
            tileSide(picture.width(), reach.width()), tileSide(picture.height(), reach.height()));
    Limits.checkMemory(
        "Searching with a window of " + reach,
        (double) task.threads() * BYTES_PER_TILE_PIXEL * tile.width() * tile.height(),
        "Scale the pictures down, and build the filter again.");
    step = new Size(tile.width() - reach.width() + 1, tile.height() - reach.height() + 1);
  }

  @Override
  public Size window() {
    return reach;
  }

  @Override
  public int rows() {
    return step.height();
  }

  @Override
  public void score(Frame band, int first, List<PeakFinder.Row> rows) {
    Frame grey = ScaledPicture.grey(band);
    int across = (band.width() + 2 * step.width() - 1) / (2 * step.width());
    int down = (rows.size() + step.height() - 1) / step.height();
    int group = (int) Math.max(1, GROUP_BYTES / (2 * Float.BYTES) / tile.pixels());
    for (int start = 0; start < poses.size(); start += group) {
      int firstPose = start;
      if (filters.size() < poses.size()) {
        filters =
            task.map(
                "Turning the filter",
                poses.subList(start, Math.min(poses.size(), start + group)),
                this::filter);
      }
      task.forEach(
          "Locating",
          across * down,
          i -> {
            int top = i / across * step.height();
            List<PeakFinder.Row> some =
                rows.subList(top, Math.min(rows.size(), top + step.height()));
            scorePair(grey, i % across * 2 * step.width(), first + top, firstPose, some);
          });
    }
  }

  private static int tileSide(int pictureSide, int windowSide) {
    int wanted =
        Math.min(pictureSide + windowSide - 1, Math.max(USUAL_TILE, TILE_PER_WINDOW * windowSide));
    return Math.max(PairedCorrelation.LEAST_SIDE, Integer.highestOneBit(2 * wanted - 1));
  }

  private Pair take() {
    return Objects.requireNonNullElseGet(idle.poll(), () -> Pair.of(tile));
  }

  private PairedCorrelation.Filter filter(Pose pose) {
    Pair pair = take();
    PairedCorrelation.Filter filter = template.posed(pose).filter(pair.samples());
    idle.add(pair);
    return filter;
  }

  private void scorePair(Frame band, int left, int top, int firstPose, List<PeakFinder.Row> rows) {
    Pair pair = take();
    for (int i = 0; i < 2; i++) {
      pair.tiles()
          .get(i)
          .load(band, left + i * step.width() - reach.width() / 2, top - reach.height() / 2);
    }
    pair.samples().transform();
    boolean hasGaps = pair.tiles().stream().anyMatch(Tile::hasGaps);
    if (hasGaps) {
      pair.tiles().forEach(Tile::clearCover);
      pair.cover().transform();
    }
    for (int pose = firstPose; pose < firstPose + filters.size(); pose++) {
      task.checkCancelled();
      pair.samples().correlate(filters.get(pose - firstPose));
      if (hasGaps) {
        pair.cover().correlate(filters.get(pose - firstPose));
      }
      keepBest(pair.tiles().get(0), left, pose, rows);
      keepBest(pair.tiles().get(1), left + step.width(), pose, rows);
    }
    idle.add(pair);
  }

  private void keepBest(Tile correlated, int left, int pose, List<PeakFinder.Row> rows) {
    Size window = template.window(poses.get(pose));
    Emphasis emphasis = new Emphasis(window);
    int count = Math.min(step.width(), rows.get(0).scores().length - left);
    for (int y = 0; y < rows.size() && count > 0; y++) {
      float[] found = correlated.scores(emphasis, y + (reach.height() - window.height()) / 2);
      rows.get(y).keepBest(found, (reach.width() - window.width()) / 2, left, count, pose);
    }
  }
}
