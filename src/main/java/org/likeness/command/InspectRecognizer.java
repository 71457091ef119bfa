package org.likeness.command;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.likeness.enrol.Enrolled;
import org.likeness.io.table.Columns;
import org.likeness.option.Style;
import org.likeness.recognizer.MethodsParagraph;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Summary;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Tells what a model holds. */
@Plugin(
    type = Command.class,
    name = "inspect",
    label = "Inspect Recognizer...",
    headless = true,
    visible = false,
    description = "Shows a model's labels, pipeline, threshold and origin.")
public final class InspectRecognizer extends LikenessCommand {
  @Parameter(
      label = "Model",
      description = "The model file.",
      style = Style.READ_FILE,
      persist = false)
  private File model;

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private @Nullable Recognizer recognizer;

  /** The model that the last run opened. */
  public @Nullable Recognizer recognizer() {
    return recognizer;
  }

  @Override
  protected void execute(Host host) {
    recognizer = Recognizer.load(model.toPath());
    host.note(Summary.origin(recognizer));
    Summary.inDetail(recognizer).forEach(host::note);
    host.note("For a methods section:");
    MethodsParagraph.of(recognizer).forEach(host::note);
    List<String> members = recognizer.settings().members();
    Map<String, List<Enrolled>> byLabel =
        recognizer.roster().sequences().stream()
            .collect(
                Collectors.groupingBy(Enrolled::label, LinkedHashMap::new, Collectors.toList()));
    Columns<List<Enrolled>> columns =
        new Columns<List<Enrolled>>()
            .text("label", all -> all.get(0).label())
            .text(
                "member",
                all -> members.isEmpty() || members.contains(all.get(0).label()) ? "yes" : "no")
            .number("sessions", all -> all.stream().map(Enrolled::session).distinct().count())
            .number("sequences", List::size)
            .number(
                "frames", all -> all.stream().mapToInt(one -> one.description().length()).sum());
    host.show("Likeness labels", columns.table(List.copyOf(byLabel.values())));
  }
}
