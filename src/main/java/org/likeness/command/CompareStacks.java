package org.likeness.command;

import ij.ImagePlus;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;
import org.likeness.io.ImageSource;
import org.likeness.io.Inputs;
import org.likeness.io.table.Columns;
import org.likeness.option.Advanced;
import org.likeness.option.Style;
import org.likeness.recognizer.Comparison;
import org.likeness.recognizer.Settings;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.task.UsageException;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Says whether two sequences show the same person or kind of thing. */
@Plugin(
    type = Command.class,
    name = "compare",
    label = "Compare Stacks...",
    headless = true,
    visible = false,
    description =
        "Says whether two pictures, stacks or videos show the same person or kind of object, with no training.")
public final class CompareStacks extends PipelineCommand {
  private record Pair(String first, String second, Comparison result) {
    String decision() {
      return result.same() ? "same" : result.flaw() == null ? "different" : "unknown";
    }
  }

  private static final Columns<Pair> COLUMNS =
      new Columns<Pair>()
          .text("first", Pair::first)
          .text("second", Pair::second)
          .text("decision", Pair::decision)
          .number("score", pair -> Columns.rounded(pair.result.score()))
          .number("threshold", pair -> Columns.rounded(pair.result.threshold().value()))
          .text("status", pair -> pair.result.flaw() == null ? "ok" : pair.result.flaw().words());

  @Parameter(
      label = "First",
      description =
          "A file, a folder of stills, or the title of an open image. Blank: the current image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File first;

  @Parameter(
      label = "Second",
      description = "A file, a folder of stills, or the title of an open image.",
      style = Style.READ_FILE_OR_FOLDER,
      persist = false)
  private File second;

  @Advanced
  @Parameter(
      label = "Save table as",
      description = "A CSV to write the answer to.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File output;

  @Advanced
  @Parameter(
      label = "False accept rate",
      description =
          "For faces: the chance that two different people are called the same, as a fraction.",
      min = "0.000000001",
      max = "0.5",
      persist = false)
  private double far = Settings.DEFAULT_FAR;

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private @Nullable Comparison comparison;

  /** The answer of the last run. */
  public @Nullable Comparison comparison() {
    return comparison;
  }

  @Override
  protected void execute(Host host) {
    Settings settings = settings().far(far).build();
    if (first == null && !host.takesImages()) {
      throw new UsageException("first is missing. Give it with --first.");
    }
    List<FrameSource> sources = List.of(source(first, host), source(second, host));
    Overwrites.refuse(
        Stream.ofNullable(output).map(File::toPath).toList(), filesOf(sources.stream()));
    if (!positions.isBlank() && sources.stream().allMatch(source -> source.marks().isEmpty())) {
      throw new LikenessException(
          Text.format(
              "%s marks nothing in %s or %s. Check its paths, or leave out positions.",
              positions, sources.get(0).name(), sources.get(1).name()));
    }
    List<Example> pair = weighted(sources.stream().map(source -> new Example("", source)).toList());
    comparison = Comparison.of(pair.get(0).source(), pair.get(1).source(), settings, host.task());
    comparison.notes().forEach(host::note);
    host.note("Compared by " + comparison.method());
    host.note(comparison.threshold().explain().get(0));
    Pair row = new Pair(sources.get(0).name(), sources.get(1).name(), comparison);
    if (output != null) {
      COLUMNS.save(output.toPath(), Stream.of(row));
    }
    host.show("Likeness comparison", COLUMNS.table(List.of(row)));
  }

  private FrameSource source(@Nullable File file, Host host) {
    if (file == null) {
      return currentSource(host, inputOptions(""));
    }
    Optional<ImagePlus> open = file.exists() ? Optional.empty() : host.imageTitled(file.getName());
    return open.isPresent()
        ? ImageSource.of(open.get(), inputOptions(""), host.task())
        : Inputs.sequence(file.toPath(), inputOptions(""), host.task());
  }
}
