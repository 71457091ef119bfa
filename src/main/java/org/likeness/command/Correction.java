package org.likeness.command;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.gui.TextRoi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.likeness.image.Axis;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.LabelledObjects;
import org.likeness.io.marks.LabelledObjects.Choice;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * The user's word that some objects are of a class. A number means an object in all its frames, and
 * a selection only its own frame.
 *
 * @param label the class; blank leaves each ROI's own name or group to give it
 * @param numbers the objects, or the word all; empty means the selection
 * @param positionsGiven whether the user said where the objects are
 * @param ofFaces whether the model finds its subjects itself
 */
record Correction(String label, List<String> numbers, boolean positionsGiven, boolean ofFaces) {
  /** Whether it names the face of a picture in which nothing is marked. */
  boolean meansWhole(ImageSource source) {
    return ofFaces && numbers.isEmpty() && !positionsGiven && source.image().getRoi() == null;
  }

  /** The objects meant, with their classes. Those of the last recognition can be named too. */
  LabelledObjects of(ImageSource source) {
    List<Roi> results = positionsGiven || label.isEmpty() ? List.of() : results(source.image());
    if (!numbers.isEmpty()) {
      return numbered(results.isEmpty() ? source : source.withRois(outlines(results)));
    }
    if (positionsGiven) {
      return onlyObject(source.withSelectionWhereShown());
    }
    Roi selection = source.image().getRoi();
    if (selection == null) {
      throw new UsageException(
          Text.format(
              "Nothing in %s says which objects are %s. Select one, or give their numbers as objects.",
              source.name(), label));
    }
    return selection.getProperty(MarkedRoi.RESULT_PROPERTY) == null
        ? choose(source.withRois(List.of(selection)).withSelectionWhereShown(), roi -> true, false)
        : selectedResult(source.withRois(outlines(results)), selection, results);
  }

  private LabelledObjects numbered(ImageSource source) {
    if (numbers.equals(List.of("all"))) {
      return choose(source, roi -> true, false);
    }
    Set<String> wanted = new HashSet<>(numbers);
    List<MarkedRoi> found =
        MarkedObjects.roisOf(source).stream().filter(roi -> wanted.contains(roi.number())).toList();
    List<String> missing = new ArrayList<>(numbers);
    missing.removeAll(found.stream().map(MarkedRoi::number).collect(Collectors.toSet()));
    if (!missing.isEmpty()) {
      throw new UsageException(
          Text.format(
              "%s has no object %s. Use the numbers in the object column of Recognize Stack's table.",
              source.name(), Text.some(missing)));
    }
    Set<Integer> tracks = found.stream().map(roi -> roi.mark().track()).collect(Collectors.toSet());
    return choose(source, roi -> tracks.contains(roi.mark().track()), false);
  }

  /** A dialog remembers positions, and one slip would relabel every object of the image. */
  private LabelledObjects onlyObject(ImageSource source) {
    if (MarkedObjects.roisOf(source).stream().map(MarkedRoi::lineage).distinct().count() > 1) {
      throw new UsageException(
          "positions has several objects. Say which are "
              + label
              + " with objects: their numbers, or all.");
    }
    return choose(source, roi -> true, false);
  }

  /** An answer about all slices of a volume is mended as a whole. In time, things change. */
  private LabelledObjects selectedResult(ImageSource source, Roi selection, List<Roi> results) {
    String number = selection.getProperty(MarkedRoi.TRACK_PROPERTY);
    String answer =
        Objects.requireNonNullElse(selection.getProperty(MarkedRoi.ANSWER_PROPERTY), "");
    boolean whole =
        source.traversal().axis() != Axis.T
            && results.stream()
                    .filter(roi -> answer.equals(roi.getProperty(MarkedRoi.ANSWER_PROPERTY)))
                    .count()
                > 1;
    return choose(
        source,
        roi -> roi.number().equals(number) && (whole || plane(roi.roi()).equals(plane(selection))),
        !whole);
  }

  private LabelledObjects choose(ImageSource source, Predicate<MarkedRoi> meant, boolean alone) {
    List<Choice> choices = new ArrayList<>();
    for (MarkedRoi roi : MarkedObjects.roisOf(source)) {
      choices.add(
          meant.test(roi)
              ? new Choice(label.isEmpty() ? roi : roi.labelled(label), alone)
              : new Choice(roi.labelled(""), false));
    }
    return new LabelledObjects(source, choices);
  }

  private static List<Integer> plane(Roi roi) {
    return List.of(roi.getPosition(), roi.getZPosition(), roi.getTPosition());
  }

  /** The outlines that Recognize Stack drew. */
  private static List<Roi> results(ImagePlus image) {
    return Arrays.stream(image.getOverlay() == null ? new Roi[0] : image.getOverlay().toArray())
        .filter(item -> !(item instanceof TextRoi))
        .filter(item -> item.getProperty(MarkedRoi.TRACK_PROPERTY) != null)
        .filter(item -> item.getProperty(MarkedRoi.RESULT_PROPERTY) != null)
        .toList();
  }

  /** Copies as ordinary ROIs. Their captions, which differ from frame to frame, are no classes. */
  private static List<Roi> outlines(List<Roi> results) {
    List<Roi> outlines = new ArrayList<>();
    for (Roi item : results) {
      Roi copy = MarkedRoi.numberedCopy(item, item.getProperty(MarkedRoi.TRACK_PROPERTY));
      copy.setName(null);
      outlines.add(copy);
    }
    return outlines;
  }
}
