package org.likeness.show.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.evaluate.FilterScore;
import org.likeness.io.table.Columns;
import org.likeness.io.table.CsvTable;
import org.likeness.locate.marked.HitTally;
import org.likeness.task.UsageException;

/** The tables of a filter's evaluation. */
public final class FilterScoreTables {
  private static final Columns<HitTally> TALLY =
      new Columns<HitTally>()
          .number("marks", HitTally::marks)
          .number("hits", HitTally::hits)
          .number("matched", HitTally::matched)
          .number("precision", tally -> share(tally.precision()))
          .number("recall", tally -> share(tally.recall()))
          .number("f1", tally -> share(tally.f1()))
          .number("count_error", tally -> share(tally.countError()));

  /** One row for all the frames. */
  private static final Columns<FilterScore> SUMMARY =
      new Columns<FilterScore>()
          .number("frames", score -> score.frames().size())
          .with(TALLY, FilterScore::total)
          .number("mean_absolute_count_error", score -> share(score.meanAbsoluteCountError()));

  /** A row for each frame. */
  public static final Columns<FilterScore.OfFrame> FRAMES =
      new Columns<FilterScore.OfFrame>()
          .text("source", FilterScore.OfFrame::source)
          .number("slice", frame -> frame.frame() + 1)
          .with(TALLY, FilterScore.OfFrame::tally);

  private FilterScoreTables() {}

  /** The files of a folder that get the tables. Refuses if one holds anything else. */
  public static List<Path> files(Path folder) {
    List<Path> files = List.of(folder.resolve("summary.csv"), folder.resolve("counts.csv"));
    for (Path file : files) {
      if (Files.exists(file) && !CsvTable.read(file).has("count_error")) {
        throw new UsageException(
            file
                + " is no result of scoring a filter, and would be overwritten. Move it, or give another output.");
      }
    }
    return files;
  }

  public static void save(Path folder, FilterScore score) {
    List<Path> files = files(folder);
    SUMMARY.save(files.get(0), Stream.of(score));
    FRAMES.save(files.get(1), score.frames().stream());
  }

  private static @Nullable Double share(double value) {
    return Double.isNaN(value) ? null : Columns.rounded(value);
  }
}
