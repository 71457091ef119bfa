package org.likeness.command;

import ij.ImagePlus;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.dataset.LabelledInput;
import org.likeness.io.dataset.MarkedFolder;
import org.likeness.io.dataset.ObjectClasses;
import org.likeness.io.dataset.ObjectExamples;
import org.likeness.io.marks.LabelledObjects;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.marks.MarkedSource;
import org.likeness.recognizer.Addition;
import org.likeness.recognizer.Crop;
import org.likeness.task.Keys;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** What to learn from, or to test on: labelled files, or labelled objects within pictures. */
final class ExampleInput implements AutoCloseable {
  /** The description of the option {@code classes}. */
  static final String CLASSES =
      "A CSV that gives marked objects their classes, with the columns object and label, and if needed path and slice.";

  private final LabelledInput whole;
  private final List<LabelledObjects> objects;
  private final List<Path> files;
  private final boolean vouched;
  private @Nullable ImagePlus opened;

  private ExampleInput(
      LabelledInput whole, List<LabelledObjects> objects, List<Path> files, boolean vouched) {
    this.whole = whole;
    this.objects = objects;
    this.files = files;
    this.vouched = vouched;
  }

  /** No examples. */
  static ExampleInput none() {
    return ofFiles(labelled(List.of()));
  }

  /** Reads a folder, a CSV of labels or a marked picture; or the current image, where null. */
  static ExampleInput read(
      @Nullable File input, @Nullable File classes, InputOptions options, Host host) {
    Task task = host.task();
    ObjectClasses table = classes == null ? null : new ObjectClasses(classes.toPath());
    if (input == null) {
      MarkedSource image = ReadingCommand.currentSource(host, options);
      return ofObjects(List.of(table == null ? named(image, task) : table.ofOpen(image)), task);
    }
    Path path = input.toPath();
    if (table != null) {
      return ofObjects(MarkedFolder.read(path, table, options, task), task);
    }
    if (Inputs.isOneImage(path)) {
      return ofObjects(
          Inputs.probes(path, false, options, task).stream()
              .map(file -> named(file, task))
              .toList(),
          task);
    }
    List<LabelledObjects> named =
        Inputs.isFolder(path) ? MarkedFolder.readIfNamed(path, options, task) : List.of();
    return named.isEmpty() ? ofFiles(Inputs.labelled(path, options, task)) : ofObjects(named, task);
  }

  /** The objects that a correction names, on one picture: the current image, where null. */
  static ExampleInput read(
      @Nullable File input, Correction correction, InputOptions options, Host host) {
    Task task = host.task();
    if (input == null) {
      return corrected(ReadingCommand.currentSource(host, options), correction, List.of(), task);
    }
    FileSource file = Inputs.sequence(input.toPath(), options, task);
    ImageSource image = file.openAsImage();
    try {
      ExampleInput read =
          corrected(image, correction, ReadingCommand.filesOf(Stream.of(file)), task);
      read.opened = image.image();
      return read;
    } catch (LikenessException e) {
      image.image().flush();
      throw e;
    }
  }

  private static ExampleInput corrected(
      ImageSource image, Correction correction, List<Path> files, Task task) {
    if (correction.meansWhole(image)) {
      return new ExampleInput(
          labelled(List.of(new Example(correction.label(), image))), List.of(), files, true);
    }
    LabelledObjects objects = correction.of(image);
    return new ExampleInput(labelled(objects.examples(task)), List.of(objects), files, true);
  }

  private static LabelledInput labelled(List<Example> examples) {
    return new LabelledInput(examples, Map.of());
  }

  private static LabelledObjects named(MarkedSource picture, Task task) {
    LabelledObjects objects = LabelledObjects.of(picture, MarkedObjects.roisOf(picture));
    int unnamed = objects.choices().size() - objects.labels().size();
    if (unnamed > 0 && !objects.labels().isEmpty()) {
      task.note("Left out " + Text.count(unnamed, "ROI") + " with neither a name nor a group.");
    }
    return objects;
  }

  private static ExampleInput ofFiles(LabelledInput labelled) {
    Stream<FrameSource> sources = labelled.examples().stream().map(Example::source);
    return new ExampleInput(labelled, List.of(), ReadingCommand.filesOf(sources), false);
  }

  private static ExampleInput ofObjects(List<LabelledObjects> objects, Task task) {
    LabelledObjects.checkCount(objects);
    return new ExampleInput(
        labelled(objects.stream().flatMap(each -> each.examples(task).stream()).toList()),
        objects,
        ReadingCommand.filesOf(objects.stream().map(LabelledObjects::source)),
        true);
  }

  /** To learn from: a labelled file each, or all objects of one class in a picture. */
  List<Example> examples() {
    return whole.examples();
  }

  /**
   * To test on: each object is an example.
   *
   * @param showsObjects says whether the marks of labelled files are objects, and not the faces of
   *     a person and of bystanders
   */
  LabelledInput eachObject(String pattern, BooleanSupplier showsObjects, Task task) {
    if (isMarked()) {
      return labelled(ObjectExamples.of(objects, pattern, task.muted()));
    }
    return ObjectExamples.areFields(examples()) && showsObjects.getAsBoolean()
        ? labelled(ObjectExamples.ofFields(examples(), task))
        : whole;
  }

  /** The examples as an update takes them; marks that name classes are corrections. */
  Addition addition(@Nullable Crop chosen) {
    return new Addition(examples(), crop(chosen), vouched);
  }

  /** The pictures and marks that are read. */
  List<Path> files() {
    return files;
  }

  /** Refuses outputs that would replace a file that is read. */
  void protectFrom(Stream<@Nullable File> outputs) {
    Overwrites.refuse(outputs.flatMap(Stream::ofNullable).map(File::toPath).toList(), files);
  }

  /** The crop that the user chose; but marks that name classes are always what is cut out. */
  @Nullable Crop crop(@Nullable Crop chosen) {
    if (isMarked() && chosen != null && chosen != Crop.ROI) {
      throw new UsageException(
          "These examples are ROIs, so crop cannot be " + Keys.of(chosen) + ". Leave it out.");
    }
    return isMarked() ? Crop.ROI : chosen;
  }

  private boolean isMarked() {
    return !objects.isEmpty();
  }

  @Override
  public void close() {
    if (opened != null) {
      opened.flush();
    }
  }
}
