package org.likeness.show.report;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.split.Dataset;
import org.likeness.io.table.Columns;
import org.likeness.io.table.CsvWriter;
import org.likeness.task.AtomicFile;
import org.likeness.task.Task;

/** Every score of an evaluation: a row for each probe, and a column for each candidate. */
final class ScoreFile {
  private record Line(Outcome outcome, Trial trial, Probe probe) {}

  private ScoreFile() {}

  static void save(Evaluation evaluation, Path file, Task task) {
    Dataset data = evaluation.data();
    List<String> answers = evaluation.answers();
    Columns<Line> texts =
        new Columns<Line>()
            .with(EvaluationTables.VARIANT, Line::outcome)
            .text("split", line -> line.trial.split())
            .text("source", line -> data.name(line.probe.sequence()))
            .text(
                "partner",
                l -> l.probe.partner() == Probe.ALONE ? "" : data.name(l.probe.partner()))
            .text("truth", line -> answers.get(line.probe.truth()))
            .text("answer", line -> answers.get(line.probe.answer(line.trial.threshold())));
    List<String> header = new ArrayList<>(texts.header());
    evaluation.candidates().forEach(candidate -> header.add("score:" + candidate));
    record Part(Outcome outcome, Trial trial) {}
    List<Part> parts =
        evaluation.outcomes().stream()
            .flatMap(o -> o.trials().stream().map(trial -> new Part(o, trial)))
            .toList();
    AtomicFile.write(
        file,
        out -> {
          out.write(CsvWriter.line(header).getBytes(StandardCharsets.UTF_8));
          // There may be millions of numbers, so only a few trials are held as text at a time.
          int batch = 2 * task.threads();
          for (int first = 0; first < parts.size(); first += batch) {
            List<Part> some = parts.subList(first, Math.min(parts.size(), first + batch));
            for (byte[] rows :
                task.map("Saving scores", some, p -> rows(texts, p.outcome(), p.trial()))) {
              out.write(rows);
            }
          }
        });
  }

  private static byte[] rows(Columns<Line> texts, Outcome outcome, Trial trial) {
    StringBuilder rows = new StringBuilder();
    for (Probe probe : trial.probes()) {
      rows.append(CsvWriter.line(texts.cells(new Line(outcome, trial, probe))).stripTrailing());
      for (double score : probe.scores()) {
        rows.append(',').append(digits(score));
      }
      rows.append('\n');
    }
    return rows.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Digits that read back as the same score, so that ties stay ties and no others arise. */
  private static String digits(double score) {
    return Double.isFinite(score) ? NumberOutput.toString(score, true) : "";
  }
}
