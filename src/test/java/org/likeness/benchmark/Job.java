package org.likeness.benchmark;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One command, by its name on the command line, with its options. */
record Job(String command, Map<String, String> options) {
  private static final List<String> PLAIN_PIXELS =
      List.of("content", "objects", "crop", "none", "lighting", "none", "descriptor", "pixels");

  static Job of(String command, Object... keysAndValues) {
    return new Job(command, Map.of()).with(List.of(keysAndValues));
  }

  /** Every job by its name. Asking one for its options makes the inputs that it needs. */
  static Map<String, Function<Workspace, Job>> all() {
    Map<String, Function<Workspace, Job>> jobs = new LinkedHashMap<>();
    addExperiments(jobs);
    addRecognition(jobs);
    addImageTools(jobs);
    return jobs;
  }

  private static void addExperiments(Map<String, Function<Workspace, Job>> jobs) {
    jobs.put("matrix-mean-polynomial", in -> matrix(in, "mean-polynomial", "degree", 3));
    jobs.put("matrix-projection", in -> matrix(in, "projection", "dimension", 5));
    jobs.put("matrix-binet-cauchy", in -> matrix(in, "binet-cauchy", "dimension", 5));
    jobs.put(
        "evaluate-membership",
        in ->
            evaluate(in, "membership", Input.SEQUENCES)
                .with(PLAIN_PIXELS)
                .with(List.of("members", firstTen(in.input(Input.SEQUENCES)))));
    jobs.put(
        "evaluate-filters",
        in -> evaluate(in, "filters", Input.STILLS).with(List.of("crop", "none", "size", 64)));
  }

  private static void addRecognition(Map<String, Function<Workspace, Job>> jobs) {
    jobs.put("train-faces", in -> train(in, Input.CROWD).with(List.of("content", "faces")));
    jobs.put("train-objects", in -> train(in, Input.SPECIMENS));
    jobs.put(
        "update",
        in ->
            of(
                "update",
                "model",
                in.outputFrom(in.model(Input.CROWD)),
                "add",
                in.input(Input.NEWCOMER)));
    jobs.put("inspect", in -> of("inspect", "model", in.model(Input.CROWD)));
    jobs.put("recognize-photos", in -> recognize(in, Input.PEOPLE, Input.PHOTOS));
    jobs.put("recognize-video", in -> recognize(in, Input.PEOPLE, Input.VIDEO));
    jobs.put("recognize-nuclei", in -> classify(in, "auto"));
    jobs.put("recognize-nuclei-network", in -> classify(in, "network"));
    jobs.put("recognize-one", in -> recognize(in, Input.CROWD, Input.PHOTO));
    jobs.put(
        "compare",
        in -> of("compare", "first", in.input(Input.PHOTO), "second", in.input(Input.VIDEO)));
  }

  private static void addImageTools(Map<String, Function<Workspace, Job>> jobs) {
    jobs.put(
        "normalize",
        in ->
            of(
                "normalize",
                "input",
                in.input(Input.STACK),
                "output",
                in.output("even.tif"),
                "lighting",
                "retinex"));
    jobs.put(
        "crop",
        in ->
            of(
                "crop",
                "input",
                in.input(Input.PHOTOS),
                "output",
                in.output("faces"),
                "crop",
                "faces"));
    jobs.put(
        "filter",
        in -> of("filter", "input", in.input(Input.CELLS), "output", in.output("cells.filter")));
    jobs.put(
        "locate",
        in ->
            of(
                "locate",
                "filter",
                in.filter(),
                "input",
                in.input(Input.FIELD),
                "output",
                in.output("hits.csv")));
    jobs.put("demo", in -> of("demo", "output", in.output("demo")));
  }

  private Job with(List<?> keysAndValues) {
    Map<String, String> more = new LinkedHashMap<>(options);
    for (int i = 0; i < keysAndValues.size(); i += 2) {
      more.put(keysAndValues.get(i).toString(), keysAndValues.get(i + 1).toString());
    }
    return new Job(command, more);
  }

  private static Job matrix(Workspace in, String measure, String order, int value) {
    return of(
            "matrix",
            "input",
            in.input(Input.SEQUENCES),
            "output",
            in.output("matrix.tif"),
            "measure",
            measure,
            order,
            value)
        .with(PLAIN_PIXELS);
  }

  private static Job evaluate(Workspace in, String protocol, Input input) {
    return of(
        "evaluate", "input", in.input(input), "output", in.output("report"), "protocol", protocol);
  }

  private static Job train(Workspace in, Input input) {
    return of("train", "input", in.input(input), "model", in.output("model.likeness"));
  }

  private static Job recognize(Workspace in, Input enrolled, Input probes) {
    return of(
        "recognize",
        "model",
        in.model(enrolled),
        "input",
        in.input(probes),
        "output",
        in.output("rows.csv"));
  }

  private static Job classify(Workspace in, String descriptor) {
    Path field = in.input(Input.NUCLEI);
    return of(
        "recognize",
        "model",
        in.nucleiModel(descriptor),
        "input",
        field.resolve("image.tif"),
        "positions",
        field.resolve("labels.tif"),
        "output",
        in.output("rows.csv"));
  }

  private static String firstTen(Path labelled) {
    return Arrays.stream(labelled.toFile().listFiles(File::isDirectory))
        .map(File::getName)
        .sorted()
        .limit(10)
        .collect(Collectors.joining(","));
  }
}
