package org.likeness.locate.round;

import java.util.Arrays;
import java.util.List;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.locate.marked.MarkedPiece;
import org.likeness.locate.marked.PeakScores;
import org.likeness.locate.scan.Peak;
import org.likeness.locate.scan.PeakFinder;
import org.likeness.locate.scan.PeakSuppression;
import org.likeness.locate.scan.Pose;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.task.Task;

/** The pieces as a round filter sees them: reduced, and made into planes. */
final class PlanesOfPieces {
  private final double reduction;
  private final double unit;
  private final List<ScaledPicture> pictures;
  private final RoundFilter.Channels channels;
  private final List<List<float[][]>> planes;

  /** Makes the planes for objects whose unit is {@code size} of the pieces' pixels. */
  PlanesOfPieces(List<MarkedPiece> pieces, double size, Task task) {
    reduction = RoundFilter.reductionFor(size);
    unit = size * reduction;
    pictures =
        pieces.stream()
            .map(piece -> ScaledPicture.of(piece.pixels()).scaled(reduction, reduction))
            .toList();
    Frame first = whole(pictures.get(0));
    boolean alike =
        pieces.stream().allMatch(piece -> piece.pixels().channels() == first.channels());
    channels = RoundFilter.Channels.of(alike && !isGrey(first) ? first : ScaledPicture.grey(first));
    planes =
        task.map(
            "Making planes",
            pictures,
            picture ->
                RoundPlanes.of(
                    channels.read(whole(picture)), channels.gainsFor(picture), unit, task));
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

  List<float[][]> planes(int piece) {
    return planes.get(piece);
  }

  /** Places of a piece, in the pixels of its planes. */
  List<Point> toSeen(int piece, List<Point> places) {
    return places.stream().map(pictures.get(piece)::fromOriginal).toList();
  }

  /** What a search of a piece would find, down to the lowest scores, in the piece's pixels. */
  List<Peak> peaks(int piece, RoundFilter filter, Task task) {
    ScaledPicture picture = pictures.get(piece);
    PeakFinder peaks =
        new PeakFinder(PeakScores.LEAST_SCORE, List.of(Pose.UPRIGHT), new Point(0.5, 0.5));
    char[] upright = new char[picture.size().width()];
    for (int y = 0; y < picture.size().height(); y++) {
      peaks.add(new PeakFinder.Row(filter.scores(planes(piece), y), upright));
    }
    return filter.distinct(peaks.finish(), PeakSuppression.SPACING, task).stream()
        .map(peak -> peak.at(picture.toOriginal(peak.centre())))
        .toList();
  }

  private static Frame whole(ScaledPicture picture) {
    return picture.read(0, 0, picture.size());
  }

  /** Whether it is a grey picture that was saved as colour. */
  private static boolean isGrey(Frame frame) {
    return frame.isColour()
        && Arrays.equals(frame.plane(0), frame.plane(1))
        && Arrays.equals(frame.plane(0), frame.plane(2));
  }
}
