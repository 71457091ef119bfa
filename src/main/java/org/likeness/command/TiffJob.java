package org.likeness.command;

import ij.ImagePlus;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.picture.ImageWriter;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** Runs a command that makes an image of each sequence: one for a file, or a folder of them. */
final class TiffJob {
  private final Host host;
  private final InputOptions options;
  private final Supplier<FrameSource> currentImage;

  /** What a command does with its sequences. */
  @FunctionalInterface
  interface Work {
    /**
     * Looks at all of the sources, and gives the step for one. Several threads may run that step,
     * which may throw {@link NothingToWrite}.
     */
    Function<FrameSource, ImagePlus> prepare(List<FrameSource> sources);
  }

  /** A readable sequence that gives no image. In a folder, that is worth a note but is no fault. */
  static final class NothingToWrite extends LikenessException {
    private static final long serialVersionUID = 1L;

    NothingToWrite(String message) {
      super(message);
    }
  }

  TiffJob(Host host, InputOptions options, Supplier<FrameSource> currentImage) {
    this.host = host;
    this.options = options;
    this.currentImage = currentImage;
  }

  /** Without {@code input} it takes the current image, and without {@code output} it shows it. */
  void run(@Nullable File input, @Nullable File output, Work work) {
    if (input != null && input.isDirectory() && output != null) {
      convertFolder(input.toPath(), output.toPath(), work);
      return;
    }
    FrameSource source =
        input == null ? currentImage.get() : Inputs.sequence(input.toPath(), options, host.task());
    if (output == null) {
      host.checkTakesImages();
    } else if (!output.getName().matches("(?is).*\\.tiff?")) {
      throw new UsageException(output + " would be a TIFF file. End its name in .tif.");
    }
    ImagePlus result = work.prepare(List.of(source)).apply(source);
    if (output == null) {
      host.show(result);
    } else {
      ImageWriter.writeTiff(output.toPath(), result);
      host.note("Wrote " + Text.count(result.getStackSize(), "slice") + " to " + output + ".");
    }
  }

  private void convertFolder(Path input, Path output, Work work) {
    if (Files.isRegularFile(output)) {
      throw new UsageException(output + " is a file, and input is a folder. Name a folder.");
    }
    List<FileSource> sources = Inputs.probes(input, false, options, host.task());
    List<Path> targets = targets(sources, output);
    Overwrites.refuse(targets, ReadingCommand.filesOf(sources.stream()));
    Function<FrameSource, ImagePlus> step = work.prepare(List.copyOf(sources));
    SortedMap<Integer, LikenessException> problems =
        Collections.synchronizedSortedMap(new TreeMap<>());
    host.task()
        .forEach(
            "Writing",
            sources.size(),
            i -> {
              try {
                ImageWriter.writeTiff(targets.get(i), step.apply(sources.get(i)));
              } catch (LikenessException e) {
                problems.put(i, e);
              }
            });
    for (LikenessException problem : problems.values()) {
      Consumer<String> report = problem instanceof NothingToWrite ? host::note : host::failLater;
      report.accept(problem.getMessage());
    }
    host.note(
        Text.format(
            "Wrote %d of %s to %s.",
            sources.size() - problems.size(), Text.count(sources.size(), "file"), output));
  }

  /** Files that differ only in their extension keep it, so that none replaces another. */
  private static List<Path> targets(List<FileSource> sources, Path folder) {
    Set<String> taken = new HashSet<>();
    List<Path> targets = new ArrayList<>();
    for (FileSource source : sources) {
      String name = source.name().replaceFirst("\\.[^./]*$", "") + ".tif";
      for (String longer = source.name(); !taken.add(name.toLowerCase(Locale.ROOT)); ) {
        longer += ".tif";
        name = longer;
      }
      targets.add(folder.resolve(name));
    }
    return targets;
  }
}
