package org.likeness.command;

import ij.ImagePlus;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Example;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.recognizer.Addition;
import org.likeness.recognizer.Crop;
import org.likeness.task.Keys;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/** What Train Recognizer and Update Recognizer learn from: labelled files, or an image's ROIs. */
final class ExampleInput implements AutoCloseable {
  private final List<Example> examples;
  private final List<Path> files;
  private final @Nullable ImagePlus opened;
  private final boolean marked;

  private ExampleInput(
      List<Example> examples, List<Path> files, @Nullable ImagePlus opened, boolean marked) {
    this.examples = examples;
    this.files = files;
    this.opened = opened;
    this.marked = marked;
  }

  /** No examples. */
  static ExampleInput none() {
    return new ExampleInput(List.of(), List.of(), null, false);
  }

  /**
   * Reads a folder or a CSV of labels; or the ROIs of one image, the current one where {@code
   * input} is null.
   *
   * @param objects finds the objects to learn from on an image
   */
  static ExampleInput read(
      @Nullable File input,
      InputOptions options,
      Host host,
      Function<ImageSource, MarkedObjects> objects) {
    Task task = host.task();
    if (input == null) {
      return new ExampleInput(
          objects.apply(ReadingCommand.currentSource(host, options)).examples(task),
          List.of(),
          null,
          true);
    }
    if (!Inputs.isOneImage(input.toPath())) {
      List<Example> examples = Inputs.labelled(input.toPath(), options, task).examples();
      return new ExampleInput(
          examples, ReadingCommand.filesOf(examples.stream().map(Example::source)), null, false);
    }
    FileSource file = Inputs.sequence(input.toPath(), options, task);
    ImageSource image = file.openAsImage();
    try {
      return new ExampleInput(
          objects.apply(image).examples(task), file.files(), image.image(), true);
    } catch (LikenessException e) {
      image.image().flush();
      throw e;
    }
  }

  List<Example> examples() {
    return examples;
  }

  /** The examples as an update takes them; ROIs that name classes are corrections. */
  Addition addition(@Nullable Crop chosen) {
    return new Addition(examples, crop(chosen), marked);
  }

  /** Refuses outputs that would replace a file that is read. */
  void protectFrom(Stream<@Nullable File> outputs) {
    Overwrites.refuse(outputs.flatMap(Stream::ofNullable).map(File::toPath).toList(), files);
  }

  /** The crop that the user chose; but ROIs that name classes are always what is cut out. */
  @Nullable Crop crop(@Nullable Crop chosen) {
    if (marked && chosen != null && chosen != Crop.ROI) {
      throw new UsageException(
          "These examples are ROIs, so crop cannot be " + Keys.of(chosen) + ". Leave it out.");
    }
    return marked ? Crop.ROI : chosen;
  }

  @Override
  public void close() {
    if (opened != null) {
      opened.flush();
    }
  }
}
