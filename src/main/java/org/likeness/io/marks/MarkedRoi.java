package org.likeness.io.marks;

import ij.gui.Roi;
import ij.io.RoiDecoder;
import ij.io.RoiEncoder;
import java.util.Objects;
import org.likeness.image.Mark;

/**
 * A ROI with what it says about its object.
 *
 * @param roi may be the user's own: change only a {@link #numberedCopy}
 * @param label its class: the name of its group, else its own name; empty if it has neither
 */
public record MarkedRoi(Roi roi, String label, Mark mark) {
  /** The property that Likeness sets on overlay items of its own, which are never marks. */
  public static final String RESULT_PROPERTY = "likeness";

  /** The property by which ROIs on several slices say that they follow one object. */
  public static final String TRACK_PROPERTY = "track";

  /** What users call its object: the value in a label image, else its track's place from 1. */
  public String number() {
    return Objects.requireNonNullElse(
        roi.getProperty(TRACK_PROPERTY), Integer.toString(mark.track() + 1));
  }

  /** A copy with no properties but an object's number. A clone would share the original's. */
  public static Roi numberedCopy(Roi roi, String number) {
    Roi copy = RoiDecoder.openFromByteArray(RoiEncoder.saveAsByteArray(roi));
    copy.setProperties("");
    copy.setProperty(TRACK_PROPERTY, number);
    return copy;
  }
}
