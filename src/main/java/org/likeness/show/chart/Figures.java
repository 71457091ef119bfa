package org.likeness.show.chart;

import ij.ImagePlus;
import ij.gui.Plot;
import ij.process.ImageProcessor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.likeness.evaluate.result.Curve;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Metric;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.PictureTable;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.result.Variant;

/** Chooses the figures that suit an evaluation. */
public final class Figures {
  /** Past this many rivals under one condition, only the best gets a confusion matrix. */
  private static final int MOST_MATRICES = 10;

  private final Evaluation evaluation;
  private final List<Figure> figures = new ArrayList<>();

  private Figures(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  /** The figures, with those of the main condition first. */
  public static List<Figure> of(Evaluation evaluation) {
    Figures chosen = new Figures(evaluation);
    List<List<Outcome>> standings = evaluation.standings();
    for (int condition = 0; condition < standings.size(); condition++) {
      chosen.addComparison(standings.get(condition), condition == 0);
      if (condition == 0) {
        chosen.addMainPlots(standings.get(0));
        chosen.addTrend(standings);
      }
      chosen.addMatrices(standings.get(condition), condition == 0);
    }
    for (PictureTable exhibit : evaluation.exhibits()) {
      chosen.add(
          exhibit.name(),
          "",
          exhibit.caption(),
          exhibit.isMain(),
          () -> image(ExhibitChart.draw(exhibit)));
    }
    return List.copyOf(chosen.figures);
  }

  private void addComparison(List<Outcome> rivals, boolean isMain) {
    String condition = rivals.get(0).variant().condition();
    List<Metric> metrics = List.of(Metric.ACCURACY, Metric.AUC, Metric.F1, Metric.SECONDS);
    add(
        "bars",
        condition,
        "The main figures, with 95% intervals",
        isMain,
        () -> image(BarChart.draw(rivals, metrics)));
    add(
        "roc",
        condition,
        "ROC: the nearer to the top left corner, the better",
        isMain,
        () -> Plots.roc(plotted(rivals)).getImagePlus());
  }

  private void addMainPlots(List<Outcome> rivals) {
    Outcome best = rivals.get(0);
    String condition = best.variant().condition();
    List<Probe> probes = best.trials().get(0).probes();
    long strangers = probes.stream().filter(Probe::isStranger).count();
    long candidates = best.trials().get(0).trained().cardinality();
    long impostors = (strangers > 0 ? strangers : probes.size()) * candidates;
    addPlot(
        "det",
        condition,
        "DET: both kinds of error, magnified; the lower, the better",
        () -> Plots.det(plotted(rivals), leastRate(impostors), leastRate(best.probes().size())));
    if (best.curves().containsKey(Curve.Kind.CMC)) {
      addPlot(
          "cmc",
          condition,
          "CMC: how often the right label is among the first few",
          () -> Plots.cmc(plotted(rivals)));
    }
    if (best.curves().containsKey(Curve.Kind.DIR)) {
      addPlot(
          "dir",
          condition,
          "The right people let in, against strangers let in",
          () -> Plots.dir(plotted(rivals), leastRate(strangers)));
    }
    addPlot(
        "scores",
        condition,
        "The scores of " + best.variant().name() + "; the less they overlap, the better",
        () ->
            Plots.histograms(
                evaluation.comparisons(best), evaluation.question() != Question.WHICH));
  }

  private void addTrend(List<List<Outcome>> standings) {
    List<String> conditions =
        standings.stream().map(rivals -> rivals.get(0).variant().condition()).toList();
    if (conditions.size() > 2) {
      List<List<Outcome>> series =
          plotted(standings.get(0)).stream()
              .map(
                  first ->
                      evaluation.outcomes().stream()
                          .filter(o -> o.variant().name().equals(first.variant().name()))
                          .toList())
              .toList();
      Metric metric = evaluation.headline();
      addPlot(
          "trend",
          "",
          metric.title() + " under each condition",
          () -> Plots.trend(series, conditions, metric));
    }
  }

  private void addMatrices(List<Outcome> rivals, boolean isMain) {
    for (int place = 0; place < (rivals.size() > MOST_MATRICES ? 1 : rivals.size()); place++) {
      Outcome outcome = rivals.get(place);
      add(
          "confusion " + outcome.variant().name(),
          outcome.variant().condition(),
          "The answers of " + outcome.variant().name() + ", summed over the splits",
          isMain && place == 0,
          () -> image(ConfusionChart.draw(evaluation.confusion(outcome))));
    }
  }

  private void addPlot(String name, String condition, String caption, Supplier<Plot> plot) {
    add(name, condition, caption, true, () -> plot.get().getImagePlus());
  }

  private void add(
      String name, String condition, String caption, boolean isMain, Supplier<ImagePlus> drawing) {
    figures.add(
        new Figure(
            (name + " " + condition).strip().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"),
            caption + (condition.isEmpty() ? "." : " (" + condition + ")."),
            isMain,
            drawing));
  }

  /** As many as there are colours: the best variant of each method, and then the next best. */
  private static List<Outcome> plotted(List<Outcome> rivals) {
    Map<String, Outcome> bestOfMethod = new LinkedHashMap<>();
    rivals.forEach(outcome -> bestOfMethod.putIfAbsent(outcome.variant().method(), outcome));
    List<Variant> chosen =
        Stream.concat(bestOfMethod.values().stream(), rivals.stream())
            .map(Outcome::variant)
            .distinct()
            .limit(Palette.COLOURS.size())
            .toList();
    return rivals.stream().filter(outcome -> chosen.contains(outcome.variant())).toList();
  }

  /** One error in so many trials, within the range that makes a readable logarithmic axis. */
  private static double leastRate(long trials) {
    return 1.0 / Math.max(20, Math.min(1_000_000, trials));
  }

  private static ImagePlus image(ImageProcessor picture) {
    return new ImagePlus("", picture);
  }
}
