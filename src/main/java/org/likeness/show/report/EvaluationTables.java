package org.likeness.show.report;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.evaluate.metric.Confusion;
import org.likeness.evaluate.metric.Estimate;
import org.likeness.evaluate.result.Curve;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Metric;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.Trial;
import org.likeness.io.table.Columns;
import org.likeness.task.Keys;

/** The tables of an evaluation. Every row starts with the method and its setting. */
public final class EvaluationTables {
  static final Columns<Outcome> VARIANT =
      new Columns<Outcome>()
          .text("method", outcome -> outcome.variant().method())
          .text("setting", outcome -> outcome.variant().setting());

  private record Line<T>(Outcome outcome, T item) {}

  private record Cell(Confusion confusion, int truth, int answer) {}

  private record Point(Curve.Kind kind, double x, double y) {}

  private final Evaluation evaluation;

  public EvaluationTables(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  /** A row for each variant and a column for each metric, from the best down. */
  public Table<?> overview() {
    Columns<Outcome> columns = VARIANT;
    for (Metric metric : evaluation.outcomes().get(0).estimates().keySet()) {
      columns = columns.number(metric.key(), outcome -> outcome.estimate(metric).value());
    }
    return new Table<>(
        "overview", columns, evaluation.standings().stream().flatMap(List::stream).toList());
  }

  /** What training chose in each split. An infinite threshold stands for none. */
  public Table<?> choices() {
    return table(
        "choices",
        outcome -> outcome.trials().stream(),
        new Columns<Trial>()
            .text("split", Trial::split)
            .text("choices", Trial::choices)
            .number("threshold", t -> Double.isFinite(t.threshold()) ? t.threshold() : Double.NaN)
            .number("seconds", Trial::seconds));
  }

  /** Those that are saved, apart from the scores and the splits. */
  List<Table<?>> saved() {
    Columns<Map.Entry<Metric, Estimate>> estimates =
        new Columns<Map.Entry<Metric, Estimate>>()
            .text("metric", each -> each.getKey().key())
            .number("value", each -> each.getValue().value());
    Columns<Cell> truth =
        new Columns<Cell>().text("truth", cell -> cell.confusion.classes().get(cell.truth));
    return List.of(
        table(
            "summary",
            o -> o.estimates().entrySet().stream().filter(each -> each.getValue().isMeasured()),
            estimates.number("sd", each -> each.getValue().sd())),
        table(
            "intervals",
            outcome -> outcome.estimates().entrySet().stream(),
            estimates
                .number("low", each -> each.getValue().low())
                .number("high", each -> each.getValue().high())
                .text("caveat", each -> each.getValue().caveat())),
        choices(),
        table(
            "recall",
            outcome -> cells(outcome).filter(cell -> cell.truth == cell.answer),
            truth
                .number("recall", cell -> cell.confusion.recall(cell.truth))
                .number("probes", cell -> cell.confusion.probes(cell.truth))),
        table(
            "confusion",
            o -> cells(o).filter(cell -> cell.confusion.count(cell.truth, cell.answer) > 0),
            truth
                .text("answer", cell -> cell.confusion.classes().get(cell.answer))
                .number("count", cell -> cell.confusion.count(cell.truth, cell.answer))),
        table(
            "curves",
            o -> o.curves().keySet().stream().flatMap(kind -> points(kind, o.curve(kind))),
            new Columns<Point>()
                .text("curve", point -> Keys.of(point.kind))
                .number("x", point -> (float) point.x)
                .number("y", point -> (float) point.y)));
  }

  private Stream<Cell> cells(Outcome outcome) {
    Confusion confusion = evaluation.confusion(outcome);
    int classes = confusion.classes().size();
    return confusion
        .tested()
        .boxed()
        .flatMap(truth -> IntStream.range(0, classes).mapToObj(i -> new Cell(confusion, truth, i)));
  }

  private static Stream<Point> points(Curve.Kind kind, Curve curve) {
    return IntStream.range(0, curve.x().length)
        .mapToObj(i -> new Point(kind, curve.x()[i], curve.y()[i]));
  }

  private <T> Table<?> table(String name, Function<Outcome, Stream<T>> items, Columns<T> columns) {
    return new Table<>(
        name,
        new Columns<Line<T>>().with(VARIANT, Line::outcome).with(columns, Line::item),
        evaluation.outcomes().stream()
            .flatMap(outcome -> items.apply(outcome).map(item -> new Line<>(outcome, item)))
            .toList());
  }
}
