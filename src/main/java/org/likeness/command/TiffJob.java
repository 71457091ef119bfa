package org.likeness.command;

import ij.ImagePlus;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.Batch;
import org.likeness.batch.Row;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.picture.ImageWriter;
import org.likeness.task.LikenessException;
import org.likeness.task.Pipes;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** Runs a command that makes an image of each sequence: one for a file, or a folder of them. */
final class TiffJob {
  private static final String NO_FACE =
      " shows no face. Mark what to cut out and use crop=roi, or use crop=none.";

  private static final String TIFF_NAME = "(?is).*\\.tiff?";

  private final Host host;
  private final InputOptions options;
  private final Supplier<FrameSource> currentImage;

  /** What a command does with its sequences. */
  @FunctionalInterface
  interface Work {
    /**
     * Looks at all of the sources, and gives the step for one. Several threads may run that step,
     * which gives no image where there is no face.
     */
    Function<FrameSource, Optional<ImagePlus>> prepare(List<FrameSource> sources);
  }

  TiffJob(Host host, InputOptions options, Supplier<FrameSource> currentImage) {
    this.host = host;
    this.options = options;
    this.currentImage = currentImage;
  }

  /**
   * Without {@code input} it takes the current image. Without {@code output} it shows and gives the
   * result.
   */
  @Nullable ImagePlus run(@Nullable File input, @Nullable File output, Work work) {
    if (input != null && output != null && isMany(input.toPath(), output)) {
      convertFolder(input.toPath(), output.toPath(), work);
      return null;
    }
    FrameSource source =
        input == null ? currentImage.get() : Inputs.sequence(input.toPath(), options, host.task());
    if (output == null) {
      host.checkTakesImages();
    } else {
      requireTiffName(output);
    }
    ImagePlus result =
        work.prepare(List.of(source))
            .apply(source)
            .orElseThrow(() -> new LikenessException(source.name() + NO_FACE));
    if (output == null) {
      host.show(result);
      return result;
    }
    ImageWriter.writeTiff(output.toPath(), result);
    host.note("Wrote " + Text.count(result.getStackSize(), "slice") + " to " + output + ".");
    return null;
  }

  /** The series of one file go to a folder as well, unless the output is named as a TIFF. */
  private boolean isMany(Path input, File output) {
    return Inputs.isFolder(input)
        || (!output.getName().matches(TIFF_NAME)
            && Inputs.probes(input, false, options, host.task().muted()).size() > 1);
  }

  static void requireTiffName(File output) {
    if (!output.getName().matches(TIFF_NAME) && !Pipes.isPipeOrDevice(output.toPath())) {
      throw new UsageException(output + " would be a TIFF file. End its name in .tif.");
    }
  }

  private void convertFolder(Path input, Path output, Work work) {
    List<FileSource> sources = Inputs.probes(input, false, options, host.task());
    Map<String, Path> targets = targets(sources, output);
    Overwrites.refuse(targets.values(), ReadingCommand.filesOf(sources.stream()));
    Function<FrameSource, Optional<ImagePlus>> step = work.prepare(List.copyOf(sources));
    List<Row<Path>> rows = new ArrayList<>();
    Batch.each(
        "Writing",
        sources,
        source -> {
          Optional<ImagePlus> image = step.apply(source);
          Path target = Objects.requireNonNull(targets.get(source.name()));
          image.ifPresent(made -> ImageWriter.writeTiff(target, made));
          return image.isEmpty() ? List.of() : List.of(target);
        },
        host.task(),
        rows::addAll);
    for (Row<Path> row : rows) {
      if (row.failure() != null) {
        host.failLater(row.failure());
      } else if (row.result() == null) {
        host.note(row.source() + NO_FACE);
      }
    }
    long written = rows.stream().filter(row -> row.result() != null).count();
    host.note(
        Text.format("Wrote %d of %s to %s.", written, Text.count(sources.size(), "file"), output));
  }

  /** A TIFF for each source, by its name. Those that differ only in their extension keep it. */
  static Map<String, Path> targets(List<? extends FrameSource> sources, Path folder) {
    if (Files.isRegularFile(folder)) {
      throw new UsageException(folder + " is a file, and input is a folder. Name a folder.");
    }
    Set<String> taken = new HashSet<>();
    Map<String, Path> targets = new LinkedHashMap<>();
    for (FrameSource source : sources) {
      String name = source.name().replaceFirst("\\.[^./]*?(#\\d+)?$", "$1") + ".tif";
      for (String longer = source.name(); !taken.add(name.toLowerCase(Locale.ROOT)); ) {
        longer += ".tif";
        name = longer;
      }
      targets.put(source.name(), folder.resolve(name));
    }
    return targets;
  }
}
