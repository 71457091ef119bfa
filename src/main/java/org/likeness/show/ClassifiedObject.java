package org.likeness.show;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.likeness.image.Box;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Sighting;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.recognizer.Decision;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Verdict;

/**
 * The answer for a marked object.
 *
 * @param source the sequence that it is in
 * @param rois its ROI at each step of the recognition's path
 */
public record ClassifiedObject(ImageSource source, Recognition recognition, List<MarkedRoi> rois) {
  /** The class of an object that is like no label. */
  static final String UNKNOWN = "unknown";

  /** Classifies every object, numbering the tracks from 1; {@code recognize} reads the marks. */
  public static List<ClassifiedObject> all(
      MarkedObjects objects, Function<FrameSource, List<Recognition>> recognize) {
    List<ClassifiedObject> classified = new ArrayList<>();
    for (MarkedObjects.Line line : objects.lines()) {
      Map<Place, Deque<MarkedRoi>> byPlace = new HashMap<>();
      for (MarkedRoi roi : line.rois()) {
        byPlace
            .computeIfAbsent(
                Place.of(roi.mark().frame(), roi.mark().box()), place -> new ArrayDeque<>())
            .add(roi);
      }
      for (Recognition found : recognize.apply(line.marked())) {
        classified.add(
            new ClassifiedObject(
                line.source(),
                new Recognition(classified.size() + 1, found.verdict(), found.path(), found.mark()),
                found.path().stream().map(sighting -> roiAt(sighting, byPlace)).toList()));
      }
    }
    return classified;
  }

  /** The number that the table and the caption show. */
  String number() {
    return rois.get(0).number();
  }

  /** The label, or {@link #UNKNOWN}. */
  String className() {
    Verdict verdict = recognition.verdict();
    return verdict.decision() == Decision.UNKNOWN ? UNKNOWN : verdict.best().label();
  }

  /** A point's sighting is a box round it. ROIs with the same bounds take turns. */
  private static MarkedRoi roiAt(Sighting sighting, Map<Place, Deque<MarkedRoi>> byPlace) {
    Box box = sighting.box();
    Deque<MarkedRoi> there =
        Stream.of(box, Box.around(box.centreX(), box.centreY(), 0, 0))
            .flatMap(
                bounds ->
                    Stream.of(
                        Place.of(sighting.frame(), bounds), Place.of(Mark.EVERY_FRAME, bounds)))
            .map(byPlace::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    there.add(there.remove());
    return there.getLast();
  }

  /** In single precision, as ROIs are, so that rounding in a box's centre does not matter. */
  private record Place(int frame, float x, float y, float width, float height) {
    static Place of(int frame, Box box) {
      return new Place(
          frame,
          (float) box.centreX(),
          (float) box.centreY(),
          (float) box.width(),
          (float) box.height());
    }
  }
}
