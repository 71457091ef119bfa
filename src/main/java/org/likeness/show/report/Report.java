package org.likeness.show.report;

import static org.likeness.show.report.Html.element;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Outcome;
import org.likeness.show.chart.Figure;
import org.likeness.store.Provenance;
import org.likeness.task.Text;

/** The self-contained web page: the conclusion first, and the means to repeat it last. */
final class Report {
  static final String LAST_HEADING = "To repeat it";

  private static final int UNFOLDED_TABLES = 2;

  private Report() {}

  /** Takes each figure's PNG file, in the order of the figures. */
  static String page(
      Evaluation evaluation, Invocation invocation, List<Figure> figures, List<byte[]> pngs) {
    Outcome best = evaluation.standings().get(0).get(0);
    Html body =
        element(
            "main",
            element("h1", invocation.title()),
            element("div class=conclusion", paragraphs(Conclusion.of(evaluation))),
            section("Read with care", "div class=warnings", evaluation.remarks().warnings()),
            section("How it was tested", "div", evaluation.remarks().design()),
            results(evaluation),
            element("h2", "Figures"),
            figures(figures, pngs, true),
            figures.stream().allMatch(Figure::isMain)
                ? Html.NOTHING
                : details("More figures", figures(figures, pngs, false)),
            element("h2", "The worst mistakes"),
            MistakeCards.of(evaluation, best),
            details("Recall of each class", ReportTables.recall(evaluation.confusion(best))),
            settings(evaluation, invocation));
    return Html.page(invocation.title(), style(), body);
  }

  private static Html results(Evaluation evaluation) {
    List<Html> parts = new ArrayList<>(List.of(element("h2", "Results")));
    List<List<Outcome>> standings = evaluation.standings();
    for (int place = 0; place < standings.size(); place++) {
      String condition = standings.get(place).get(0).variant().condition();
      Html table = ReportTables.metrics(standings.get(place));
      if (place >= UNFOLDED_TABLES) {
        parts.add(details(condition, table));
      } else {
        parts.addAll(List.of(condition.isEmpty() ? Html.NOTHING : element("h3", condition), table));
      }
    }
    parts.add(
        element(
            "p class=note",
            Text.format(
                "Each figure is a mean over the splits. Ranges are 95%% intervals from resampling"
                    + " the %d %s; too few of them give none.",
                evaluation.people().count(), evaluation.people().noun())));
    Stream<Html> meanings =
        evaluation.outcomes().get(0).estimates().keySet().stream()
            .flatMap(m -> Stream.of(element("dt", m.title()), element("dd", m.meaning())));
    parts.add(details("What the columns mean", element("dl", meanings)));
    return Html.all(parts.stream());
  }

  private static Html figures(List<Figure> figures, List<byte[]> pngs, boolean main) {
    return element(
        "div class=figures",
        IntStream.range(0, figures.size())
            .filter(i -> figures.get(i).isMain() == main)
            .mapToObj(
                i ->
                    element(
                        figures.get(i).name().startsWith("bars") ? "figure class=wide" : "figure",
                        Html.image(pngs.get(i), figures.get(i).name()),
                        element("figcaption", figures.get(i).caption()))));
  }

  private static Html settings(Evaluation evaluation, Invocation invocation) {
    Provenance made = Provenance.now();
    Stream<Html> options =
        invocation.options().entrySet().stream()
            .filter(option -> !option.getValue().isEmpty())
            .flatMap(o -> Stream.of(element("dt", o.getKey()), element("dd", o.getValue())));
    return element(
        "section",
        section("Settings", "div", evaluation.remarks().pipelines()),
        details("What training chose in each split", ReportTables.choices(evaluation.outcomes())),
        details("Every option", element("dl", options)),
        element(
            "p class=note",
            Text.format(
                "Likeness %s, Java %s, %s, %s.",
                made.likeness(), made.java(), made.platform(), made.created())),
        element("h2", LAST_HEADING),
        element("pre", invocation.command()));
  }

  private static Html section(String heading, String tag, List<String> sentences) {
    return sentences.isEmpty()
        ? Html.NOTHING
        : element("section", element("h2", heading), element(tag, paragraphs(sentences)));
  }

  private static Stream<Html> paragraphs(List<String> texts) {
    return texts.stream().map(text -> element("p", text));
  }

  private static Html details(String summary, Html content) {
    return element("details", element("summary", summary), content);
  }

  private static String style() {
    try {
      return IOUtils.toString(Report.class.getResource("report.css"), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
