package org.likeness.io.marks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Traversal;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** The objects of one picture, of which the user has given some a class. */
public record LabelledObjects(MarkedSource source, List<Choice> choices) {
  /**
   * What to learn from a ROI. One whose label is empty is only a neighbour of the others.
   *
   * @param alone whether its frame is an example apart from the rest of its track
   */
  public record Choice(MarkedRoi roi, boolean alone) {}

  /**
   * One example: a track, or a frame that stands alone.
   *
   * @param name the picture's, with the object's number, and its slice where that is needed
   * @param session shared by the examples that show one object; empty if no other could
   * @param picture the frames of {@code line}, with the marks of all objects
   */
  public record Item(
      String label,
      String name,
      String session,
      Traversal line,
      FrameSource picture,
      List<Mark> marks) {}

  /** Each ROI with the class that it names itself. */
  public static LabelledObjects of(MarkedSource source, List<MarkedRoi> rois) {
    return new LabelledObjects(source, rois.stream().map(roi -> new Choice(roi, false)).toList());
  }

  /** Refuses more examples than a recognizer can hold, before any picture is read. */
  public static void checkCount(List<LabelledObjects> pictures) {
    long count = 0;
    for (LabelledObjects picture : pictures) {
      count +=
          picture.withOwnTracks().stream()
              .filter(roi -> !roi.label().isEmpty())
              .mapToInt(roi -> roi.mark().track())
              .distinct()
              .count();
      if (count > Limits.SEQUENCES) {
        throw new LikenessException(
            Text.format(
                "With %s there are %d labelled objects, and the limit is %d. Label fewer.",
                picture.source().name(), count, Limits.SEQUENCES));
      }
    }
  }

  /** The labels, with one for each ROI that has a class. */
  public List<String> labels() {
    return choices.stream().map(each -> each.roi().label()).filter(l -> !l.isEmpty()).toList();
  }

  /** An example for each class and session, so that a frame is read once for all its objects. */
  public List<Example> examples(Task task) {
    record Key(Traversal line, String label, String session) {}
    List<Example> examples = new ArrayList<>();
    grouped(items(task), item -> new Key(item.line(), item.label(), item.session()))
        .forEach(
            (key, items) -> {
              List<Mark> marks = items.stream().flatMap(item -> item.marks().stream()).toList();
              examples.add(
                  new Example(key.label(), key.session(), items.get(0).picture().withMarks(marks)));
            });
    return examples;
  }

  /** The objects that have a class, of which there must be one. */
  public List<Item> items(Task task) {
    if (labels().isEmpty()) {
      throw new LikenessException(
          Text.format(
              "No ROI of %s has a class. Name each after its class, put it in a ROI group, or give classes.",
              source.name()));
    }
    List<MarkedRoi> rois = withOwnTracks();
    Map<String, Long> tracksOfObject =
        grouped(rois, roi -> roi.mark().track()).values().stream()
            .collect(Collectors.groupingBy(track -> track.get(0).lineage(), Collectors.counting()));
    List<MarkedRoi> named = rois.stream().filter(roi -> !roi.label().isEmpty()).toList();
    Map<Traversal, List<MarkedRoi>> neighbours = RoiPlanes.lines(source.traversal(), rois);
    Map<String, Integer> uses = new HashMap<>();
    List<Item> items = new ArrayList<>();
    RoiPlanes.linesToLearn(source.traversal(), named, task)
        .forEach(
            (line, onLine) -> {
              FrameSource picture =
                  source.along(line).withMarks(marks(neighbours.getOrDefault(line, onLine)));
              for (List<MarkedRoi> track : grouped(onLine, roi -> roi.mark().track()).values()) {
                MarkedRoi first = track.get(0);
                boolean isPart = tracksOfObject.getOrDefault(first.lineage(), 0L) > 1;
                String name = name(first, isPart);
                int use = uses.merge(name, 1, Integer::sum);
                items.add(
                    new Item(
                        first.label(),
                        use == 1 ? name : name + "-" + use,
                        isPart ? source.name() + "#" + first.lineage() : "",
                        line,
                        picture,
                        marks(track)));
              }
            });
    return items;
  }

  private String name(MarkedRoi first, boolean isPart) {
    int frame = first.mark().frame();
    return source.name() + "#" + first.number() + (isPart && frame >= 0 ? "@" + (frame + 1) : "");
  }

  /** The ROIs, with a track for each frame that stands alone and for each class of a track. */
  private List<MarkedRoi> withOwnTracks() {
    Map<List<Object>, Integer> tracks = new HashMap<>();
    List<MarkedRoi> rois = new ArrayList<>();
    for (Choice choice : choices) {
      MarkedRoi roi = choice.roi();
      Mark mark = roi.mark();
      List<Object> key =
          List.of(mark.track(), roi.label(), choice.alone() ? mark.frame() : Mark.EVERY_FRAME);
      rois.add(roi.inTrack(tracks.computeIfAbsent(key, unused -> tracks.size())));
    }
    return rois;
  }

  private static List<Mark> marks(List<MarkedRoi> rois) {
    return rois.stream().map(MarkedRoi::mark).toList();
  }

  private static <K, T> Map<K, List<T>> grouped(List<T> all, Function<T, K> key) {
    return all.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
