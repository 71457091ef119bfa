package org.likeness.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.likeness.batch.ClusterFolder.Plan;
import org.likeness.image.FrameSource;
import org.likeness.io.file.Faults;
import org.likeness.io.table.CsvWriter;
import org.likeness.task.AtomicFile;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * One table from many machines. The user's call is run in three roles: it submits a job array, each
 * task of which resumes its own part, and a last job merges the parts.
 */
public final class ClusterRun {
  /** The value of {@code part} in the job that merges. */
  public static final String MERGE = "merge";

  /** In a task, {@code part} is this and then its number. */
  public static final String TASK = "task-";

  private static final int ATTEMPTS = 3;

  private final Path table;
  private final ClusterFolder folder;
  private final List<String> call;
  private final String model;
  private final Task task;

  /**
   * Describes the run.
   *
   * @param call the command's name and options
   * @param model the model or filter, which must not change until the table is whole
   */
  public ClusterRun(Path table, List<String> call, Path model, Task task) {
    this.table = table;
    this.folder = ClusterFolder.of(table);
    this.call = call;
    CRC32 checksum = new CRC32();
    checksum.update(Faults.reading(model, () -> Files.readAllBytes(model)));
    this.model = Long.toHexString(checksum.getValue());
    this.task = task;
  }

  /** Queues the tasks that are not done, and the merge. It does not wait for them. */
  public void submit(List<? extends FrameSource> sources, int jobs, Slurm slurm) {
    String launcher = System.getProperty("likeness.launcher");
    if (launcher == null) {
      throw new UsageException(
          "A cluster's tasks need the launcher. Run this call through likeness, in the folder of Fiji or of the release.");
    }
    List<String> earlier = folder.plan().isPresent() ? folder.jobs() : List.of();
    List<String> active = earlier.isEmpty() ? List.of() : slurm.active(earlier);
    if (earlier.isEmpty()) {
      List<String> names = sources.stream().map(FrameSource::name).toList();
      folder.start(new Plan(call, model, Math.min(jobs, names.size()), names));
    }
    Plan plan = plan();
    List<Integer> left = unfinished(plan);
    if (!active.isEmpty()) {
      task.note(
          Text.format(
              "Still in the queue as job %s: %d of %s are done. Nothing was submitted.",
              String.join(" and ", active),
              plan.tasks() - left.size(),
              Text.count(plan.tasks(), "task")));
      return;
    }
    List<String> command = Stream.concat(Stream.of(launcher), call.stream()).toList();
    List<String> queued = new ArrayList<>();
    if (!left.isEmpty()) {
      String script = Slurm.script(command, folder.path(), TASK + "$SLURM_ARRAY_TASK_ID", ATTEMPTS);
      String array =
          left.size() == plan.tasks()
              ? "1-" + plan.tasks()
              : left.stream().map(String::valueOf).collect(Collectors.joining(","));
      queued.add(slurm.submit(folder.write("task.sh", script), List.of("--array=" + array)));
      folder.setJobs(queued);
    }
    List<String> after = queued.stream().map(job -> "--dependency=afterany:" + job).toList();
    Path merge = folder.write("merge.sh", Slurm.script(command, folder.path(), MERGE, 1));
    queued.add(slurm.submit(merge, after));
    folder.setJobs(queued);
    task.note(
        Text.format(
            "Submitted %d of %s over %s, and their merge, as job %s.\n%s will be written when all are done. If it is not, see %s, and run this call again.",
            left.size(),
            Text.count(plan.tasks(), "task"),
            Text.count(plan.sources().size(), "file"),
            String.join(" and ", queued),
            table,
            folder.path().resolve("merge.log")));
  }

  /** Does what is left of one task's share. A file that fails has its row, and fails the merge. */
  public void work(int number, Batch<?> batch, List<? extends FrameSource> sources) {
    Plan plan = plan();
    if (number > plan.tasks()) {
      throw new LikenessException(folder.path() + " has no task " + number + ". Leave out part.");
    }
    Map<String, FrameSource> byName =
        sources.stream().collect(Collectors.toMap(FrameSource::name, Function.identity()));
    List<String> names = plan.share(number);
    List<FrameSource> share =
        names.stream().map(name -> byName.getOrDefault(name, new Missing(name))).toList();
    task.note(
        Text.format(
            "Task %d: %s, with %s and %d MB of heap.",
            number,
            Text.count(names.size(), "file"),
            Text.count(task.threads(), "thread"),
            Runtime.getRuntime().maxMemory() >> 20));
    batch.resume(sources, share, folder.part(number));
    AtomicFile.write(folder.done(number), out -> {});
  }

  /** Joins the parts and counts them; then runs {@code report}, and removes them. */
  public void merge(Batch<?> batch, Runnable report) {
    Plan plan = plan();
    List<Integer> left = unfinished(plan);
    if (!left.isEmpty()) {
      throw incomplete(plan, left, batch);
    }
    IntStream.rangeClosed(1, plan.tasks()).forEach(number -> batch.count(folder.part(number)));
    byte[] header = CsvWriter.line(batch.columns().header()).getBytes(StandardCharsets.UTF_8);
    if (batch.totals().allFailed() && Files.isRegularFile(table)) {
      batch.totals().noteKept(table);
    } else {
      AtomicFile.write(table, out -> join(plan, header, out));
    }
    report.run();
    folder.clear(plan);
  }

  private void join(Plan plan, byte[] header, OutputStream out) throws IOException {
    out.write(header);
    for (int number = 1; number <= plan.tasks(); number++) {
      try (InputStream part = Files.newInputStream(folder.part(number))) {
        part.skipNBytes(header.length);
        part.transferTo(out);
      }
    }
  }

  private LikenessException incomplete(Plan plan, List<Integer> left, Batch<?> batch) {
    List<String> missing = new ArrayList<>();
    for (int number : left) {
      ResumedTable kept = batch.count(folder.part(number));
      plan.share(number).stream().filter(name -> !kept.has(name)).forEach(missing::add);
    }
    return new LikenessException(
        Text.format(
            "%s was not written, since these did not finish: %s. For the cause, see %s and slurm.log beside it.\nRows are missing for %d of %s, listed in %s: %s.\nRun the same call again to finish them.",
            table,
            Text.some(left.stream().map(number -> "task " + number).toList()),
            folder.log(left.get(0)),
            missing.size(),
            Text.count(plan.sources().size(), "file"),
            folder.write("missing.txt", String.join("\n", missing) + "\n"),
            Text.some(missing)));
  }

  private List<Integer> unfinished(Plan plan) {
    return IntStream.rangeClosed(1, plan.tasks())
        .filter(number -> !Files.exists(folder.done(number)) || !Files.exists(folder.part(number)))
        .boxed()
        .toList();
  }

  private Plan plan() {
    Plan plan =
        folder
            .plan()
            .orElseThrow(
                () ->
                    new LikenessException(
                        folder.path() + " has no unfinished job. Leave out part."));
    if (!plan.call().equals(call) || !plan.model().equals(model)) {
      throw new LikenessException(
          folder.path()
              + " holds unfinished work with another model, filter or option. Give another output, or delete that folder.");
    }
    return plan;
  }
}
