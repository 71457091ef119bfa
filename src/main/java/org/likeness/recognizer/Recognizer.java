package org.likeness.recognizer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.descriptor.Description;
import org.likeness.enrol.Enrolment;
import org.likeness.enrol.LabelSpelling;
import org.likeness.enrol.Roster;
import org.likeness.enrol.Subject;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;
import org.likeness.method.Fit;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.store.ModelManifest;
import org.likeness.store.Provenance;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;
import org.likeness.threshold.Assessment;
import org.likeness.threshold.Threshold;

/**
 * A trained model: it tells who or what is in a source, or that it is none of its labels. It never
 * changes, and any thread may use it.
 *
 * <pre>{@code
 * Recognizer door = Recognizer.train(examples, Settings.AUTO, Task.silent());
 * door.save(Path.of("door.likeness"));
 * Verdict verdict = door.recognize(ImgSource.grey("visitor", img), Task.silent()).get(0).verdict();
 * }</pre>
 */
@PublicApi
public final class Recognizer {
  private static final int MOST_CAUTIONS = 4;

  private final Recipe recipe;
  private final Roster roster;
  private final Scorer scorer;
  private final Training training;
  private final List<String> labels;

  Recognizer(Recipe recipe, Roster roster, Scorer scorer, Training training) {
    this.recipe = recipe;
    this.roster = roster;
    this.scorer = scorer;
    this.training = training;
    this.labels = roster.labels();
  }

  /** Reads the examples and learns their labels. */
  public static Recognizer train(List<Example> labelled, Settings settings, Task task) {
    List<Example> examples = LabelSpelling.unify(labelled, List.of(), task);
    Describer describer = Describer.resolve(settings, examples, task);
    Pipeline pipeline = describer.pipeline();
    Enrolment enrolment =
        Enrolment.of(pipeline.enrolment(), describer.describeAll(examples, task), task);
    return fit(new Recipe(settings, pipeline), enrolment, task);
  }

  /** Learns from what was enrolled. */
  public static Recognizer fit(Recipe recipe, Enrolment enrolment, Task task) {
    Roster roster = new Roster(enrolment.enrolled(Set.of()));
    List<String> members = enrolment.remaining(recipe.settings().members(), roster);
    Settings settings = recipe.settings().toBuilder().members(members).build();
    return fit(new Recipe(settings, recipe.pipeline(), recipe.noise()), roster, task);
  }

  static Recognizer fit(Recipe asked, Roster roster, Task task) {
    Recipe recipe =
        asked.withMembers(
            Roster.requireLabels("members", asked.settings().members(), roster.labels()));
    TrainingSet set = recipe.trainingSet(roster);
    Fit fit = recipe.learner().fit(set, task);
    Threshold threshold = recipe.pipeline().content().threshold(recipe, roster, set, fit, task);
    return new Recognizer(
        recipe,
        roster,
        fit.scorer(),
        new Training(
            fit.choices(),
            fit.findings(),
            threshold,
            Optional.of(Assessment.of(set, fit, threshold, task)),
            Provenance.now(),
            ModelManifest.FORMAT));
  }

  /** Opens a model file; one that is damaged or of a newer format is refused. */
  public static Recognizer load(Path file) {
    return load(file, null);
  }

  /** As {@link #load(Path)}, told where the user's network is now, unless that is null. */
  public static Recognizer load(Path file, @Nullable Path network) {
    return ModelFile.read(file, network == null ? Map.of() : Map.of(AnyNetwork.KEY, network));
  }

  /** Writes the model file, whole or not at all. */
  public void save(Path file) {
    ModelFile.write(file, this, scorer);
  }

  /** The answer for every face or object in a source, in order of first appearance. */
  public List<Recognition> recognize(FrameSource source, Task task) {
    return recognize(source, Query.PLAIN, task);
  }

  /** As {@link #recognize(FrameSource, Task)}, with a claim, a threshold or another crop. */
  public List<Recognition> recognize(FrameSource source, Query query, Task task) {
    Set<String> cautions = new LinkedHashSet<>();
    List<Recognition> found = new ArrayList<>();
    score(source, query, cautions, task, (answer, scores) -> found.add(answer));
    caution(source, cautions, task);
    found.sort(Comparator.comparingInt(each -> each.path().get(0).frame()));
    return IntStream.range(0, found.size()).mapToObj(i -> found.get(i).numbered(i + 1)).toList();
  }

