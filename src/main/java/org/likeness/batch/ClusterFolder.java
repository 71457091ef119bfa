package org.likeness.batch;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.likeness.io.file.Faults;
import org.likeness.task.AtomicFile;
import org.likeness.task.LikenessException;

/** The folder beside a table in which a cluster's tasks keep their plan, parts and logs. */
record ClusterFolder(Path path) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /**
   * What was asked for. It stays as it is until the table is whole.
   *
   * @param call the options, but for those of the scheduler
   * @param model the checksum of the model or filter
   * @param sources the names of the sources, in the order of the table
   */
  record Plan(List<String> call, String model, int tasks, List<String> sources) {
    /**
     * A run of neighbours, so that the table is the parts one after another. Tasks count from 1.
     */
    List<String> share(int task) {
      long size = sources.size();
      return sources.subList((int) (size * (task - 1) / tasks), (int) (size * task / tasks));
    }
  }

  static ClusterFolder of(Path table) {
    return new ClusterFolder(table.resolveSibling(table.getFileName() + ".slurm"));
  }

  Path part(int task) {
    return path.resolve("task-" + task + ".csv");
  }

  /** The file that is there once a task's part is whole. */
  Path done(int task) {
    return path.resolve("task-" + task + ".done");
  }

  Path log(int task) {
    return path.resolve("task-" + task + ".log");
  }

  Optional<Plan> plan() {
    Path file = path.resolve("plan.json");
    return Files.exists(file)
        ? Optional.of(Faults.reading(file, () -> JSON.readValue(file.toFile(), Plan.class)))
        : Optional.empty();
  }

  /** Starts anew, without what an earlier plan has left. */
  void start(Plan plan) {
    clear(plan);
    AtomicFile.write(
        path.resolve("plan.json"),
        out -> JSON.writerWithDefaultPrettyPrinter().writeValue(out, plan));
  }

  /** The numbers of the jobs that were last queued. */
  List<String> jobs() {
    Path file = path.resolve("jobs.txt");
    return Files.exists(file) ? Faults.reading(file, () -> Files.readAllLines(file)) : List.of();
  }

  void setJobs(List<String> jobs) {
    write("jobs.txt", String.join("\n", jobs) + "\n");
  }

  Path write(String name, String text) {
    Path file = path.resolve(name);
    AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    return file;
  }

  /** Removes the plan and the parts. The logs stay. */
  void clear(Plan plan) {
    try {
      for (String name : List.of("plan.json", "jobs.txt", "missing.txt")) {
        Files.deleteIfExists(path.resolve(name));
      }
      for (int task = 1; task <= plan.tasks(); task++) {
        Files.deleteIfExists(done(task));
        Files.deleteIfExists(part(task));
      }
    } catch (IOException e) {
      throw new LikenessException(path + " could not be cleared. Check its permissions.", e);
    }
  }
}
