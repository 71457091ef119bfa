package org.likeness.locate.marked;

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
import org.likeness.locate.scan.PictureReading;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.task.Task;

/**
 * What is known of one frame, in the pixels that all the examples share.
 *
 * @param complete whether every object round a place is marked
 */
public record MarkedFrame(
    FrameSource source,
    int index,
    Size size,
    List<Point> marks,
    List<Point> negatives,
    Predicate<Point> complete) {
  /** The most pixels that the pieces have together, as read and as a round filter sees them. */
  private static final double MOST_READ = 1 << 23;

  private static final double MOST_SEEN = 1 << 20;
  private static final int LONGEST_SIDE = 2048;

  /** A shorter part would show little more than its marks. */
  private static final int SHORTEST_SIDE_SEEN = 128;

  private record Part(
      MarkedFrame frame, int left, int top, Size size, List<Point> marks, List<Point> negatives) {
    MarkedPiece read(ScaledPicture picture) {
      return new MarkedPiece(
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
   * The frames whole or, if they are too large together, the parts that have most marks. The first
   * has most of all.
   *
   * @param reduction by which a round filter will scale them
   */
  public static List<MarkedPiece> pieces(
      List<MarkedFrame> frames, PictureReading reading, double reduction, Task task) {
    double room = Math.min(MOST_READ, MOST_SEEN / (reduction * reduction));
    int side = LONGEST_SIDE;
    List<Part> parts = parts(frames, side);
    while (parts.stream().mapToDouble(part -> part.size.pixels()).sum() > room
        && side * reduction >= 2 * SHORTEST_SIDE_SEEN) {
      side /= 2;
      parts = parts(frames, side);
    }
    List<Part> kept = new ArrayList<>();
    for (Part part :
        parts.stream().sorted(Comparator.comparingInt(Part::clicks).reversed()).toList()) {
      if (room > 0) {
        kept.add(part);
        room -= part.size.pixels();
      }
    }
    MarkedPiece[] pieces = new MarkedPiece[kept.size()];
    for (MarkedFrame frame : frames) {
      int[] own =
          IntStream.range(0, pieces.length).filter(i -> kept.get(i).frame.equals(frame)).toArray();
      if (own.length > 0) {
        try (FrameReader reader = frame.source.open()) {
          ScaledPicture picture = reading.of(frame.source.name(), reader, frame.index, task);
          Arrays.stream(own).forEach(i -> pieces[i] = kept.get(i).read(picture));
        }
      }
    }
    return List.of(pieces);
  }

  private static List<Part> parts(List<MarkedFrame> frames, int side) {
    return frames.stream().flatMap(frame -> frame.parts(side)).toList();
  }

  /** Those of equal parts, no longer than {@code side}, that have a mark. */
  private Stream<Part> parts(int side) {
    int columns = (size.width() + side - 1) / side;
    int rows = (size.height() + side - 1) / side;
    Size step = new Size((size.width() + columns - 1) / columns, (size.height() + rows - 1) / rows);
    Map<Integer, Part> parts = new TreeMap<>();
    for (int i = 0; i < marks.size() + negatives.size(); i++) {
      Point place = i < marks.size() ? marks.get(i) : negatives.get(i - marks.size());
      int column = (int) place.x() / step.width();
      int row = (int) place.y() / step.height();
      Part part =
          parts.computeIfAbsent(
              row * columns + column,
              empty -> part(column * step.width(), row * step.height(), step));
      (i < marks.size() ? part.marks : part.negatives)
          .add(new Point(place.x() - part.left, place.y() - part.top));
    }
    return parts.values().stream();
  }

  private Part part(int left, int top, Size step) {
    Size inside =
        new Size(
            Math.min(step.width(), size.width() - left),
            Math.min(step.height(), size.height() - top));
    return new Part(this, left, top, inside, new ArrayList<>(), new ArrayList<>());
  }
}
