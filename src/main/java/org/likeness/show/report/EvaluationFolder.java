package org.likeness.show.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.enrol.DescribedExample;
import org.likeness.evaluate.Described;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.io.dataset.SplitFiles;
import org.likeness.io.file.PathText;
import org.likeness.io.table.Columns;
import org.likeness.show.chart.Figure;
import org.likeness.show.chart.Figures;
import org.likeness.task.AtomicFile;
import org.likeness.task.Keys;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** The folder that an evaluation is saved in. Its results replace those of an earlier one. */
public final class EvaluationFolder {
  private static final Pattern OWN_NAME =
      Pattern.compile(
          "(summary|intervals|choices|recall|confusion|curves|splits|scores)\\.csv|report\\.html|(bars|roc|det|cmc|dir|scores|trend)\\.png");

  private final Path path;
  private final Set<Path> earlier;
  private final List<Path> pictures;

  /** Makes the folder, so that one that cannot be used is refused before the work is done. */
  public EvaluationFolder(Path path) {
    this.path = path;
    List<Path> files = make(path);
    earlier = new HashSet<>(EarlierResults.among(files, report()));
    pictures = files.stream().filter(file -> PathText.name(file).endsWith(".png")).toList();
    for (Path file : files) {
      if (!earlier.contains(file) && OWN_NAME.matcher(PathText.name(file)).matches()) {
        throw new UsageException(
            file
                + " is no result of an evaluation, and would be overwritten. Move it, or give another output.");
      }
    }
  }

  public Path report() {
    return path.resolve("report.html");
  }

  /** The files in it that saving may replace or remove. */
  public List<Path> atRisk() {
    return Stream.concat(earlier.stream(), pictures.stream()).toList();
  }

  /** Writes the tables, the figures and the report. */
  public void save(Evaluation evaluation, Invocation invocation, Task task) {
    List<Figure> figures = Figures.of(evaluation);
    List<byte[]> pngs = task.map("Drawing", figures, Figure::png);
    String page = Report.page(evaluation, invocation, figures, pngs);
    // The report says which plots are ours, so it changes only while the folder holds none.
    earlier.stream().filter(file -> !file.equals(report())).forEach(EvaluationFolder::remove);
    AtomicFile.write(report(), out -> out.write(page.getBytes(StandardCharsets.UTF_8)));
    for (int i = 0; i < figures.size(); i++) {
      byte[] png = pngs.get(i);
      AtomicFile.write(path.resolve(figures.get(i).name() + ".png"), out -> out.write(png));
    }
    saveTables(evaluation, task);
  }

  /** Writes a table of frame descriptors, at unit length, for each descriptor of a pipeline. */
  public void export(Described described, Task task) {
    for (String kind : described.pipeline().descriptorKeys()) {
      Columns<ExportedFrame> columns =
          new Columns<ExportedFrame>()
              .text("source", row -> row.example().name())
              .text("label", row -> row.example().label())
              .text("session", row -> row.example().session())
              .number("frame", row -> row.index() + 1);
      for (int i : IntStream.range(0, described.dimension(kind)).toArray()) {
        columns = columns.number("v" + (i + 1), row -> row.vector()[i]);
      }
      String name =
          Text.format("descriptors-%s-%s.csv", kind, Keys.of(described.pipeline().lighting()));
      earlier.remove(path.resolve(name));
      columns.save(
          path.resolve(name),
          IntStream.range(0, described.examples().size())
              .boxed()
              .flatMap(i -> frames(described, i, kind, task)));
    }
  }

  private record ExportedFrame(DescribedExample example, int index, float[] vector) {}

  private static Stream<ExportedFrame> frames(
      Described described, int sequence, String kind, Task task) {
    task.progress("Exporting descriptors", sequence, described.examples().size());
    DescribedExample example = described.examples().get(sequence);
    return described.subject(sequence).stream()
        .map(subject -> subject.description().view(kind))
        .flatMap(
            frames ->
                IntStream.range(0, frames.length())
                    .mapToObj(i -> new ExportedFrame(example, i, frames.unitFrame(i))));
  }

  private void saveTables(Evaluation evaluation, Task task) {
    new EvaluationTables(evaluation).saved().forEach(table -> table.save(path));
    SplitFiles.write(path.resolve("splits.csv"), evaluation.splits(), evaluation.data());
    ScoreFile.save(evaluation, path.resolve("scores.csv"), task);
  }

  private static List<Path> make(Path path) {
    try (Stream<Path> files = Files.list(Files.createDirectories(path))) {
      if (!Files.isWritable(path)) {
        throw new LikenessException(path + " cannot be written. Give another output.");
      }
      return files.toList();
    } catch (IOException e) {
      throw new LikenessException(path + " cannot be made a folder. Give another output.", e);
    }
  }

  private static void remove(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new LikenessException(
          file
              + " is of an earlier evaluation, and cannot be removed. Close it, or give another output.",
          e);
    }
  }
}
