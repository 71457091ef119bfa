package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.enrol.LabelSpelling;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Judge;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.People;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.result.Remarks;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.SharedPictures;
import org.likeness.image.Example;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Pipeline;
import org.likeness.recognizer.Settings;
import org.likeness.task.Keys;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * Compares methods on labelled examples. The same seed gives the same scores on any threads.
 *
 * <pre>{@code
 * Evaluator evaluator = new Evaluator(Protocol.OPEN_SET, Lineup.of(Settings.AUTO), Sampling.of(1));
 * Outcome outcome = evaluator.run(examples, Task.silent()).outcomes().get(0);
 * double equalErrorRate = outcome.estimate(Metric.EER).value();
 * }</pre>
 *
 * @param protocol null for the one that suits the content, or the given pairs
 */
public record Evaluator(@Nullable Protocol protocol, SettingsList lineup, Sampling sampling) {
  /** Refuses pairs without their protocol, and the protocol without pairs. */
  public Evaluator {
    if (protocol != null && (protocol == Protocol.PAIRS) == sampling.pairs().isEmpty()) {
      throw new UsageException(
          "protocol=pairs and a file of pairs go together. Give both, or neither.");
    }
  }

  /** Runs the whole experiment, and blocks until it ends. */
  public Evaluation run(List<Example> examples, Task task) {
    return run(examples, task, described -> {});
  }

  /** Also hands over each pipeline's descriptions, which are too large to keep in the result. */
  public Evaluation run(List<Example> all, Task task, Consumer<Described> observer) {
    List<Example> examples = wanted(LabelSpelling.unify(all, List.of(), task), task);
    Content content = content(examples, task);
    Protocol chosen = protocol == null ? protocolFor(content) : protocol;
    Map<Pipeline, List<Contender>> pipelines = pipelines(chosen, content, examples, task);
    Corpus corpus = new Corpus(examples, List.of(), pipelines.keySet().iterator().next(), task);
    Study study = study(chosen, corpus);
    Design design = study.design();
    if (design.question() == Question.WHICH && !lineup.members().isEmpty()) {
      task.note("members has no effect here: protocol=" + Keys.of(chosen) + " tests every label.");
    }
    checkMemory(design, corpus.data, pipelines.values().stream().mapToInt(List::size).sum());
    Remarks plan = remarks(chosen, corpus, design, pipelines.keySet());
    Stream.of(plan.design(), plan.pipelines()).flatMap(List::stream).forEach(task::note);

    Dataset data = corpus.data;
    boolean fixedClasses = !content.labelsAreIndividuals() && design.question() == Question.WHICH;
    People people = fixedClasses ? People.specimens(data) : People.labels(data);
    Judge judge = new Judge(design.question(), data.labels(), people, sampling.seed());
    List<Outcome> outcomes = new ArrayList<>();
    pipelines.forEach(
        (pipeline, contenders) -> {
          Described described = corpus.describe(pipeline, task);
          observer.accept(described);
          TrialLog ledger = new TrialLog(described);
          study.run(described, contenders, ledger, task);
          outcomes.addAll(ledger.outcomes(judge, task));
        });

    return new Evaluation(
        design.question(),
        design.question().answers(data.labels(), outcomes.stream().anyMatch(Outcome::hasUnscored)),
        data,
        people,
        design.splits(),
        study.compare(outcomes),
        corpus.thumbnails,
        study.exhibits(),
        remarks(chosen, corpus, design, pipelines.keySet()));
  }

  /** Those that the user's splits or pairs name; for the filter study, all but unlit pictures. */
  private List<Example> wanted(List<Example> all, Task task) {
    Set<String> named = sampling.namedSources();
    if (!named.isEmpty()) {
      Set<String> missing = new LinkedHashSet<>(named);
      all.forEach(example -> missing.remove(example.source().name()));
      if (!missing.isEmpty()) {
        throw new LikenessException(
            Text.format(
                "The splits or pairs name %s that the input lacks: %s. Write paths relative to"
                    + " input, such as %s.",
                Text.count(missing.size(), "sequence"),
                Text.some(missing),
                all.get(0).source().name()));
      }
      return all.stream().filter(example -> named.contains(example.source().name())).toList();
    }
    return protocol == Protocol.FILTERS ? FilterStudy.withoutAmbient(all, task) : all;
  }

