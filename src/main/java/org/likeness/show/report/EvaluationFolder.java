package org.likeness.show.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Subject;
import org.likeness.evaluate.Described;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.io.dataset.SplitFiles;
import org.likeness.io.table.CsvWriter;
import org.likeness.sequence.FrameSet;
import org.likeness.show.chart.Figure;
import org.likeness.show.chart.Figures;
import org.likeness.task.AtomicFile;
import org.likeness.task.Keys;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** The folder that an evaluation is saved in. */
public record EvaluationFolder(Path path) {
  private static final Pattern OWN_NAME =
      Pattern.compile(
          "(?i)(summary|intervals|choices|recall|confusion|curves|splits|scores|descriptors-.*)\\.csv|.*\\.png");

  public Path report() {
    return path.resolve("report.html");
  }

  /**
   * Makes the folder, so that one that cannot be written is refused before the work is done.
   *
   * @return the files in it that saving may replace
   */
  public List<Path> prepare() {
    try (Stream<Path> files = Files.list(Files.createDirectories(path))) {
      if (!Files.isWritable(path)) {
        throw new LikenessException(path + " cannot be written. Give another output.");
      }
      return files
          .filter(file -> OWN_NAME.matcher(file.getFileName().toString()).matches())
          .toList();
    } catch (IOException e) {
      throw new LikenessException(path + " cannot be made a folder. Give another output.", e);
    }
  }

  /** Writes the tables, the figures and the report. */
  public void save(Evaluation evaluation, Invocation invocation, Task task) {
    task.together(
        () -> saveReport(evaluation, invocation, task), () -> saveTables(evaluation, task));
  }

  /** Writes a table of frame descriptors, at unit length, for each descriptor of a pipeline. */
  public void export(Described described, Task task) {
    for (DescriptorKind kind : described.pipeline().descriptors()) {
      String name =
          Text.format(
              "descriptors-%s-%s.csv", Keys.of(kind), Keys.of(described.pipeline().lighting()));
      List<String> header = new ArrayList<>(List.of("source", "label", "session", "frame"));
      IntStream.rangeClosed(1, described.dimension(kind)).forEach(i -> header.add("v" + i));
      Iterable<List<Object>> rows =
          () ->
              IntStream.range(0, described.examples().size())
                  .boxed()
                  .flatMap(i -> frames(described, i, kind, task))
                  .iterator();
      CsvWriter.write(path.resolve(name), header, rows);
    }
  }

  private static Stream<List<Object>> frames(
      Described described, int sequence, DescriptorKind kind, Task task) {
    task.progress("Exporting descriptors", sequence, described.examples().size());
    DescribedExample example = described.examples().get(sequence);
    Optional<Subject> subject = described.subject(sequence);
    if (subject.isEmpty()) {
      return Stream.empty();
    }
    FrameSet frames = subject.get().description().view(kind);
    return IntStream.range(0, frames.length())
        .mapToObj(
            frame -> {
              List<Object> row =
                  new ArrayList<>(
                      List.of(example.name(), example.label(), example.session(), frame + 1));
              for (float value : frames.unitFrame(frame)) {
                row.add(value);
              }
              return row;
            });
  }

  private void saveTables(Evaluation evaluation, Task task) {
    new EvaluationTables(evaluation).saved().forEach(table -> table.save(path));
    SplitFiles.write(path.resolve("splits.csv"), evaluation.splits(), evaluation.data());
    ScoreFile.save(evaluation, path.resolve("scores.csv"), task);
  }

  private void saveReport(Evaluation evaluation, Invocation invocation, Task task) {
    List<Figure> figures = Figures.of(evaluation);
    List<byte[]> pngs = task.map("Drawing", figures, this::save);
    String page = Report.page(evaluation, invocation, figures, pngs);
    AtomicFile.write(report(), out -> out.write(page.getBytes(StandardCharsets.UTF_8)));
  }

  private byte[] save(Figure figure) {
    byte[] png = figure.png();
    AtomicFile.write(path.resolve(figure.name() + ".png"), out -> out.write(png));
    return png;
  }
}
