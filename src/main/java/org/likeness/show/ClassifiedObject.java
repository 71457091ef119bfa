package org.likeness.show;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.recognizer.Recognition;

/**
 * The answer for a marked object.
 *
 * @param source the sequence that it is in
 * @param rois its ROI at each step of the recognition's path
 */
public record ClassifiedObject(ImageSource source, Recognition recognition, List<MarkedRoi> rois) {
  private record Key(int track, int frame) {}

  /** Classifies every object, numbering the tracks from 1; {@code recognize} reads the marks. */
  public static List<ClassifiedObject> all(
      MarkedObjects objects, Function<FrameSource, List<Recognition>> recognize) {
    List<ClassifiedObject> classified = new ArrayList<>();
    for (MarkedObjects.Line line : objects.lines()) {
      Map<Key, MarkedRoi> byMark = new HashMap<>();
      line.rois().forEach(roi -> byMark.put(new Key(roi.mark().track(), roi.mark().frame()), roi));
      int earlier = classified.stream().mapToInt(one -> one.recognition.track()).max().orElse(0);
      for (Recognition found : recognize.apply(line.marked())) {
        int mark = Objects.requireNonNull(found.mark());
        MarkedRoi fixed = byMark.get(new Key(mark, Mark.EVERY_FRAME));
        classified.add(
            new ClassifiedObject(
                line.source(),
                new Recognition(earlier + found.track(), found.verdict(), found.path(), mark),
                found.path().stream()
                    .map(place -> byMark.getOrDefault(new Key(mark, place.frame()), fixed))
                    .toList()));
      }
    }
    return classified;
  }

  /** The number that the table and the caption show. */
  String number() {
    return rois.get(0).number();
  }
}
