package org.likeness.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** Slurm's commands, and the scripts that it runs. No user's text is ever read by a shell. */
public final class Slurm {
  /** A word of options, in which quotes keep spaces. */
  private static final Pattern WORD =
      Pattern.compile("\\G\\s*((?:[^\\s'\"]++|'[^']*+'|\"[^\"]*+\")++)");

  private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");
  private static final Pattern JOB_NUMBER = Pattern.compile("(?m)^(\\d+)(;\\S+)?$");

  /** A third of the memory is left for Java itself, the networks and the video decoder. */
  @SuppressWarnings("InlineFormatString") // A script reads best on its own.
  private static final String SCRIPT =
      """
      #!/bin/bash
      exec >>%s"%s".log 2>&1
      cd %s || exit
      export JAVA_HOME=%s
      cpus=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}
      megabytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * cpus))}
      allocation=-XX:ActiveProcessorCount=$cpus
      ((megabytes > 0)) && allocation+=" -Xmx$((megabytes * 2 / 3))m"
      export JAVA_OPTS="$allocation ${JAVA_OPTS:-}"
      run() { %s --part="%s"; }
      for ((attempt = 1; attempt < %d; attempt++)); do
        run && exit
        echo "Attempt $attempt ended with the code $?. Trying again."
      done
      run
      """;

  private final List<String> options = new ArrayList<>();

  /** Takes the user's own options for sbatch, as they would be typed. */
  public Slurm(String typed) {
    Matcher word = WORD.matcher(typed);
    int end = 0;
    while (word.find()) {
      options.add(QUOTED.matcher(word.group(1)).replaceAll("$1$2"));
      end = word.end();
    }
    if (!typed.substring(end).isBlank()) {
      throw new UsageException("sbatch cannot be \"" + typed + "\": a quotation mark is open.");
    }
  }

  /**
   * A script that runs a call from the present folder, with the threads and memory of its job.
   *
   * @param folder where its log goes
   * @param part the value of that option and the name of the log, which the shell expands
   */
  static String script(List<String> call, Path folder, String part, int attempts) {
    return Text.format(
        SCRIPT,
        quoted(folder.toAbsolutePath() + "/"),
        part,
        quoted(Path.of("").toAbsolutePath().toString()),
        quoted(System.getProperty("java.home")),
        call.stream().map(Slurm::quoted).collect(Collectors.joining(" ")),
        part,
        attempts);
  }

  /**
   * Queues a script, and gives the job's number. Slurm's own messages go to slurm.log beside it.
   *
   * @param needed options that the user's own cannot change
   */
  String submit(Path script, List<String> needed) {
    List<String> command = new ArrayList<>();
    Collections.addAll(command, "sbatch", "--job-name=likeness", "--requeue", "--open-mode=append");
    command.add(
        "--output=" + literal(script.toAbsolutePath().resolveSibling("slurm.log").toString()));
    command.addAll(options);
    command.addAll(needed);
    Collections.addAll(command, "--parsable", script.toAbsolutePath().toString());
    // With --wait, the exit code is the job's own, so the number tells whether it was queued.
    String answer = call(command).text();
    Matcher number = JOB_NUMBER.matcher(answer);
    if (!number.find()) {
      throw new LikenessException(
          "Slurm refused the job. Check the option sbatch, and jobs. It said:\n" + answer.strip());
    }
    return number.group(1);
  }

  /** Those of these jobs that wait or run. */
  List<String> active(List<String> jobs) {
    Answer queue = call(List.of("squeue", "--noheader", "--all", "--me", "--format=%F"));
    if (queue.code() != 0) {
      throw new LikenessException(
          "Slurm's queue could not be read. It said:\n" + queue.text().strip());
    }
    return queue.text().lines().map(String::strip).filter(jobs::contains).distinct().toList();
  }

  private record Answer(int code, String text) {}

  private static Answer call(List<String> command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      process.getOutputStream().close();
      try (InputStream out = process.getInputStream()) {
        String text = new String(out.readAllBytes(), StandardCharsets.UTF_8);
        return new Answer(process.onExit().join().exitValue(), text);
      }
    } catch (IOException e) {
      throw new LikenessException(
          Text.format(
              "cluster=slurm needs %s, which could not be started (%s). Run this on the cluster's login node.",
              command.get(0), e.getMessage()),
          e);
    }
  }

  /** Slurm replaces %j and the like in a log's path, unless the path has a backslash. */
  private static String literal(String path) {
    return path.contains("\\") ? path.replace("\\", "\\\\") : path.replace("%", "%%");
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
