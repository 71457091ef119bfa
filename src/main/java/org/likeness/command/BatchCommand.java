package org.likeness.command;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.Batch;
import org.likeness.batch.Job;
import org.likeness.batch.Part;
import org.likeness.batch.Row;
import org.likeness.batch.Totals;
import org.likeness.image.FrameSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.option.Advanced;
import org.likeness.option.Style;
import org.likeness.task.UsageException;
import org.scijava.ItemIO;
import org.scijava.plugin.Parameter;

/** A command that makes one table, with results of type {@code R}, of an image or many files. */
public abstract class BatchCommand<R> extends ReadingCommand {
  @Parameter(
      label = "Input",
      description = "A file, or a folder to search. Blank: the current image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  @Nullable File input;

  @Parameter(
      label = "Save table as",
      description = "The CSV to write. Blank: show the table.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  @Nullable File output;

  @Advanced
  @Parameter(
      label = "Part",
      description = "A fixed share of the files, such as 3/10, for a cluster's job array.",
      persist = false)
  private String part = "1/1";

  @Advanced
  @Parameter(
      label = "Resume",
      description = "Keep the rows that output already has, and do only the other files.",
      persist = false)
  private boolean resume;

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private List<Row<R>> results = List.of();

  /** The rows of the last run. Those of a folder are not kept if they went to {@code output}. */
  public final List<Row<R>> results() {
    return Collections.unmodifiableList(results);
  }

  /** The current image, the file, or the files of the folder. */
  final List<? extends FrameSource> sources(Host host, InputOptions options, boolean joinStills) {
    Part.parse(part);
    if (resume && output == null) {
      throw new UsageException("resume continues a table. Give it with output.");
    }
    return input == null
        ? List.of(currentSource(host, options))
        : Inputs.probes(input.toPath(), joinStills, options, host.task());
  }

  /** Runs the job. The run fails at its end if a source did. */
  final Totals run(Job<R> job, List<? extends FrameSource> all, Host host) {
    results = new ArrayList<>();
    boolean kept = output == null || !isFolder();
    Batch<R> batch = new Batch<>(job, host.task(), kept ? results::addAll : rows -> {});
    if (output == null) {
      batch.run(Part.parse(part).of(all));
    } else {
      batch.write(all, Part.parse(part), output.toPath(), resume);
    }
    batch.totals().failures().forEach(host::failLater);
    return batch.totals();
  }

  /** Whether the input is one file that should open in a window, with its results drawn on it. */
  final boolean showsFile(Host host) {
    return output == null && host.hasDisplay() && input != null && !isFolder();
  }

  final boolean isFolder() {
    return input != null && input.isDirectory();
  }
}
