package org.likeness.command;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.image.Example;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.table.CsvWriter;
import org.likeness.io.table.MatrixFormat;
import org.likeness.method.Measure;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Method;
import org.likeness.recognizer.Settings;
import org.likeness.show.Tables;
import org.likeness.task.Keys;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Computes a kernel or a distance between every two sequences. */
@Plugin(
    type = Command.class,
    name = "matrix",
    label = "Sequence Kernel Matrix...",
    headless = true,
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

  @OneOf(Measure.class)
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

  @Override
  protected void execute(Host host) {
    Task task = host.task();
    Settings settings = settings().build();
    Measure chosen = chosenMeasure(settings);
    chosen.check(settings.kernel());
    Destination destination = output == null ? shown(host) : saved(output.toPath(), host);
    List<Example> examples = new ArrayList<>();
    // Listing files takes one thread, and so does loading the native libraries.
    List<Runnable> starts =
        List.of(() -> examples.addAll(examples(host)), () -> chosen.warmUp(task));
    task.forEach("Listing", starts.size(), i -> starts.get(i).run());
    protect(outputs(), inputs(examples));

    Describer describer = describer(settings, examples, task);
    host.note("Pipeline: " + describer.pipeline().keys());
    MatrixRows rows =
        MatrixRows.of(describer.describeAll(weighted(examples), task), describer.pipeline());
    if (output == null || MatrixFormat.of(output.toPath()) == MatrixFormat.TIFF) {
      Limits.checkPixels("The matrix", rows.count(), rows.count());
    }
    Measure.Matrix matrix = chosen.among(rows.frames(), settings.kernel(), task);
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
      host.show("Likeness matrix rows", Tables.of(MatrixRows.HEADER, rows.table()));
      host.show(MatrixFormat.picture(matrix.description(), matrix.values()));
    };
  }

  private static Destination saved(Path file, Host host) {
    MatrixFormat format = MatrixFormat.of(file);
    return (matrix, rows) -> {
      format.write(file, matrix.values(), rows.classes(), host.task());
      CsvWriter.write(rowsFile(file), MatrixRows.HEADER, rows.table());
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

  private Measure chosenMeasure(Settings settings) {
    Measure given = Auto.key(Measure.class, "measure", measure);
    if (given != null) {
      return given;
    }
    Method named = settings.method();
    return named == null
        ? Measure.impliedBy(settings.kernel())
        : Keys.parse(Measure.class, "measure", Keys.of(named));
  }

  private List<Example> examples(Host host) {
    InputOptions options = inputOptions(pattern);
    if (input == null) {
      return List.of(new Example("", currentSource(host, options)));
    }
    return Inputs.labelledOrNot(input.toPath(), options, host.task());
  }

  /** A matrix has one descriptor, and there is no training that could choose among several. */
  private static Describer describer(Settings settings, List<Example> examples, Task task) {
    Settings.Builder fixed = settings.toBuilder().method(Method.MEAN_POLYNOMIAL);
    if (settings.content() == null
        && settings.crop() == Crop.NONE
        && settings.descriptor() != DescriptorKind.LEARNED) {
      fixed.content(Content.OBJECTS);
    }
    Describer describer = Describer.resolve(fixed.build(), examples, task);
    return describer.pipeline().descriptors().size() == 1
        ? describer
        : Describer.resolve(
            fixed.content(describer.pipeline().content()).descriptor(DescriptorKind.PIXELS).build(),
            examples,
            task);
  }
}
