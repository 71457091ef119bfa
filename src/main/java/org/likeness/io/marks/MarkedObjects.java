package org.likeness.io.marks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;
import org.likeness.image.Traversal;
import org.likeness.io.ImageSource;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** The objects that are marked on an image, with the classes that their ROIs name. */
public record MarkedObjects(ImageSource source, List<MarkedRoi> rois) {
  /** The ROIs on one sequence of an image. Only a stack with both Z and T has several. */
  public record Line(ImageSource source, List<MarkedRoi> rois) {
    /** The sequence with these ROIs as its marks. */
    public FrameSource marked() {
      return source.withMarks(rois.stream().map(MarkedRoi::mark).toList());
    }
  }

  /** The objects of the source's own ROIs, of which there must be one. */
  public static MarkedObjects of(ImageSource source) {
    List<MarkedRoi> rois = source.rois();
    if (rois.isEmpty()) {
      throw new LikenessException(
          source.name()
              + " has no marked objects. Add ROIs to the ROI Manager or the overlay, or give positions. For whole pictures, give labelled folders to train, and crop=none to recognise.");
    }
    return new MarkedObjects(source, rois);
  }

  /** The ROIs, by the sequence that runs through their plane. */
  public List<Line> lines() {
    return lines(RoiPlanes.lines(source.traversal(), rois));
  }

  /** As {@link #lines()}, with a note where the ROIs lead off the usual planes. */
  public List<Line> linesToLearn(Task task) {
    return lines(RoiPlanes.linesToLearn(source.traversal(), rois, task));
  }

  private List<Line> lines(Map<Traversal, List<MarkedRoi>> byLine) {
    return byLine.entrySet().stream()
        .map(line -> new Line(source.along(line.getKey()), line.getValue()))
        .toList();
  }

  /** Only the objects with these {@linkplain MarkedRoi#number numbers}, which must all exist. */
  public MarkedObjects only(List<String> numbers) {
    Set<String> missing = new LinkedHashSet<>(numbers);
    rois.forEach(roi -> missing.remove(roi.number()));
    if (!missing.isEmpty()) {
      throw new UsageException(
          Text.format(
              "%s has no object %s. Use the numbers in the object column of Recognize Stack's table.",
              source.name(), Text.some(List.copyOf(missing))));
    }
    return new MarkedObjects(
        source, rois.stream().filter(roi -> numbers.contains(roi.number())).toList());
  }

  /** The same objects, all of one class. */
  public MarkedObjects labelled(String label) {
    return new MarkedObjects(
        source, rois.stream().map(roi -> new MarkedRoi(roi.roi(), label, roi.mark())).toList());
  }

  /** One example for each class, in which each track is a sequence. Unnamed ROIs are left out. */
  public List<Example> examples(Task task) {
    List<MarkedRoi> named = rois.stream().filter(roi -> !roi.label().isEmpty()).toList();
    if (named.isEmpty()) {
      throw new LikenessException(
          "No ROI of "
              + source.name()
              + " has a class. Name each after its class, or put it in a ROI group.");
    }
    if (named.size() < rois.size()) {
      task.note(
          "Left out "
              + Text.count(rois.size() - named.size(), "ROI")
              + " with neither a name nor a group.");
    }
    List<Example> examples = new ArrayList<>();
    for (Line line : new MarkedObjects(source, named).linesToLearn(task)) {
      for (List<MarkedRoi> ofClass : byClass(line.rois())) {
        examples.add(
            new Example(ofClass.get(0).label(), new Line(line.source(), ofClass).marked()));
      }
    }
    return examples;
  }

  private static Collection<List<MarkedRoi>> byClass(List<MarkedRoi> rois) {
    return rois.stream()
        .collect(Collectors.groupingBy(MarkedRoi::label, LinkedHashMap::new, Collectors.toList()))
        .values();
  }
}
