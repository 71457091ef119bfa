package org.likeness.show.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.likeness.evaluate.metric.Estimate;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Metric;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.result.Variant;
import org.likeness.task.Text;

/** What an evaluation shows, in plain words. */
public final class Conclusion {
  private Conclusion() {}

  /**
   * A paragraph for each condition, and one for the ranking by accuracy and speed if it has one.
   */
  public static List<String> of(Evaluation evaluation) {
    List<String> paragraphs = new ArrayList<>();
    for (List<Outcome> rivals : evaluation.standings()) {
      Variant best = rivals.get(0).variant();
      paragraphs.add(
          (best.condition().isEmpty() ? "" : "With " + best.condition() + ", ")
              + best.name()
              + (rivals.size() > 1 ? " did best. It " : " ")
              + performance(evaluation.question(), rivals.get(0))
              + lead(rivals, evaluation.headline())
              + efficiency(rivals));
    }
    return paragraphs;
  }

  private static String performance(Question question, Outcome best) {
    return switch (question) {
      case WHICH ->
          Text.format("named %s of the test sequences correctly.", figure(best, Metric.ACCURACY));
      case WHICH_IF_ANY ->
          best.probes().stream().noneMatch(Probe::isStranger)
              ? Text.format(
                  "accepted %s of the test sequences under the right name, at the threshold from training.",
                  figure(best, Metric.DIR))
              : Text.format(
                  "let in %s of the enrolled labels' sequences under the right name, and %s of the"
                      + " strangers', at the threshold from training.",
                  figure(best, Metric.DIR), figure(best, Metric.FPIR));
      case MEMBER ->
          Text.format(
              "told members from others in %s of the test sequences, with an AUC of %s.",
              figure(best, Metric.ACCURACY), figure(best, Metric.AUC));
      case SAME ->
          Text.format(
              "judged %s of the pairs correctly, with an AUC of %s.",
              figure(best, Metric.ACCURACY), figure(best, Metric.AUC));
    };
  }

  private static String lead(List<Outcome> rivals, Metric metric) {
    Estimate best = rivals.get(0).estimate(metric);
    if (rivals.size() == 1 || !best.hasInterval()) {
      return "";
    }
    Outcome second = rivals.get(1);
    if (second.estimate(metric).value() == best.value()) {
      return " It tied with " + second.variant().name() + ".";
    }
    return Text.format(
        " Its lead over %s, whose %s was %s, %s.",
        second.variant().name(),
        metric == Metric.AUC ? metric.title() : metric.key(),
        metric.format(second.estimate(metric).value()),
        best.isClearlyAbove(second.estimate(metric)) ? "is clear" : "could be chance");
  }

  private static String efficiency(List<Outcome> rivals) {
    if (rivals.size() == 1 || !rivals.get(0).estimates().containsKey(Metric.RANK)) {
      return "";
    }
    return rivals.stream()
        .sorted(Comparator.comparingDouble(outcome -> outcome.estimate(Metric.RANK).value()))
        .limit(3)
        .map(outcome -> outcome.variant().name())
        .collect(Collectors.joining(", ", " Counting speed too, the order starts ", "."));
  }

  private static String figure(Outcome outcome, Metric metric) {
    Estimate estimate = outcome.estimate(metric);
    if (!estimate.isMeasured()) {
      return "an unmeasured share";
    }
    return metric.format(estimate.value())
        + (estimate.hasInterval() ? " (" + interval(estimate, metric) + ")" : "");
  }

  private static String interval(Estimate estimate, Metric metric) {
    return metric.format(estimate.low(), " to ", estimate.high());
  }
}
