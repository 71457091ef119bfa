package org.likeness.command;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.evaluate.FilterScore;
import org.likeness.image.FrameSource;
import org.likeness.io.InputOptions;
import org.likeness.locate.ExampleSource;
import org.likeness.locate.FilterFile;
import org.likeness.locate.Locator;
import org.likeness.locate.marked.HitTally;
import org.likeness.show.report.FilterScoreTables;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * What {@link EvaluateMethods} does with a saved file.
 *
 * @param protect refuses outputs that would replace inputs
 */
record ModelScoring(
    @Nullable File input,
    @Nullable File output,
    Host host,
    BiConsumer<List<Path>, List<Path>> protect) {
  /** The options that say what to score a saved model on. All others are about training. */
  private static final Set<String> KEYS_FOR_MODEL =
      Set.of(
          "input",
          "output",
          "model",
          "tolerance",
          "classes",
          "positions",
          "pattern",
          "exclude",
          "axis",
          "channel",
          "series",
          "fiji",
          "crop",
          "weights",
          "protocol",
          "seed",
          "export",
          "threads",
          AnyNetwork.KEY);

  static void refuseTrainingOptions(Set<String> given) {
    List<String> unused = new ArrayList<>(given);
    unused.removeAll(KEYS_FOR_MODEL);
    if (!unused.isEmpty()) {
      throw new UsageException(
          "model is scored as it was trained. Leave out " + String.join(", ", unused) + ".");
    }
  }

  /** Scores a filter against pictures in which every object is marked. */
  void score(File file, InputOptions options, @Nullable Double tolerance) {

    Locator locator = FilterFile.read(file.toPath());
    FilterInputs inputs = new FilterInputs(input, options.orElse(locator.slicing()), host);
    List<? extends FrameSource> sources = inputs.sources();
    protect.accept(
        output == null ? List.of() : FilterScoreTables.files(output.toPath()),
        ReadingCommand.filesOf(sources.stream()));
    FilterScore score =
        FilterScore.of(
            locator,
            inputs.marked(sources, "", "").stream().map(ExampleSource::source).toList(),
            tolerance,
            host.task());
    if (output == null) {
      host.show("Likeness evaluation", FilterScoreTables.FRAMES.table(score.frames()));
    } else {
      FilterScoreTables.save(output.toPath(), score);
    }
    HitTally all = score.total();
    host.note(
        Text.format(
            "%s for %s: precision %.3f, recall %.3f, F1 %.3f, count error %+.1f%%.",
            Text.count(all.hits(), "hit"),
            Text.count(all.marks(), "mark"),
            all.precision(),
            all.recall(),
            all.f1(),
            100 * all.countError()));
  }
}
