package org.likeness.locate;

import java.util.Arrays;
import java.util.List;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.task.Task;

/** The scenes as a round filter sees them: reduced, and made into planes. */
final class RoundView {
  private final double reduction;
  private final double unit;
  private final List<Picture> pictures;
  private final RoundFilter.Channels channels;
  private final List<List<float[][]>> planes;

  /** Makes the planes for objects whose unit is {@code size} of the scenes' pixels. */
  RoundView(List<Scene> scenes, double size, Task task) {
    reduction = reduction(size);
    unit = size * reduction;
    pictures =
        scenes.stream()
            .map(scene -> Picture.of(scene.pixels()).scaled(reduction, reduction))
            .toList();
    Frame first = whole(pictures.get(0));
    boolean alike =
        scenes.stream().allMatch(scene -> scene.pixels().channels() == first.channels());
    channels = RoundFilter.Channels.of(alike && !isGrey(first) ? first : Picture.grey(first));
    planes =
        task.map(
            "Making planes",
            pictures,
            picture ->
                RoundPlanes.of(
                    channels.read(whole(picture)), channels.gainsFor(picture), unit, task));
  }

  static double reduction(double size) {
    return Math.min(1, RoundFilter.LARGEST_UNIT / size);
  }

  double reduction() {
    return reduction;
  }

  double unit() {
    return unit;
  }

  RoundFilter.Channels channels() {
    return channels;
  }

  List<float[][]> planes(int scene) {
    return planes.get(scene);
  }

  /** Places of a scene, in the pixels of its planes. */
  List<Point> toSeen(int scene, List<Point> places) {
    return places.stream().map(pictures.get(scene)::fromOriginal).toList();
  }

  /** What a search of a scene would find, down to the lowest scores, in the scene's pixels. */
  List<Peak> peaks(int scene, RoundFilter filter, Task task) {
    Picture picture = pictures.get(scene);
    Peaks peaks = new Peaks(Evidence.LEAST_SCORE, List.of(Pose.UPRIGHT), new Point(0.5, 0.5));
    char[] upright = new char[picture.size().width()];
    for (int y = 0; y < picture.size().height(); y++) {
      peaks.add(new Peaks.Row(filter.scores(planes(scene), y), upright));
    }
    return filter.distinct(peaks.finish(), Search.DEFAULT.spacing(), task).stream()
        .map(peak -> peak.at(picture.toOriginal(peak.centre())))
        .toList();
  }

  private static Frame whole(Picture picture) {
    return picture.read(0, 0, picture.size());
  }

  /** Whether it is a grey picture that was saved as colour. */
  private static boolean isGrey(Frame frame) {
    return frame.isColour()
        && Arrays.equals(frame.plane(0), frame.plane(1))
        && Arrays.equals(frame.plane(0), frame.plane(2));
  }
}
