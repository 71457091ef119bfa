package org.likeness.locate.round;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.locate.marked.MarkedPiece;
import org.likeness.locate.marked.TestedFilter;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.task.Task;

/**
 * Learns round filters. It keeps the planes of the last, for more marks in the same pictures. For
 * one thread at a time.
 */
public final class RoundLearner {
  private static final int MOST_MEASURED = 100;
  private static final double PACKED = 0.35;

  private final int mostKept;
  private final Map<Double, PlanesOfPieces> kept = new LinkedHashMap<>();
  private List<Frame> pictures = List.of();

  /** A learner that keeps the planes of up to {@code mostKept} units. */
  public RoundLearner(int mostKept) {
    this.mostKept = mostKept;
  }

  /** The filter, unless the marks do not stand out from their pictures. */
  public Optional<TestedFilter> learn(List<MarkedPiece> pieces, EdgeCircle ofMarks, Task task) {
    // A dozen marks tell the objects' sizes poorly, so a first filter's hits are measured instead.
    Optional<TestedFilter> first = design(pieces, ofMarks, task);
    return first
        .filter(tested -> tested.hits() >= Math.min(MOST_MEASURED, tested.heldOut().length))
        .flatMap(tested -> design(pieces, outlineOfHits(pieces, tested, ofMarks, task), task))
        .or(() -> first);
  }

  private Optional<TestedFilter> design(List<MarkedPiece> pieces, EdgeCircle outline, Task task) {
    List<Frame> now = pieces.stream().map(MarkedPiece::pixels).toList();
    if (!now.equals(pictures)) {
      kept.clear();
      pictures = now;
    }
    PlanesOfPieces view = kept.remove(outline.unit());
    if (kept.size() == mostKept) {
      kept.remove(kept.keySet().iterator().next());
    }
    view = view != null ? view : new PlanesOfPieces(pieces, outline.unit(), task);
    kept.put(outline.unit(), view);
    return new RoundDesign(pieces, view, outline, task).tested();
  }

  private static EdgeCircle outlineOfHits(
      List<MarkedPiece> pieces, TestedFilter tested, EdgeCircle expected, Task task) {
    EdgeCircle.Range range = EdgeCircle.Range.around(expected.diameter());
    List<Frame> found = new ArrayList<>();
    int stride = 1 + tested.hits() / MOST_MEASURED;
    int count = 0;
    for (int piece = 0; piece < pieces.size(); piece++) {
      for (Point hit : tested.hitsIn(piece)) {
        if (count++ % stride == 0) {
          found.add(
              EdgeCircle.surroundings(ScaledPicture.of(pieces.get(piece).pixels()), hit, range));
        }
      }
    }
    EdgeCircle outline =
        EdgeCircle.of(
            task.map("Sizing the objects", found, round -> EdgeCircle.profile(round, range)),
            range);
    double pixels = pieces.stream().mapToDouble(piece -> piece.pixels().size().pixels()).sum();
    // Cells that fill their picture share walls: none hides another, and few are round.
    return tested.hits() * Math.PI * Math.pow(outline.diameter() / 2, 2) > PACKED * pixels
        ? outline.asVaried()
        : outline;
  }
}
