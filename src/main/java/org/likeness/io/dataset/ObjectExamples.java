package org.likeness.io.dataset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.likeness.evaluate.split.ObjectSource;
import org.likeness.image.Example;
import org.likeness.image.Mark;
import org.likeness.io.marks.LabelledObjects;
import org.likeness.io.marks.LabelledObjects.Item;
import org.likeness.io.marks.MarkedSource;
import org.likeness.task.Task;

/**
 * Makes each labelled object an example of an evaluation. Its session, which no split cuts, is that
 * of its picture, else the picture; but where no label is in two of those, the object itself.
 */
public final class ObjectExamples {
  private record Placed(Item item, String session) {}

  private ObjectExamples() {}

  /** {@code pattern} may find a session in the name of each picture. */
  public static List<Example> of(List<LabelledObjects> pictures, String pattern, Task task) {
    NamePattern names = new NamePattern(pattern);
    return examples(
        pictures,
        picture -> names.read(picture.name()).map(NamePattern.Fields::session).orElse(""),
        task);
  }

  /** Whether labelled files are all marked, and some show several objects. */
  public static boolean areFields(List<Example> files) {
    return files.stream().allMatch(file -> !file.source().marks().isEmpty())
        && files.stream()
            .anyMatch(
                file -> file.source().marks().stream().map(Mark::track).distinct().count() > 1);
  }

  /** The objects of labelled files, each with the label of its file. */
  public static List<Example> ofFields(List<Example> files, Task task) {
    Map<String, String> sessions = new HashMap<>();
    List<LabelledObjects> pictures =
        task.map(
            "Reading the objects",
            files,
            file -> {
              MarkedSource picture = (MarkedSource) file.source();
              return LabelledObjects.of(
                  picture, picture.rois().stream().map(roi -> roi.labelled(file.label())).toList());
            });
    files.stream()
        .filter(file -> !file.session().isEmpty())
        .forEach(file -> sessions.put(file.source().name(), file.label() + "/" + file.session()));
    LabelledObjects.checkCount(pictures);
    return examples(pictures, picture -> sessions.getOrDefault(picture.name(), ""), task);
  }

  private static List<Example> examples(
      List<LabelledObjects> pictures, Function<MarkedSource, String> sessionOf, Task task) {
    List<Placed> all = new ArrayList<>();
    for (LabelledObjects picture : pictures) {
      String stated = sessionOf.apply(picture.source());
      String session = stated.isEmpty() ? picture.source().name() : stated;
      picture.items(task).forEach(item -> all.add(new Placed(item, session)));
    }
    boolean divisible =
        all.stream().map(each -> List.of(each.item().label(), each.session())).distinct().count()
            > all.stream().map(each -> each.item().label()).distinct().count();
    return all.stream()
        .map(
            each ->
                new Example(
                    each.item().label(),
                    divisible ? each.session() : each.item().session(),
                    new ObjectSource(
                        each.item().name(), each.item().picture(), each.item().marks())))
        .toList();
  }
}
