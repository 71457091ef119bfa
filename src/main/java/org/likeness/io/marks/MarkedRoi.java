package org.likeness.io.marks;

import ij.gui.Roi;
import ij.io.RoiDecoder;
import ij.io.RoiEncoder;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.likeness.image.Mark;

/**
 * A ROI with what it says about its object.
 *
 * @param roi may be the user's own: change only a {@link #numberedCopy}
 * @param label its class: the name of its group, else its own name; empty if it has neither
 * @param lineage the number that all frames of its object share, and its daughters too
 */
public record MarkedRoi(Roi roi, String label, Mark mark, String lineage) {
  /** The property that Likeness sets on overlay items of its own, which are never marks. */
  public static final String RESULT_PROPERTY = "likeness";

  /** The property by which ROIs on several slices say that they follow one object. */
  public static final String TRACK_PROPERTY = "track";

  /** The property that the outlines of one answer of Recognize Stack share. */
  public static final String ANSWER_PROPERTY = "answer";

  /** An object's number on one slice, where that is not the number of its track. */
  public static final String OBJECT_PROPERTY = "object";

  /** The number that a tracking program or a table gave a track. */
  public static final String OWN_TRACK_PROPERTY = "track_id";

  /** A class that a file stated, and that is taken as it is spelt. */
  public static final String CLASS_PROPERTY = "likeness_class";

  /** What users call its object: the number in its file, else its track's place from 1. */
  public String number() {
    return Objects.requireNonNullElse(roi.getProperty(OBJECT_PROPERTY), lineage);
  }

  /** The number that a tracking program or a table gave its track. */
  public OptionalInt ownTrack() {
    String stated = roi.getProperty(OWN_TRACK_PROPERTY);
    return stated != null && stated.matches("\\d{1,9}")
        ? OptionalInt.of(Integer.parseInt(stated))
        : OptionalInt.empty();
  }

  /** The same ROI, of another class. */
  public MarkedRoi labelled(String other) {
    return new MarkedRoi(roi, other, mark, lineage);
  }

  /** This ROI; or, if it holds throughout a sequence, the same on each of its frames. */
  public List<MarkedRoi> byFrame(int frames) {
    return mark.frame() != Mark.EVERY_FRAME
        ? List.of(this)
        : IntStream.range(0, frames)
            .mapToObj(frame -> new MarkedRoi(roi, label, mark.onFrame(frame), lineage))
            .toList();
  }

  MarkedRoi inTrack(int track) {
    return new MarkedRoi(
        roi, label, new Mark(track, mark.frame(), mark.box(), mark.mask()), lineage);
  }

  /** A copy with no properties but an object's number. A clone would share the original's. */
  public static Roi numberedCopy(Roi roi, String number) {
    Roi copy = RoiDecoder.openFromByteArray(RoiEncoder.saveAsByteArray(roi));
    copy.setProperties("");
    copy.setProperty(TRACK_PROPERTY, number);
    return copy;
  }
}