  /**
   * The papers are about faces; where nothing is to be cropped, there is no need to look for one.
   */
  private Content content(List<Example> examples, Task task) {
    Settings asked = lineup.mostTelling();
    if (asked.content() == null
        && asked.crop() == Crop.NONE
        && protocol != null
        && protocol.isFromPaper()) {
      return Content.FACES;
    }
    return Describer.resolve(asked, new SharedPictures(examples).pictures(), task)
        .pipeline()
        .content();
  }

  private Protocol protocolFor(Content content) {
    if (!sampling.pairs().isEmpty()) {
      return Protocol.PAIRS;
    }
    boolean someLetIn = !lineup.members().isEmpty() || sampling.enrolled() != null;
    return content.labelsAreIndividuals() || someLetIn
        ? Protocol.OPEN_SET
        : Protocol.IDENTIFICATION;
  }

  private Map<Pipeline, List<Contender>> pipelines(
      Protocol chosen, Content content, List<Example> examples, Task task) {
    Map<Pipeline, List<Contender>> pipelines = new LinkedHashMap<>();
    for (Contender contender : lineup.contenders(chosen, content)) {
      pipelines
          .computeIfAbsent(
              Describer.resolve(contender.settings(), new SharedPictures(examples).pictures(), task)
                  .pipeline(),
              p -> new ArrayList<>())
          .add(contender);
    }
    return pipelines;
  }

  private Study study(Protocol chosen, Corpus corpus) {
    Dataset data = corpus.data;
    List<String> members = lineup.members();
    if (chosen != Protocol.PAIRS) {
      SplitChecks.requireLabels(data);
    }
    if (sampling.namedSources().isEmpty()) {
      SplitChecks.requireDivisible(data);
    }
    Study study =
        switch (chosen) {
          case OPEN_SET -> new OpenSetStudy(data, sampling, members);
          case IDENTIFICATION -> new IdentificationStudy(data, sampling);
          case MEMBERSHIP -> new MembershipStudy(data, sampling, members);
          case FILTERS -> new FilterStudy(data, sampling, corpus::frames);
          case PAIRS -> new PairStudy(data, sampling.pairs());
        };
    if (chosen != Protocol.PAIRS) {
      SplitChecks.requireBothSides(study.design().splits());
    }
    return study;
  }

  private static void checkMemory(Design design, Dataset data, int contenders) {
    double probes = design.splits().stream().mapToDouble(split -> split.test().length).sum();
    int candidates = design.question().candidates(data.labels()).size();
    // Sorting a contender's scores into a curve takes a few copies of them.
    int copies = contenders + 4;
    Limits.checkMemory(
        "Keeping every score",
        probes * candidates * copies * Double.BYTES,
        "Lower repeats, or compare fewer methods at once.");
  }

  private static Remarks remarks(
      Protocol chosen, Corpus corpus, Design design, Set<Pipeline> pipelines) {
    Dataset data = corpus.data;
    String opening =
        Text.format(
            "The %s protocol, on %s of %s.",
            Keys.of(chosen),
            Text.count(data.size(), "sequence"),
            Text.count(data.labels().size(), "label"));
    return new Remarks(
        Stream.concat(Stream.of(opening), design.sentences().stream()).toList(),
        Stream.of(
                design.warnings(),
                corpus.warnings,
                SplitChecks.warnings(data, design, corpus.thumbnails::containsKey))
            .flatMap(Collection::stream)
            .toList(),
        pipelines.stream().map(Pipeline::keys).toList());
  }
}
