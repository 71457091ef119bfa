package org.likeness.command;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.Batch;
import org.likeness.batch.ClusterRun;
import org.likeness.batch.Job;
import org.likeness.batch.NameFields;
import org.likeness.batch.Part;
import org.likeness.batch.Row;
import org.likeness.batch.Slurm;
import org.likeness.image.FrameSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.table.Columns;
import org.likeness.option.Advanced;
import org.likeness.option.OneOf;
import org.likeness.option.Option;
import org.likeness.option.Style;
import org.likeness.task.Keys;
import org.likeness.task.Pipes;
import org.likeness.task.UsageException;
import org.scijava.ItemIO;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** A command that makes one table, with results of type {@code R}, of an image or many files. */
public abstract class BatchCommand<R> extends ReadingCommand {
  private static final String WHOLE = "1/1";

  /** Where the work is done. */
  enum Cluster {
    NONE,
    SLURM
  }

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
  private String part = WHOLE;

  @Advanced
  @Parameter(
      label = "Resume",
      description = "Keep the rows that output already has, and do only the other files.",
      persist = false)
  private boolean resume;

  @Advanced
  @Parameter(
      label = "Pattern",
      description =
          "A regular expression whose named groups become columns, such as _(?<well>[A-P]\\d\\d)_. With a slash it searches the folders' names too.",
      required = false,
      persist = false)
  private String pattern = "";

  @Advanced
  @OneOf(Cluster.class)
  @Parameter(
      label = "Cluster",
      description = "Queue the files as a job array, and a job that merges its parts into output.",
      persist = false)
  private String cluster = Keys.of(Cluster.NONE);

  @Advanced
  @Parameter(
      label = "Jobs",
      description = "The number of tasks in the cluster's job array.",
      min = "1",
      max = "100000",
      persist = false)
  private int jobs = 10;

  @Advanced
  @Parameter(
      label = "Options for sbatch",
      description = "Passed on to every job, such as --partition=short --mem=4G --cpus-per-task=4.",
      required = false,
      persist = false)
  private String sbatch = "";

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private List<Row<R>> results = List.of();

  /** The rows of the last run. Those of a folder are not kept if they went to {@code output}. */
  public final List<Row<R>> results() {
    return Collections.unmodifiableList(results);
  }

  /** The current image, the file, or the files of the folder. */
  final List<? extends FrameSource> sources(Host host, InputOptions options, boolean joinStills) {
    checkOptions();
    List<? extends FrameSource> sources =
        input == null
            ? List.of(currentSource(host, options))
            : Inputs.probes(input.toPath(), joinStills, options, host.task());
    new NameFields(pattern).check(sources.stream().map(FrameSource::name).toList(), host.task());
    return sources;
  }

  /**
   * Runs the job, or this machine's role in it. The run fails at its end if a source did.
   *
   * @param model the file that the job applies
   * @param report runs where the table has become whole, and gets the finished batch
   */
  final void run(
      Job<R> job,
      List<? extends FrameSource> all,
      File model,
      Host host,
      Consumer<Batch<R>> report) {
    results = new ArrayList<>();
    boolean kept = output == null || !isFolder();
    Batch<R> batch =
        new Batch<>(job, nameColumns(), host.task(), kept ? results::addAll : rows -> {});
    Runnable finish =
        () -> {
          batch.totals().failures().forEach(host::failLater);
          report.accept(batch);
        };
    if (output != null && isOnCluster()) {
      ClusterRun shared = new ClusterRun(output.toPath(), call(), model.toPath(), host.task());
      if (part.equals(ClusterRun.MERGE)) {
        shared.merge(batch, finish);
      } else if (part.matches(ClusterRun.TASK + "[1-9]\\d{0,5}")) {
        shared.work(Integer.parseInt(part.substring(ClusterRun.TASK.length())), batch, all);
      } else if (part.equals(WHOLE)) {
        shared.submit(all, jobs, new Slurm(sbatch));
      } else {
        throw new UsageException("cluster shares out the files itself. Leave out part.");
      }
      return;
    }
    List<? extends FrameSource> share = Part.parse(part).of(all);
    if (output == null) {
      batch.run(share);
    } else if (resume) {
      batch.resume(all, share, output.toPath());
    } else {
      batch.write(share, output.toPath());
    }
    finish.run();
  }

  /** The columns that {@code pattern} takes from a source's name. */
  final Columns<String> nameColumns() {
    return new NameFields(pattern).columns();
  }

  private void checkOptions() {
    if (isOnCluster()) {
      if (input == null || output == null || Pipes.isPipeOrDevice(output.toPath())) {
        throw new UsageException(
            "cluster works on files that all nodes see. Give input and output.");
      }
      return;
    }
    Part.parse(part);
    if (resume && output == null) {
      throw new UsageException("resume continues a table. Give it with output.");
    }
    if (changed().anyMatch(option -> Set.of("jobs", "sbatch").contains(option.key()))) {
      throw new UsageException("jobs and sbatch are for a cluster. Add cluster=slurm.");
    }
  }

  private boolean isOnCluster() {
    return Keys.parse(Cluster.class, "cluster", cluster) != Cluster.NONE;
  }

  /** This call in a shell, without the options that leave its table as it is. */
  private List<String> call() {
    Stream<String> options =
        changed()
            .filter(option -> !Set.of("part", "resume", "jobs", "sbatch").contains(option.key()))
            .map(option -> "--" + option.key() + "=" + option.text());
    return Stream.concat(Stream.of(getClass().getAnnotation(Plugin.class).name()), options)
        .toList();
  }

  private Stream<Option> changed() {
    return options().stream().filter(option -> !option.text().equals(option.defaultText()));
  }

  /** Whether the input is one file that should open in a window, with its results drawn on it. */
  final boolean showsFile(Host host) {
    return output == null && host.hasDisplay() && input != null && !isFolder();
  }

  final boolean isFolder() {
    return input != null && Inputs.isFolder(input.toPath());
  }
}
