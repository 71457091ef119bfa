package org.likeness.io.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.likeness.image.Example;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.Reading;
import org.likeness.io.file.PathText;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Reads a CSV with the columns path and label, and optionally session and pose. */
public final class LabelledTable {
  private LabelledTable() {}

  public static LabelledInput read(Path table, InputOptions options, Task task) {
    Reading reading = new Reading(options, task);
    Exclusion exclusion = new Exclusion(options.exclude());
    Map<Path, CsvRow> seen = new HashMap<>();
    List<Example> examples = new ArrayList<>();
    List<FileSource> sources = new ArrayList<>();
    Map<String, String> poses = new HashMap<>();
    Path folder = PathText.folder(table).normalize();
    for (CsvRow row : CsvTable.read(table, "path", "label").rows()) {
      task.checkCancelled();
      Path path = row.file("path");
      Path relative = path.startsWith(folder) ? folder.relativize(path) : path;
      if (exclusion.excludes(relative)) {
        continue;
      }
      CsvRow earlier = seen.put(path, row);
      if (earlier != null) {
        throw row.fault(
            Text.format(
                "%s is already on line %d. Keep one of the two rows.",
                row.path("path"), earlier.line()));
      }
      List<FileSource> series =
          Inputs.sequences(new Listed(PathText.of(relative), path), reading, options, task);
      if (row.name("label").isEmpty()) {
        throw row.fault("label is empty. Fill it in, or remove the row.");
      }
      for (FileSource source : series) {
        examples.add(new Example(row.name("label"), row.name("session"), source));
        sources.add(source);
        row.optionalText("pose").ifPresent(pose -> poses.put(source.name(), pose));
      }
    }
    if (examples.isEmpty()) {
      throw new LikenessException(
          table + " lists no files to use. Add a row for each, and check exclude.");
    }
    reading.checked(folder, sources);
    examples.sort(Comparator.comparing(example -> example.source().name(), Text.NATURAL_ORDER));
    return new LabelledInput(List.copyOf(examples), Map.copyOf(poses));
  }
}
