package org.likeness.command;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.likeness.evaluate.Described;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.show.chart.Figure;
import org.likeness.show.chart.Figures;
import org.likeness.show.report.Conclusion;
import org.likeness.show.report.EvaluationFolder;
import org.likeness.show.report.EvaluationTables;
import org.likeness.show.report.Invocation;
import org.likeness.task.UsageException;

/** Where an evaluation goes: to the log and the screen, and into a folder if there is one. */
record EvaluationOutput(Optional<EvaluationFolder> folder, Host host) {
  /** Makes the folder. {@code protect} refuses if the files at risk in it are inputs. */
  static EvaluationOutput prepare(
      @Nullable File output, @Nullable File input, Consumer<List<Path>> protect, Host host) {
    if (output != null && input != null && whole(output).startsWith(whole(input))) {
      throw new UsageException(
          "output is inside input, where its plots would pass for examples. Give another folder.");
    }
    Optional<EvaluationFolder> folder =
        Optional.ofNullable(output).map(File::toPath).map(EvaluationFolder::new);
    folder.map(EvaluationFolder::atRisk).ifPresent(protect);
    return new EvaluationOutput(folder, host);
  }

  void export(Described described) {
    folder.ifPresent(into -> into.export(described, host.task()));
  }

  void present(Evaluation evaluation, Invocation invocation) {
    folder.ifPresent(into -> into.save(evaluation, invocation, host.task()));
    EvaluationTables tables = new EvaluationTables(evaluation);
    if (host.hasDisplay()) {
      Figures.of(evaluation).stream()
          .filter(Figure::isMain)
          .forEach(figure -> host.show(figure.image()));
      host.show("Likeness Choices", tables.choices().toResultsTable());
    }
    host.show("Likeness Evaluation", tables.overview().toResultsTable());
    Conclusion.of(evaluation).forEach(host::note);
    evaluation.remarks().warnings().forEach(host::note);
    folder.ifPresent(into -> host.note("Saved " + into.report()));
  }

  private static Path whole(File file) {
    return file.toPath().toAbsolutePath().normalize();
  }
}
