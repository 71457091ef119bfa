package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.enrol.Fingerprint;
import org.likeness.enrol.LabelSpelling;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Judge;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.People;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.result.Remarks;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.result.Variant;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.Split;
import org.likeness.image.Example;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Pipeline;
import org.likeness.recognizer.Recognizer;
import org.likeness.task.Keys;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * Scores a trained model against labelled examples. Those of a label that it lacks are strangers.
 *
 * @param name what the tables call the model
 * @param protocol null for open-set where there are faces or strangers, else identification
 * @param crop where to look, if not as in training
 * @param seed decides the resampling for the intervals
 */
public record ModelEvaluator(
    String name, Recognizer model, @Nullable Protocol protocol, @Nullable Crop crop, long seed) {
  private static final String SPLIT = "saved model";

  /** Refuses the protocols that need a training of their own. */
  public ModelEvaluator {
    if (protocol != null && protocol != Protocol.OPEN_SET && protocol != Protocol.IDENTIFICATION) {
      throw new UsageException(
          Text.format(
              "protocol=%s cannot score a saved model. Use open-set or identification.",
              Keys.of(protocol)));
    }
  }

  /** Tests every example once, and hands {@code observer} their descriptions. */
  public Evaluation run(List<Example> labelled, Task task, Consumer<Described> observer) {
    List<Example> examples = LabelSpelling.unify(labelled, model.labels(), task);
    List<String> strangers = strangers(examples);
    Pipeline pipeline = model.pipeline().with(crop);
    boolean individuals = pipeline.content().labelsAreIndividuals();
    boolean open =
        protocol == null ? individuals || !strangers.isEmpty() : protocol == Protocol.OPEN_SET;
    Question question = open ? Question.WHICH_IF_ANY : Question.WHICH;

    Corpus corpus = new Corpus(examples, model.labels(), pipeline, task);
    Dataset data = corpus.data;
    Described described = corpus.describe(pipeline, task);
    observer.accept(described);
    Split split = new Split(SPLIT, "", new int[0], IntStream.range(0, data.size()).toArray());
    Trial trial = RecognizerTrial.test(model, data, split, described, new Stopwatch(), task);
    IntPredicate known = label -> !strangers.contains(data.labels().get(label));
    TrialLog log = new TrialLog(described);
    log.add(new Variant(name, "", ""), open ? trial.withStrangers(known) : trial.acceptingAll());
    People people = individuals ? People.labels(data) : People.specimens(data);
    List<Outcome> outcomes = log.outcomes(new Judge(question, data.labels(), people, seed), task);

    Remarks remarks =
        new Remarks(
            design(data, trial, open, strangers),
            warnings(corpus, described),
            List.of(pipeline.keys()));
    remarks.design().forEach(task::note);
    return new Evaluation(
        question,
        question.answers(data.labels(), outcomes.get(0).hasUnscored()),
        data,
        people,
        List.of(split),
        outcomes,
        corpus.thumbnails,
        List.of(),
        remarks);
  }

  private List<String> strangers(List<Example> examples) {
    List<String> labels = examples.stream().map(Example::label).distinct().toList();
    List<String> strangers = labels.stream().filter(l -> !model.labels().contains(l)).toList();
    if (strangers.size() == labels.size()) {
      throw new LikenessException(
          Text.format(
              "%s knows %s, and the input has only %s. Label the input as the model was trained.",
              name, Text.some(model.labels()), Text.some(labels)));
    }
    return strangers;
  }

  private List<String> design(Dataset data, Trial trial, boolean open, List<String> strangers) {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        Text.format(
            "%s is tested on %s, with no training.", name, Text.count(data.size(), "sequence")));
    if (!strangers.isEmpty()) {
      sentences.add("It does not know " + Text.some(strangers) + ", which should be unknown.");
    }
    long unknown =
        trial.probes().stream()
            .mapToDouble(Probe::bestScore)
            .filter(s -> s < trial.threshold())
            .count();
    sentences.add(
        open
            ? "A sequence is unknown below the model's own threshold."
            : Text.format(
                "Each gets its best label. At its threshold the model calls %d of them unknown; protocol=open-set counts those as errors.",
                unknown));
    return sentences;
  }

  private List<String> warnings(Corpus corpus, Described described) {
    Set<Fingerprint> trained =
        model.roster().sequences().stream()
            .map(sequence -> Fingerprint.of(sequence.description()))
            .collect(Collectors.toSet());
    List<String> seen =
        IntStream.range(0, corpus.data.size())
            .filter(i -> trained.contains(Fingerprint.of(described.description(i))))
            .mapToObj(corpus.data::name)
            .toList();
    List<String> warnings = new ArrayList<>(corpus.warnings);
    if (!seen.isEmpty()) {
      warnings.add(
          Text.format(
              "The model was trained on %d of these sequences, which flatters it: %s.",
              seen.size(), Text.some(seen)));
    }
    return warnings;
  }
}
