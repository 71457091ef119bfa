package org.likeness.command;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.likeness.enrol.Enrolled;
import org.likeness.option.Style;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Summary;
import org.likeness.show.Tables;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Tells what a model holds. */
@Plugin(
    type = Command.class,
    name = "inspect",
    label = "Inspect Recognizer...",
    headless = true,
    description = "Shows a model's labels, pipeline, threshold and origin.")
public final class InspectRecognizer extends LikenessCommand {
  private static final List<String> HEADER =
      List.of("label", "member", "sessions", "sequences", "frames");

  @Parameter(
      label = "Model",
      description = "The model file.",
      style = Style.READ_FILE,
      persist = false)
  private File model;

  @Override
  protected void execute(Host host) {
    Recognizer recognizer = Recognizer.load(model.toPath());
    host.note(Summary.origin(recognizer));
    Summary.of(recognizer).forEach(host::note);
    List<String> members = recognizer.settings().members();
    Map<String, List<Enrolled>> byLabel =
        recognizer.roster().sequences().stream()
            .collect(
                Collectors.groupingBy(Enrolled::label, LinkedHashMap::new, Collectors.toList()));
    List<List<Object>> rows = new ArrayList<>();
    byLabel.forEach(
        (label, sequences) ->
            rows.add(
                List.of(
                    label,
                    members.isEmpty() || members.contains(label) ? "yes" : "no",
                    sequences.stream().map(Enrolled::session).distinct().count(),
                    sequences.size(),
                    sequences.stream()
                        .mapToInt(sequence -> sequence.description().length())
                        .sum())));
    host.show("Likeness labels", Tables.of(HEADER, rows));
  }
}
