package org.likeness.command;

import ij.ImagePlus;
import ij.gui.Roi;
import java.util.ArrayList;
import java.util.List;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * The user's word that some objects are of a class.
 *
 * @param label the class; blank leaves each ROI's own name or group to give it
 * @param numbers the objects, or the word all; empty means the selection
 * @param positionsGiven whether the user said where the objects are
 */
record Correction(String label, List<String> numbers, boolean positionsGiven) {
  boolean isStated() {
    return !label.isEmpty() || !numbers.isEmpty();
  }

  /** The objects meant, with their classes. Those of the last recognition can be named too. */
  MarkedObjects of(ImageSource source) {
    if (label.isEmpty()) {
      return chosen(MarkedObjects.of(source));
    }
    List<Roi> results = positionsGiven ? List.of() : outlines(source.image());
    if (!numbers.isEmpty()) {
      return chosen(MarkedObjects.of(results.isEmpty() ? source : source.withRois(results)))
          .labelled(label);
    }
    MarkedObjects objects =
        MarkedObjects.of(positionsGiven ? source : source.withRois(selected(source, results)));
    // A dialog remembers positions, and one slip would relabel every object of the image.
    if (positionsGiven && objects.rois().stream().map(MarkedRoi::number).distinct().count() > 1) {
      throw new UsageException(
          "positions has several objects. Say which are "
              + label
              + " with objects: their numbers, or all.");
    }
    return objects.labelled(label);
  }

  private MarkedObjects chosen(MarkedObjects all) {
    return numbers.isEmpty() || numbers.equals(List.of("all")) ? all : all.only(numbers);
  }

  /** A selected result stands for its object's outlines on all slices. */
  private List<Roi> selected(ImageSource source, List<Roi> results) {
    Roi selection = source.image().getRoi();
    if (selection == null) {
      throw new UsageException(
          Text.format(
              "Nothing in %s says which objects are %s. Select one, or give their numbers as objects.",
              source.name(), label));
    }
    String number = selection.getProperty(MarkedRoi.TRACK_PROPERTY);
    return selection.getProperty(MarkedRoi.RESULT_PROPERTY) == null
        ? List.of(selection)
        : results.stream()
            .filter(roi -> roi.getProperty(MarkedRoi.TRACK_PROPERTY).equals(number))
            .toList();
  }

  /** Copies of the outlines that Recognize Stack drew, as ordinary ROIs. */
  private static List<Roi> outlines(ImagePlus image) {
    List<Roi> outlines = new ArrayList<>();
    for (Roi item : image.getOverlay() == null ? new Roi[0] : image.getOverlay().toArray()) {
      String number = item.getProperty(MarkedRoi.TRACK_PROPERTY);
      if (number != null && item.getProperty(MarkedRoi.RESULT_PROPERTY) != null) {
        outlines.add(MarkedRoi.numberedCopy(item, number));
      }
    }
    return outlines;
  }
}
