package org.likeness.command;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Example;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.table.MatrixFormat;
import org.likeness.method.KernelMethod;
import org.likeness.method.KernelTuning;
import org.likeness.method.Measure;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.Style;
import org.likeness.recognizer.Defaults;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Plugins;
import org.likeness.recognizer.Settings;
import org.likeness.task.Keys;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Computes a kernel or a distance between every two sequences. */
@Plugin(
    type = Command.class,
    name = "matrix",
    label = "Sequence Kernel Matrix...",
    headless = true,
    visible = false,
    description =
        "Computes a kernel or a subspace distance between every two sequences, for clustering or for other learning tools.")
public final class SequenceKernelMatrix extends PipelineCommand {
  @Parameter(
      label = "Sequences",
      description =
          "A folder of sequences or of labels, a CSV with the columns path and label, or one file with marked places. Blank: the current image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File input;

  @Parameter(
      label = "Save matrix as",
      description =
          "A .tif, .csv or .libsvm file. The rows are listed beside it, in NAME-rows.csv. Blank: show the matrix.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File output;

  @Parameter(
      label = "Measure",
      description =
          "A kernel, not normalised, or a distance. Auto: mean-polynomial, unless method, dimension or distance names another. The default degree is 3, and the default dimension 5.",
      persist = false)
  private String measure = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Pattern",
      description = "For labels in file names: a regular expression with the named group label.",
      required = false,
      persist = false)
  private String pattern = "";

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private Measure.@Nullable Matrix matrix;

  /** The matrix of the last run. */
  public Measure.@Nullable Matrix matrix() {
    return matrix;
  }

  @Override
  public Map<String, String> choices(String key) {
    Map<String, String> measures = new LinkedHashMap<>();
    Measure.ALL.forEach(one -> measures.put(one.key(), ""));
    return key.equals("measure") ? measures : super.choices(key);
  }

  @Override
  protected void execute(Host host) {
    Task task = host.task();
    Settings settings = settings().build();
    KernelTuning tuning =
        Plugins.installed()
            .create(KernelMethod.class, "method", Auto.AUTO, settings.options())
            .tuning();
    Measure chosen = chosenMeasure(tuning);
    // Refuses options that do not suit the measure, before any file is read.
    tuning.variantOf(chosen.kernel());
    Destination destination = output == null ? shown(host) : saved(output.toPath(), host);
    List<Example> examples = new ArrayList<>();
    // Listing files takes one thread, and so does loading the native libraries.
    List<Runnable> starts =
        List.of(() -> examples.addAll(examples(host)), () -> chosen.warmUp(task));
    task.forEach("Listing", starts.size(), i -> starts.get(i).run());
    protect(outputs(), inputs(examples));

    Describer describer =
        new Describer(
            Defaults.withoutTraining(
                settings, examples.stream().map(Example::source).toList(), task));
    host.note("Pipeline: " + describer.pipeline().keys());
    MatrixRows rows =
        MatrixRows.of(describer.describeAll(weighted(examples), task), describer.pipeline());
    if (output == null || MatrixFormat.of(output.toPath()) == MatrixFormat.TIFF) {
      Limits.checkPixels("The matrix", rows.count(), rows.count());
    }
    matrix = chosen.among(rows.frames(), tuning, task);
    host.note(Text.format("%s: %s", Text.count(rows.count(), "sequence"), matrix.description()));
    task.checkCancelled();
    destination.accept(matrix, rows);
  }

  /** Where the result goes; making one refuses what cannot work, before any work is done. */
  @FunctionalInterface
  private interface Destination {
    void accept(Measure.Matrix matrix, MatrixRows rows);
  }

  private static Destination shown(Host host) {
    host.checkTakesImages();
    return (matrix, rows) -> {
      host.show("Likeness matrix rows", rows.columns().table(rows.indices()));
      host.show(MatrixFormat.picture(matrix.description(), matrix.values()));
    };
  }

  private static Destination saved(Path file, Host host) {
    MatrixFormat format = MatrixFormat.of(file);
    return (matrix, rows) -> {
      format.write(file, matrix.values(), rows.classes(), host.task());
      rows.columns().save(rowsFile(file), rows.indices().stream());
      host.note("Saved " + file + " and " + rowsFile(file).getFileName());
    };
  }

  private static Path rowsFile(Path matrix) {
    return matrix.resolveSibling(FilenameUtils.getBaseName(matrix.toString()) + "-rows.csv");
  }

  private List<Path> outputs() {
    return output == null ? List.of() : List.of(output.toPath(), rowsFile(output.toPath()));
  }

  private List<Path> inputs(List<Example> examples) {
    return Stream.concat(
            Stream.ofNullable(input).map(File::toPath),
            filesOf(examples.stream().map(Example::source)).stream())
        .toList();
  }

  private Measure chosenMeasure(KernelTuning tuning) {
    String key = Auto.isAuto(measure) ? method : measure;
    return Auto.isAuto(key)
        ? Measure.impliedBy(tuning)
        : Measure.ALL.stream()
            .filter(one -> one.key().equals(key))
            .findFirst()
            .orElseThrow(() -> Keys.refusal("measure", key, choices("measure").keySet()));
  }

  private List<Example> examples(Host host) {
    InputOptions options = inputOptions(pattern);
    if (input == null) {
      return List.of(new Example("", currentSource(host, options)));
    }
    return Inputs.labelledOrNot(input.toPath(), options, host.task());
  }
}
