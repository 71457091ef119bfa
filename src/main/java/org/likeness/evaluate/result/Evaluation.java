package org.likeness.evaluate.result;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.likeness.evaluate.metric.Confusion;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.Split;
import org.likeness.image.Frame;

/**
 * Everything that an evaluation found.
 *
 * @param answers their names, as {@link Probe#truth} and {@link Probe#answer} number them
 * @param thumbnails a small picture of each sequence that was described, by its number
 * @param exhibits pictures of what the methods learned
 */
public record Evaluation(
    Question question,
    List<String> answers,
    Dataset data,
    People people,
    List<Split> splits,
    List<Outcome> outcomes,
    Map<Integer, Frame> thumbnails,
    List<PictureTable> exhibits,
    Remarks remarks) {

  /** The metric by which outcomes are ordered: the one that needs no threshold. */
  public Metric headline() {
    return question == Question.WHICH ? Metric.ACCURACY : Metric.AUC;
  }

  /** The outcomes under each condition, from the best down. The first condition is the main one. */
  public List<List<Outcome>> standings() {
    Comparator<Outcome> bestFirst =
        Comparator.<Outcome>comparingDouble(outcome -> -outcome.estimate(headline()).value())
            .thenComparingDouble(outcome -> -outcome.estimate(Metric.AUC).value());
    return outcomes.stream()
        .collect(
            Collectors.groupingBy(
                outcome -> outcome.variant().condition(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(rivals -> rivals.stream().sorted(bestFirst).toList())
        .toList();
  }

  /** The names of the columns of scores. */
  public List<String> candidates() {
    return question.candidates(data.labels());
  }

  /** An outcome's answers, summed over its splits. */
  public Confusion confusion(Outcome outcome) {
    return Outcome.confusion(outcome.trials(), answers);
  }

  /** An outcome's scores from all its splits, each less its split's threshold if there is one. */
  public Comparisons comparisons(Outcome outcome) {
    Comparisons all = new Comparisons();
    for (Trial trial : outcome.trials()) {
      all.add(trial, Double.isFinite(trial.threshold()) ? trial.threshold() : 0, question, people);
    }
    return all;
  }
}
