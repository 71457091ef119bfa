package org.likeness.command;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Example;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.Lists;
import org.likeness.option.Style;
import org.likeness.recognizer.Pipeline;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Update;
import org.likeness.store.ModelLock;
import org.likeness.task.Task;
import org.likeness.task.UsageException;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Adds labels or examples to a model, or removes labels. */
@Plugin(
    type = Command.class,
    name = "update",
    label = "Update Recognizer...",
    headless = true,
    visible = false,
    description =
        "Adds examples to a model or removes labels from it, without the original pictures, and trains it again.")
public final class UpdateRecognizer extends ReadingCommand {
  @Parameter(
      label = "Model",
      description = "The model file to change.",
      style = Style.READ_FILE,
      persist = false)
  private File model;

  @Parameter(
      label = "Add",
      description =
          "Examples to add: a folder with a subfolder for each label, a CSV with path and label, or an image with ROIs. Blank, with nothing else to change: the ROIs of the current image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File add;

  @Parameter(
      label = "Label",
      description =
          "To mend a mistake: the right class of the selection, or of objects. Blank: each ROI's name or group gives its class.",
      required = false,
      persist = false)
  private String label = "";

  @Parameter(
      label = "Objects",
      description =
          "The objects to learn, by the numbers that Recognize Stack gave them, between commas; or all. Blank: the selection, in its frame alone.",
      required = false,
      persist = false)
  private String objects = "";

  @Parameter(
      label = "Remove",
      description = "The labels to remove with all their data, between commas.",
      required = false,
      persist = false)
  private String remove = "";

  @Advanced
  @Parameter(
      label = "Classes",
      description = ExampleInput.CLASSES,
      style = Style.READ_FILE,
      required = false,
      persist = false)
  private @Nullable File classes;

  @Advanced
  @Parameter(
      label = "Members",
      description =
          "The labels that count as a match from now on, between commas. Blank: as before.",
      required = false,
      persist = false)
  private String members = "";

  @Advanced
  @Parameter(
      label = "Pattern",
      description =
          "For labels in file names: a regular expression with the named groups label and, if wanted, session.",
      required = false,
      persist = false)
  private String pattern = "";

  @Advanced
  @Parameter(
      label = "Contact sheet",
      description = "A PNG to write, of what was added and what was left out.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File sheet;

  @Advanced
  @Parameter(
      label = "Own network",
      description =
          "For a model that was trained with your own network: where that ONNX file is now. Blank: beside the model, or where it was.",
      style = Style.READ_FILE,
      required = false,
      persist = false)
  private @Nullable File network;

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private @Nullable Recognizer recognizer;

  /** The model of the last run. */
  public @Nullable Recognizer recognizer() {
    return recognizer;
  }

  @Override
  protected void execute(Host host) {
    try (ExampleInput added = examples(host, remove.isBlank() && members.isBlank())) {
      added.protectFrom(Stream.of(sheet));
      update(added, host);
    }
  }

  private ExampleInput examples(Host host, boolean nothingElse) {
    List<String> numbers = Lists.parse("objects", objects);
    boolean corrects = !label.isBlank() || !numbers.isEmpty();
    if (corrects) {
      requireOneImage();
    }
    if (add == null && !nothingElse && !corrects && classes == null) {
      return ExampleInput.none();
    }
    if (add == null && host.findImage().isEmpty()) {
      throw new UsageException(
          corrects || classes != null
              ? "There is no image for label, objects or classes. Give it with add."
              : "There is nothing to change. Give add, remove or members.");
    }
    Pipeline trained = LastModel.load(model.toPath(), network).pipeline();
    Correction correction =
        new Correction(
            label.strip(), numbers, !positions.isBlank(), trained.content().labelsAreIndividuals());
    InputOptions options = inputOptions(pattern).orElse(trained.slicing());
    return corrects
        ? ExampleInput.read(add, correction, options, host)
        : ExampleInput.read(add, classes, options, host);
  }

  private void requireOneImage() {
    if (add != null && !Inputs.isOneImage(add.toPath())) {
      throw new UsageException(
          "label and objects are for the ROIs of one image, and "
              + add
              + " is none. Leave them out.");
    }
    if (classes != null) {
      throw new UsageException("classes labels the objects itself. Leave out label and objects.");
    }
  }

  private void update(ExampleInput added, Host host) {
    Task task = host.task();
    Path file = model.toPath();
    Update update =
        ModelLock.holding(
            file,
            task,
            () -> {
              Recognizer old = LastModel.load(file, network);
              List<String> labels =
                  Stream.concat(
                          old.labels().stream(), added.examples().stream().map(Example::label))
                      .distinct()
                      .toList();
              List<String> removed = Lists.labels("remove", remove, old.labels());
              List<String> newMembers = Lists.labels("members", members, labels);
              Update changed =
                  Update.of(
                      old,
                      added.addition(cropOf(Auto.AUTO)),
                      removed,
                      newMembers.isEmpty() ? null : newMembers,
                      task);
              task.checkCancelled();
              changed.recognizer().save(file);
              return changed;
            });
    recognizer = update.recognizer();
    TrainingReport.show(host, update, sheet);
    host.note("Saved " + model);
  }
}
