package org.likeness.window.session;

import ij.gui.Roi;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.image.Mark;
import org.likeness.image.Traversal;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.marks.MarkedRoi;

/**
 * The objects of one picture.
 *
 * @param rois as {@link Finder#numbered} gives them
 */
public record PictureObjects(List<Roi> rois, List<Item> tracks, List<Item> frames) {
  static final PictureObjects EMPTY = new PictureObjects(List.of(), List.of(), List.of());

  /** The objects that some ROIs outline in the picture with this index. */
  static PictureObjects of(int index, ImageSource picture, List<Roi> rois) {
    ImageSource marked = picture.withRois(rois);
    List<Item> tracks = new ArrayList<>();
    for (MarkedObjects.Line line : new MarkedObjects(marked, marked.rois()).lines()) {
      Map<Integer, List<MarkedRoi>> byTrack = new TreeMap<>();
      line.rois()
          .forEach(
              roi ->
                  byTrack.computeIfAbsent(roi.mark().track(), any -> new ArrayList<>()).add(roi));
      for (List<MarkedRoi> track : byTrack.values()) {
        tracks.add(
            new Item(
                new ObjectId(picture.name(), track.get(0).number(), Mark.EVERY_FRAME),
                index,
                line.source().traversal(),
                track.stream()
                    .flatMap(roi -> outlines(roi, line.source().traversal()))
                    .sorted(Comparator.comparingInt(outline -> outline.mark().frame()))
                    .toList()));
      }
    }
    return new PictureObjects(
        rois, tracks, tracks.stream().flatMap(track -> track.frames().stream()).toList());
  }

  public List<Item> items(Scope scope) {
    return scope == Scope.TRACK ? tracks : frames;
  }

  /** Whether an object is followed through several frames. */
  public boolean hasTracks() {
    return frames.size() > tracks.size();
  }

  private static Stream<ItemOutline> outlines(MarkedRoi roi, Traversal line) {
    Shape shape = ItemOutline.shapeOf(roi.roi());
    IntStream frames =
        roi.mark().frame() == Mark.EVERY_FRAME
            ? IntStream.range(0, line.count())
            : IntStream.of(roi.mark().frame());
    return frames.mapToObj(
        frame -> new ItemOutline(shape, roi.mark().onFrame(frame), line.position(frame)));
  }
}
