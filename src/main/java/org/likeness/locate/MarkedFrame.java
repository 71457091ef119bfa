package org.likeness.locate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.task.Task;

/**
 * What is known of one frame, in the pixels that all the examples share.
 *
 * @param complete whether every object round a place is marked
 */
record MarkedFrame(
    FrameSource source,
    int index,
    Size size,
    List<Point> marks,
    List<Point> negatives,
    Predicate<Point> complete) {
  /** The most pixels that the scenes have together, as read and as a round filter sees them. */
  private static final double MOST_READ = 1 << 23;

  private static final double MOST_SEEN = 1 << 20;
  private static final int LONGEST_SIDE = 2048;

  /** A shorter piece would show little more than its marks. */
  private static final int SHORTEST_SIDE_SEEN = 128;

  private record Piece(
      MarkedFrame frame, int left, int top, Size size, List<Point> marks, List<Point> negatives) {
    Scene read(Picture picture) {
      return new Scene(
          picture.read(left, top, size),
          marks,
          negatives,
          place -> frame.complete.test(new Point(place.x() + left, place.y() + top)));
    }

    int clicks() {
      return marks.size() + negatives.size();
    }
  }

  /**
   * The frames whole or, if they are too large together, the pieces that have most marks. The first
   * has most of all.
   *
   * @param reduction by which a round filter will scale them
   */
  static List<Scene> scenes(
      List<MarkedFrame> frames, Locator.Viewing viewing, double reduction, Task task) {
    double room = Math.min(MOST_READ, MOST_SEEN / (reduction * reduction));
    int side = LONGEST_SIDE;
    List<Piece> pieces = pieces(frames, side);
    while (pieces.stream().mapToDouble(piece -> piece.size.pixels()).sum() > room
        && side * reduction >= 2 * SHORTEST_SIDE_SEEN) {
      side /= 2;
      pieces = pieces(frames, side);
    }
    List<Piece> kept = new ArrayList<>();
    for (Piece piece :
        pieces.stream().sorted(Comparator.comparingInt(Piece::clicks).reversed()).toList()) {
      if (room > 0) {
        kept.add(piece);
        room -= piece.size.pixels();
      }
    }
    Scene[] scenes = new Scene[kept.size()];
    for (MarkedFrame frame : frames) {
      int[] own =
          IntStream.range(0, scenes.length).filter(i -> kept.get(i).frame.equals(frame)).toArray();
      if (own.length > 0) {
        try (FrameReader reader = frame.source.open()) {
          Picture picture = viewing.of(frame.source.name(), reader, frame.index, task);
          Arrays.stream(own).forEach(i -> scenes[i] = kept.get(i).read(picture));
        }
      }
    }
    return List.of(scenes);
  }

  private static List<Piece> pieces(List<MarkedFrame> frames, int side) {
    return frames.stream().flatMap(frame -> frame.pieces(side)).toList();
  }

  /** Those of equal pieces, no longer than {@code side}, that have a mark. */
  private Stream<Piece> pieces(int side) {
    int columns = (size.width() + side - 1) / side;
    int rows = (size.height() + side - 1) / side;
    Size step = new Size((size.width() + columns - 1) / columns, (size.height() + rows - 1) / rows);
    Map<Integer, Piece> pieces = new TreeMap<>();
    for (int i = 0; i < marks.size() + negatives.size(); i++) {
      Point place = i < marks.size() ? marks.get(i) : negatives.get(i - marks.size());
      int column = (int) place.x() / step.width();
      int row = (int) place.y() / step.height();
      Piece piece =
          pieces.computeIfAbsent(
              row * columns + column,
              empty -> piece(column * step.width(), row * step.height(), step));
      (i < marks.size() ? piece.marks : piece.negatives)
          .add(new Point(place.x() - piece.left, place.y() - piece.top));
    }
    return pieces.values().stream();
  }

  private Piece piece(int left, int top, Size step) {
    Size inside =
        new Size(
            Math.min(step.width(), size.width() - left),
            Math.min(step.height(), size.height() - top));
    return new Piece(this, left, top, inside, new ArrayList<>(), new ArrayList<>());
  }
}
