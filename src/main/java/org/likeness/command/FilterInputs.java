package org.likeness.command;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.locate.ExampleSource;
import org.likeness.task.UsageException;

/**
 * The marked pictures that a filter is built from, or scored against.
 *
 * @param input null for the current image
 */
record FilterInputs(@Nullable File input, InputOptions options, Host host) {
  /** The values of {@code complete} that mean the whole of each picture. */
  private static final Set<String> ALL = Set.of("all", "true");

  /** The sources, with the marks that {@code positions} names. */
  List<? extends FrameSource> sources() {
    return sourcesWith(options.positions());
  }

  /**
   * The sequences that run through the marks of some sources, with what else is marked on them.
   *
   * @param negatives a value like that of {@code positions}, or blank
   * @param complete the same, or {@code all}
   */
  List<ExampleSource> marked(
      List<? extends FrameSource> sources, String negatives, String complete) {
    boolean everywhere = ALL.contains(complete.toLowerCase(Locale.ROOT));
    Map<String, List<Mark>> wrong = marks("negatives", negatives);
    Map<String, List<Mark>> regions = marks("complete", everywhere ? "" : complete);
    if (regions.values().stream().flatMap(List::stream).anyMatch(mark -> mark.box().area() == 0)) {
      throw new UsageException("complete takes regions, and was given points. Give areas, or all.");
    }
    List<ExampleSource> marked = new ArrayList<>();
    for (FrameSource source : sources) {
      List<? extends FrameSource> lines = lines(source);
      if (lines.size() > 1 && !(wrong.isEmpty() && regions.isEmpty())) {
        throw new UsageException(
            source.name()
                + " is marked at several depths and times. With negatives or complete, keep the marks to one depth or one time.");
      }
      for (FrameSource line : lines) {
        marked.add(
            new ExampleSource(
                line,
                wrong.getOrDefault(source.name(), List.of()),
                everywhere
                    ? List.of(ExampleSource.EVERYWHERE)
                    : regions.getOrDefault(source.name(), List.of())));
      }
    }
    return marked;
  }

  private Map<String, List<Mark>> marks(String option, String value) {
    if (value.isBlank()) {
      return Map.of();
    }
    Map<String, List<Mark>> marks =
        sourcesWith(value).stream()
            .collect(Collectors.toMap(FrameSource::name, FrameSource::marks));
    if (marks.values().stream().allMatch(List::isEmpty)) {
      throw new UsageException(
          option + "=" + value + " marks nothing in the input. Check it, or leave it out.");
    }
    return marks;
  }

  private List<? extends FrameSource> sourcesWith(String positions) {
    InputOptions reading =
        new InputOptions(
            options.pattern(), options.exclude(), positions, options.slicing(), options.series());
    return input == null
        ? List.of(ReadingCommand.currentSource(host, reading).withSelectionWhereShown())
        : Inputs.probes(input.toPath(), false, reading, host.task());
  }

  /** The sequences of a source that run through the planes of its marks, if it has any. */
  private List<? extends FrameSource> lines(FrameSource source) {
    if (source instanceof FileSource file) {
      return file.linesToLearn(host.task());
    }
    ImageSource image = (ImageSource) source;
    return image.rois().isEmpty()
        ? List.of(image)
        : MarkedObjects.of(image).linesToLearn(host.task()).stream()
            .map(MarkedObjects.Line::marked)
            .toList();
  }
}
