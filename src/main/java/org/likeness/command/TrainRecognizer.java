package org.likeness.command;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.enrol.Enrolment;
import org.likeness.enrol.LabelSpelling;
import org.likeness.enrol.Roster;
import org.likeness.image.Example;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.option.Advanced;
import org.likeness.option.Lists;
import org.likeness.option.Style;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Recipe;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Settings;
import org.likeness.task.Task;
import org.likeness.task.UsageException;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Learns labels from examples, and saves the model. */
@Plugin(
    type = Command.class,
    name = "train",
    label = "Train Recognizer...",
    headless = true,
    visible = false,
    description =
        "Learns who or what is in labelled pictures, stacks or videos, sets the threshold for unknown, and saves the model.")
public final class TrainRecognizer extends PipelineCommand {
  @Parameter(
      label = "Examples",
      description =
          "A folder with a subfolder for each label, a CSV with path and label, or pictures whose marked objects have classes. Blank: the ROIs of the current image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File input;

  @Parameter(
      label = "Save model as",
      description = "The model file to write.",
      style = Style.WRITE_FILE,
      persist = false)
  private File model;

  @Parameter(
      label = "Members",
      description =
          "The labels that count as a match, between commas; the others are recognised as nonmembers. Blank: all.",
      required = false,
      persist = false)
  private String members = "";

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
      label = "False accept rate",
      description = "For faces: the chance that one stranger's probe is accepted, as a fraction.",
      min = "0.000000001",
      max = "0.5",
      persist = false)
  private double far = Settings.DEFAULT_FAR;

  @Advanced
  @Parameter(
      label = "Live faces only",
      description = "The model answers spoof for a photo or a screen held to the camera.",
      persist = false)
  private boolean live;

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
      description = "A PNG to write, of what was enrolled and what was left out.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File sheet;

  @Advanced
  @Parameter(
      label = "Background",
      description =
          "For mvsdf, otsdf and uotsdf: pictures of the noise to tolerate. Blank: white noise.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File background;

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private @Nullable Recognizer recognizer;

  /** The model of the last run. */
  public @Nullable Recognizer recognizer() {
    return recognizer;
  }

  @Override
  protected void execute(Host host) {
    Settings.Builder settings = settings().far(far).live(live);
    Crop chosen = settings.build().crop();
    try (ExampleInput labelled = ExampleInput.read(input, classes, inputOptions(pattern), host)) {
      labelled.protectFrom(Stream.of(model, sheet));
      List<Example> examples = LabelSpelling.unify(labelled.examples(), List.of(), host.task());
      List<String> labels = examples.stream().map(Example::label).distinct().toList();
      settings.members(
          Roster.requireLabels("members", Lists.labels("members", members, labels), labels));
      train(examples, settings.crop(labelled.crop(chosen)).build(), host);
    }
  }

  private void train(List<Example> labelled, Settings settings, Host host) {
    Task task = host.task();

    List<Example> examples = weighted(labelled);
    Describer describer = Describer.resolve(settings, examples, task);
    if (settings.options().containsKey(AnyNetwork.KEY)
        && !describer.pipeline().descriptorKeys().contains(AnyNetwork.KEY)) {
      throw new UsageException(
          "network would not be used. Choose descriptor=network and a method that takes it, or leave both at auto.");
    }
    Recipe recipe = new Recipe(settings, describer.pipeline());
    if (background != null) {
      recipe =
          recipe.withBackground(
              Inputs.probes(background.toPath(), false, InputOptions.DEFAULTS, task), task);
    }
    Enrolment enrolment =
        Enrolment.of(describer.pipeline().enrolment(), describer.describeAll(examples, task), task);
    recognizer = Recognizer.fit(recipe, enrolment, task);
    task.checkCancelled();
    recognizer.save(model.toPath());
    TrainingReport.show(host, recognizer, enrolment, sheet);
    host.note("Saved " + model);
  }
}
