package org.likeness.io.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Example;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Reading;
import org.likeness.io.file.PathText;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Takes labels and sessions from the names of subfolders, or from {@code pattern}. */
public final class LabelledFolder {
  private LabelledFolder() {}

  public static LabelledInput read(Path folder, InputOptions options, Task task) {
    NamePattern pattern = new NamePattern(options.pattern());
    Reading reading = new Reading(options, task);
    List<Example> examples = new ArrayList<>();
    Map<String, String> poses = new HashMap<>();
    List<String> unlabelled = new ArrayList<>();
    // A pattern describes single files, so stills are joined only without one.
    boolean plain = options.pattern().isEmpty();
    List<FileSource> sources =
        reading.group(Listing.of(folder, options, task), parent -> plain && parent.contains("/"));
    for (FileSource source : reading.checked(folder, sources)) {
      List<String> parts = PathText.parts(source.name());
      List<String> folders = source.isFolder() ? parts : parts.subList(0, parts.size() - 1);
      NamePattern.Fields fields = pattern.read(source.name()).orElse(null);
      String label = fields == null || pattern.namesLabel() ? labelOf(fields) : part(folders, 0);
      if (fields == null || label.isEmpty()) {
        unlabelled.add(source.name());
        continue;
      }
      boolean sessionInFolder = fields.session().isEmpty() && part(folders, 0).equals(label);
      examples.add(
          new Example(label, sessionInFolder ? part(folders, 1) : fields.session(), source));
      if (!fields.pose().isEmpty()) {
        poses.put(source.name(), fields.pose());
      }
    }
    if (examples.isEmpty()) {
      throw new LikenessException(
          plain
              ? folder
                  + " has no subfolders with pictures. Make one for each label, give pattern to read labels from file names, or give classes to label marked objects."
              : Text.format(
                  "pattern finds no label in %s, whose files are named like %s. Check the pattern.",
                  folder, unlabelled.get(0)));
    }
    Listing.reportSkipped(
        unlabelled, plain ? "Not in a label's folder" : "Not matched by pattern", task);
    return new LabelledInput(List.copyOf(examples), Map.copyOf(poses));
  }

  private static String labelOf(NamePattern.@Nullable Fields fields) {
    return fields == null ? "" : fields.label();
  }

  private static String part(List<String> folders, int depth) {
    return depth < folders.size() ? folders.get(depth) : "";
  }
}
