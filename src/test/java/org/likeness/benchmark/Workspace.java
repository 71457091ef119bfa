package org.likeness.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.likeness.task.AtomicFile;
import org.likeness.task.Keys;

/** The folder that holds the inputs and outputs of one scale. */
final class Workspace {
  private final Path folder;
  private final Scale scale;
  private final Path launcher;
  private final Map<Input, Path> replacements;
  private final Set<Path> built = new HashSet<>();

  /** {@code replacements} are the user's own files, in place of synthetic ones. */
  Workspace(Path root, Scale scale, Path launcher, Map<Input, Path> replacements) {
    this.folder = root.toAbsolutePath().resolve(Keys.of(scale));
    this.scale = scale;
    this.launcher = launcher.toAbsolutePath();
    this.replacements = replacements;
  }

  Path launcher() {
    return launcher;
  }

  Path input(Input input) {
    if (replacements.containsKey(input)) {
      return replacements.get(input).toAbsolutePath();
    }
    Path path = file(input.fileName());
    Path finished = file(input.fileName() + ".drawn");
    if (!Files.exists(finished)) {
      System.err.println("Drawing " + path);
      input.draw(path, scale);
      AtomicFile.write(finished, out -> {});
    }
    return path;
  }

  /** The recognizer of a labelled input, trained by the code under test. */
  Path model(Input people) {
    return build(
        people.fileName() + ".likeness",
        file -> Job.of("train", "input", input(people), "model", file, "content", "faces"));
  }

  /** The recognizer of the taught nuclei, by a descriptor or by {@code auto}. */
  Path nucleiModel(String descriptor) {
    Path field = input(Input.TAUGHT_NUCLEI);
    return build(
        "nuclei-" + descriptor + ".likeness",
        file ->
            Job.of(
                "train",
                "input",
                field.resolve("image.tif"),
                "positions",
                field.resolve("labels.tif"),
                "classes",
                field.resolve("classes.csv"),
                "descriptor",
                descriptor,
                "model",
                file));
  }

  Path filter() {
    return build(
        "cells.filter", file -> Job.of("filter", "input", input(Input.CELLS), "output", file));
  }

  /** A place for a result. It is emptied before each run, so that nothing is resumed. */
  Path output(String name) {
    return file("output").resolve(name);
  }

  /** A result that starts as a copy, for a job that changes its input. */
  Path outputFrom(Path original) {
    Path copy = output(original.getFileName().toString());
    AtomicFile.write(copy, out -> Files.copy(original, out));
    return copy;
  }

  void clearOutput() {
    FileUtils.deleteQuietly(file("output").toFile());
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  private Path build(String name, Function<Path, Job> job) {
    Path file = file(name);
    if (built.add(file)) {
      new Call(Route.SHELL.command(job.apply(file), this), file("build.log")).seconds();
    }
    return file;
  }
}
