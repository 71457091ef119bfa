package org.likeness.locate.scan;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/**
 * A filter's response to a picture of any size. It holds only a band of rows at a time.
 *
 * @param picture as the detector sees it
 */
public record BandScan(
    String name, ScaledPicture picture, ObjectFilter detector, List<Pose> poses, Task task) {
  private static final int BAND_PIXELS = 1 << 20;

  /** The local maxima that score at least {@code least}, best first. */
  public List<Peak> peaks(double least) {
    return peaks(least, new float[0]);
  }

  /** An empty plane for the scores. */
  public Frame newPlane() {
    Size size = picture.size();
    Limits.checkMemory(
        "Holding the plane of " + name,
        2.0 * Float.BYTES * size.width() * size.height(),
        "Leave out plane and planeview.");
    return new FloatFrame(size.width(), size.height(), new float[size.pixels()]);
  }

  /** The same, and every pixel's score in {@code plane} unless that is empty. */
  public List<Peak> peaks(double least, float[] plane) {
    ObjectFilter.Scorer scorer = detector.scorer(name, picture, poses, task);
    Size window = scorer.window();
    int width = picture.size().width();
    int height = picture.size().height();
    int step = Math.min(height, scorer.rows() * Math.max(1, BAND_PIXELS / width / scorer.rows()));
    // The peaks still look at the last rows of a band while the next one is scored.
    List<PeakFinder.Row> store =
        Stream.generate(() -> new PeakFinder.Row(width)).limit(Math.min(height, step + 2)).toList();
    PeakFinder peaks =
        new PeakFinder(
            least, poses, new Point(window.width() % 2 / 2.0, window.height() % 2 / 2.0));
    for (int top = 0; top < height; top += step) {
      task.progress("Locating", top, height);
      int bottom = Math.min(height, top + step);
      // A grey picture that is in memory serves as its own band.
      int margin =
          picture.isHeld() && picture.specimen().channels() == 1 ? height : window.height() / 2;
      int from = Math.max(0, top - margin);
      int to = Math.min(height, bottom + margin);
      List<PeakFinder.Row> rows =
          IntStream.range(top, bottom).mapToObj(y -> store.get(y % store.size())).toList();
      scorer.score(picture.read(0, from, new Size(width, to - from)), top - from, rows);
      rows.forEach(peaks::add);
      for (int y = top; y < bottom && plane.length > 0; y++) {
        System.arraycopy(rows.get(y - top).scores(), 0, plane, y * width, width);
      }
    }
    return peaks.finish();
  }

  /** The response to a grey or colour frame in the pose of the examples. */
  public static BandScan upright(Frame frame, ObjectFilter detector, Task task) {
    return new BandScan(
        "an example", ScaledPicture.of(frame), detector, List.of(Pose.UPRIGHT), task.muted());
  }
}
