package org.likeness.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.io.table.CsvWriter;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.window.stage.label.Clicks;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The benchmark's command line; {@code src/test/benchmark} builds and starts it. */
@Command(
    name = "benchmark",
    description = "Times Likeness's commands and inner loops on synthetic inputs.",
    sortOptions = false)
public final class Benchmark implements Callable<Integer> {
  @Option(
      names = "--only",
      paramLabel = "REGEX",
      description =
          "The jobs and loops to run, by a part of their name. The loops are InnerLoops.*, Previews.* and Clicks.*")
  private Pattern only = Pattern.compile("");

  @Option(names = "--scale", split = ",", description = "small, large. Default: both.")
  private List<Scale> scales = List.of(Scale.values());

  @Option(
      names = "--route",
      split = ",",
      description = "shell, macro, java, running. Default: all.")
  private List<Route> routes = List.of(Route.values());

  @Option(names = "--rounds", description = "Timed runs of each. Default: 3.")
  private int rounds = 3;

  @Option(
      names = "--peer",
      paramLabel = "JOB=COMMAND",
      description =
          "A shell command to time beside a job. {input}, or any other key of the job, stands for its value, and {folder} for the folder of inputs.")
  private Map<String, String> peers = Map.of();

  @Option(
      names = "--use",
      paramLabel = "INPUT=PATH",
      description = "Your own data in place of a synthetic input, such as stills=CroppedYale.")
  private Map<Input, Path> replacements = Map.of();

  @Option(
      names = "--folder",
      required = true,
      description = "Where inputs, logs and results are kept.")
  private Path folder;

  @Option(names = "--launcher", required = true, description = "The likeness script to time.")
  private Path launcher;

  @Option(names = "--help", usageHelp = true, description = "Shows this.")
  private boolean help;

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOverwrittenOptionsAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws RunnerException {
    List<String> jobs = Job.all().keySet().stream().filter(only.asPredicate()).toList();
    List<String> loops = loopNames().filter(only.asPredicate()).toList();
    if ((jobs.isEmpty() && loops.isEmpty()) || !Job.all().keySet().containsAll(peers.keySet())) {
      System.err.println(
          "The jobs are "
              + String.join(", ", Job.all().keySet())
              + ", and the loops "
              + loopNames().collect(Collectors.joining(", "))
              + ".");
      return CommandLine.ExitCode.USAGE;
    }
    System.out.println(
        Text.format(
            "%s %s, %d cores, Java %s",
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            Runtime.getRuntime().availableProcessors(),
            Runtime.version()));
    boolean succeeded = jobs.isEmpty() || timeJobs(jobs);
    if (!loops.isEmpty()) {
      timeLoops(loops);
    }
    return succeeded ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
  }

  private static Stream<String> loopNames() {
    return Stream.of(InnerLoops.class, Previews.class, Clicks.class)
        .flatMap(type -> Stream.of(type.getMethods()))
        .filter(method -> method.isAnnotationPresent(org.openjdk.jmh.annotations.Benchmark.class))
        .map(method -> method.getDeclaringClass().getSimpleName() + "." + method.getName())
        .sorted();
  }

  private boolean timeJobs(List<String> jobs) {
    boolean succeeded = true;
    print(Contest.COLUMNS);
    try (CsvWriter table = CsvWriter.create(folder.resolve("commands.csv"), Contest.COLUMNS)) {
      for (Scale scale : scales) {
        Workspace workspace = new Workspace(folder, scale, launcher, replacements);
        for (String job : jobs) {
          try {
            List<List<Object>> rows =
                new Contest(job, Job.all().get(job), workspace, routes, peers.get(job))
                    .run(scale, rounds);
            table.add(rows);
            rows.forEach(Benchmark::print);
          } catch (LikenessException e) {
            System.err.println(job + " failed: " + e.getMessage());
            succeeded = false;
          }
        }
      }
    }
    return succeeded;
  }

  private void timeLoops(List<String> loops) throws RunnerException {
    folder.toFile().mkdirs();
    OptionsBuilder options = new OptionsBuilder();
    loops.forEach(loop -> options.include(loop + "$"));
    new Runner(
            options
                .measurementIterations(rounds)
                .shouldFailOnError(true)
                .resultFormat(ResultFormatType.CSV)
                .result(folder.resolve("loops.csv").toString())
                .build())
        .run();
  }

  private static void print(List<?> row) {
    System.out.println(
        Text.format("%-23s %-6s %-8s %9s %9s %9s %8s %10s", row.toArray()).replace("NaN", "   "));
  }
}