  /** Hands on each answer, not yet numbered, with its scores; and adds to {@code cautions}. */
  void score(
      FrameSource source,
      Query query,
      Set<String> cautions,
      Task task,
      BiConsumer<Recognition, Scores> scored) {
    check(query);
    describer(query)
        .describeInBatches(
            source,
            task,
            subjects -> {
              subjects.stream()
                  .limit(1)
                  .forEach(one -> cautions.addAll(scorer.cautions(one.description())));
              List<Scores> scores =
                  score(subjects.stream().map(Subject::description).toList(), task);
              for (int i = 0; i < subjects.size(); i++) {
                Subject one = subjects.get(i);
                Verdict verdict = decide(scores.get(i), query).about(one);
                scored.accept(new Recognition(0, verdict, one.path(), one.mark()), scores.get(i));
              }
            });
  }

  static void caution(FrameSource source, Set<String> cautions, Task task) {
    cautions.stream()
        .limit(MOST_CAUTIONS)
        .forEach(caution -> task.note(source.name() + ": " + caution));
  }

  /** Whether the answers to a query are about the user's own marks, one for each. */
  public boolean classifiesMarks(Query query) {
    return pipeline().content().classifiesMarks(pipeline().with(query.crop()));
  }

  /** Refuses a query that this model cannot answer, so that a batch fails before it starts. */
  public void check(Query query) {
    if (query.claim() != null) {
      Roster.requireLabels("claim", List.of(query.claim()), labels);
    }
    describer(query);
  }

  private Describer describer(Query query) {
    return new Describer(
        pipeline().with(query.crop()), query.live() || settings().live(), scorer::reads);
  }

  /** Scores described sequences against every label, in the order of {@link #labels()}. */
  public List<Scores> score(List<Description> probes, Task task) {
    List<Scores> scores = probes.isEmpty() ? List.of() : scorer.score(probes, task);
    return IntStream.range(0, scores.size())
        .mapToObj(i -> threshold().allowFor(scores.get(i), probes.get(i).length()))
        .toList();
  }

  /** Turns scores into an answer. A claim fails where another label is closer. */
  public Verdict decide(Scores scores, Query query) {
    int best =
        query.claim() == null
            ? scores.best()
            : labels.indexOf(LabelSpelling.among(labels, query.claim()));
    int second = scores.bestExcept(best);
    double threshold = query.threshold() == null ? threshold().value() : query.threshold();
    List<String> members = settings().members();
    Decision decision = Decision.UNKNOWN;
    if (best == scores.best() && scores.reported(best) >= threshold) {
      decision =
          members.isEmpty() || members.contains(labels.get(best))
              ? Decision.MATCH
              : Decision.NONMEMBER;
    }
    return new Verdict(
        decision,
        candidate(scores, best),
        threshold,
        second < 0 ? null : candidate(scores, second),
        training
            .assessment()
            .map(known -> known.probabilities().of(scores, best, threshold()))
            .orElse(Double.NaN));
  }

  /** The chance of each label, given that the probe has one of them; NaN in format 1. */
  public double[] probabilities(Scores scores) {
    return training
        .assessment()
        .map(known -> known.probabilities().of(scores))
        .orElseGet(() -> labels.stream().mapToDouble(label -> Double.NaN).toArray());
  }

  /** The labels, in natural order. */
  public List<String> labels() {
    return labels;
  }

  public Threshold threshold() {
    return training.threshold();
  }

  public Settings settings() {
    return recipe.settings();
  }

  public Pipeline pipeline() {
    return recipe.pipeline();
  }

  public Recipe recipe() {
    return recipe;
  }

  public Roster roster() {
    return roster;
  }

  public Training training() {
    return training;
  }

  private Candidate candidate(Scores scores, int label) {
    return new Candidate(labels.get(label), scores.reported(label));
  }
}
