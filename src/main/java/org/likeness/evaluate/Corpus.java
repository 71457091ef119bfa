package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.Fingerprints;
import org.likeness.evaluate.split.SharedPictures;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Pipeline;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** The examples of an evaluation, read once for each pipeline and checked on the first reading. */
final class Corpus {
  final Dataset data;
  final Map<Integer, Frame> thumbnails = new HashMap<>();
  final Set<String> warnings = new LinkedHashSet<>();

  private Described latest;

  /** {@code known} are labels that need have no example. */
  Corpus(List<Example> examples, List<String> known, Pipeline first, Task task) {
    SharedPictures shared = new SharedPictures(examples);
    List<Fingerprints> sources = new ArrayList<>();
    List<Example> watched =
        shared.changing(
            pictures -> {
              pictures.forEach(picture -> sources.add(new Fingerprints(picture.source())));
              return sources.stream().map(source -> new Example("", source)).toList();
            });
    latest = read(watched, first, task);
    List<List<Integer>> copies = Fingerprints.duplicates(sources);
    data = new Dataset(examples, known, copies.stream().map(shared::examplesOf).toList());
    if (!data.duplicates().isEmpty()) {
      warnings.add(
          Text.format(
              "Exact duplicates were found in %s of sequences. Drawn splits keep each set on one"
                  + " side: %s.",
              Text.count(data.duplicates().size(), "set"),
              Text.some(copies.stream().map(set -> names(set, sources)).toList())));
    }
  }

  /** The number of frames that are taken from a sequence. */
  int frames(int sequence) {
    return latest.description(sequence).length();
  }

  /** The examples under a pipeline. Only the latest descriptions are kept. */
  Described describe(Pipeline pipeline, Task task) {
    if (!pipeline.equals(latest.pipeline())) {
      latest = new Described(pipeline, List.of());
      latest = read(data.examples(), pipeline, task);
    }
    return latest;
  }

  private Described read(List<Example> examples, Pipeline pipeline, Task task) {
    SharedPictures shared = new SharedPictures(examples);
    Described described =
        new Described(
            pipeline,
            shared.shareOut(new Describer(pipeline).describeAll(shared.pictures(), task)));
    List<String> faceless = new ArrayList<>();
    for (int i = 0; i < examples.size(); i++) {
      int sequence = i;
      described
          .subject(sequence)
          .ifPresentOrElse(
              subject -> thumbnails.putIfAbsent(sequence, subject.thumbnail()),
              () -> faceless.add(examples.get(sequence).source().name()));
    }
    if (faceless.size() == examples.size()) {
      throw new LikenessException(
          "No face was found in any sequence. Use content=objects, or crop=none.");
    }
    if (!faceless.isEmpty()) {
      warnings.add(
          Text.format(
              "No face was found in %d of the %d sequences. They do not train, and in a test they"
                  + " are turned away, which is an error unless they show a stranger: %s.",
              faceless.size(), examples.size(), Text.some(faceless)));
    }
    return described;
  }

  private static String names(List<Integer> copies, List<Fingerprints> sources) {
    return copies.stream().map(i -> sources.get(i).name()).collect(Collectors.joining(" = "));
  }
}
