package org.likeness.window.session;

import ij.measure.ResultsTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.likeness.batch.ClassCounts;
import org.likeness.batch.ClassCounts.Count;
import org.likeness.io.table.Columns;
import org.likeness.recognizer.Decision;
import org.likeness.task.Keys;
import org.likeness.task.Text;

/** How many objects of each class each picture has; or each slice, where frames are labelled. */
public final class CountTable {

  private final List<Count> rows = new ArrayList<>();
  private final Columns<Count> columns;

  /** The counts as they stand. An object with a label counts for that class. */
  public CountTable(Session session) {
    columns = ClassCounts.columns(session.scope() == Scope.FRAME);
    List<String> names = session.labelling().classes().stream().map(ObjectClass::name).toList();
    String unknown = Text.apartFrom(names, Keys.of(Decision.UNKNOWN));
    Map<ObjectId, List<String>> byPlace = new TreeMap<>(ObjectId.ORDER);
    for (Item item : session.items()) {
      byPlace
          .computeIfAbsent(
              new ObjectId(item.id().picture(), "", item.id().frame()), any -> new ArrayList<>())
          .add(session.classOf(item).map(ObjectClass::name).orElse(unknown));
    }
    byPlace.forEach(
        (place, classes) ->
            Stream.concat(names.stream(), Stream.of(unknown))
                .map(
                    name ->
                        new Count(
                            place.picture(),
                            name,
                            Collections.frequency(classes, name),
                            place.frame() + 1))
                .forEach(rows::add));
  }

  public ResultsTable table() {
    return columns.table(rows);
  }

  public void save(Path file) {
    columns.save(file, rows.stream());
  }
}
