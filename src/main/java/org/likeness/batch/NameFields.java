package org.likeness.batch;

import java.util.List;
import java.util.Map;
import org.likeness.io.file.NameGroups;
import org.likeness.io.table.Columns;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** The columns, such as well or condition, that a pattern takes from the names of the sources. */
public final class NameFields {
  private final NameGroups groups;

  /** An empty pattern gives no columns. */
  public NameFields(String pattern) {
    groups = new NameGroups(pattern, "For plate1_B07_s2.tif, write _(?<well>[A-P]\\d\\d)_.");
    if (!pattern.isEmpty() && groups.names().isEmpty()) {
      throw groups.refusal("it has no named group");
    }
  }

  /** Refuses a pattern that fits no name, and tells of the names that it does not fit. */
  public void check(List<String> names, Task task) {
    List<String> unfit = names.stream().filter(name -> groups.read(name).isEmpty()).toList();
    if (unfit.size() == names.size()) {
      throw groups.refusal("it fits no name, such as " + names.get(0));
    }
    if (!unfit.isEmpty()) {
      task.note(
          "pattern does not fit, and leaves its columns empty for: " + Text.some(unfit) + ".");
    }
  }

  public Columns<String> columns() {
    Columns<String> columns = new Columns<>();
    for (String group : groups.names()) {
      columns = columns.text(group, name -> groups.read(name).orElse(Map.of()).get(group));
    }
    return columns;
  }

  static void requireNew(Columns<String> fields, Columns<?> table) {
    for (String name : fields.header()) {
      if (table.header().contains(name)) {
        throw new UsageException(
            "pattern has the group "
                + name
                + ", and the table has such a column. Rename the group.");
      }
    }
  }
}
