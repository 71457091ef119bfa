package org.likeness.command;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.evaluate.Described;
import org.likeness.evaluate.Evaluator;
import org.likeness.evaluate.ModelEvaluator;
import org.likeness.evaluate.Protocol;
import org.likeness.evaluate.Sampling;
import org.likeness.evaluate.SettingsList;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.split.SharedPictures;
import org.likeness.image.Example;
import org.likeness.io.InputOptions;
import org.likeness.io.dataset.LabelledInput;
import org.likeness.io.dataset.SplitFiles;
import org.likeness.locate.FilterFile;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.Lists;
import org.likeness.option.OneOf;
import org.likeness.option.Option;
import org.likeness.option.Style;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Settings;
import org.likeness.show.report.Invocation;
import org.likeness.task.Task;
import org.likeness.task.UsageException;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Compares methods on labelled examples, and reports how well each will work. */
@Plugin(
    type = Command.class,
    name = "evaluate",
    label = "Evaluate Methods...",
    headless = true,
    visible = false,
    description =
        "Measures how well methods work on labelled pictures, stacks or videos, and writes tables, plots and a report. Method, descriptor and lighting take lists to compare.")
public final class EvaluateMethods extends PipelineCommand {

  @Parameter(
      label = "Examples",
      description =
          "A folder with a subfolder for each label, a CSV with path and label, or pictures whose marked objects have classes. Blank: the ROIs of the current image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File input;

  @Parameter(
      label = "Save results in",
      description =
          "The folder for the tables, the plots and report.html. Blank: they are only shown.",
      style = Style.WRITE_FOLDER,
      required = false,
      persist = false)
  private @Nullable File output;

  @OneOf(Protocol.class)
  @Parameter(
      label = "Protocol",
      description = "The experiment. Auto: open-set for faces, identification for objects.",
      persist = false)
  private String protocol = Auto.AUTO;

  @Parameter(
      label = "Members",
      description =
          "For membership and open-set: the labels to let in, between commas. Blank: drawn at random.",
      required = false,
      persist = false)
  private String members = "";

  @Advanced
  @Parameter(
      label = "Model",
      description = "A saved model or filter to score against the examples, with no training.",
      style = Style.READ_FILE,
      required = false,
      persist = false)
  private @Nullable File model;

  @Advanced
  @Parameter(
      label = "Tolerance",
      description =
          "For a filter: how many pixels a hit may be from its mark. Auto: 0.6 of the objects' size.",
      min = "0",
      persist = false)
  private String tolerance = Auto.AUTO;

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
      label = "Enrolled labels",
      description =
          "How many labels to draw where members is blank. Auto: half for open-set, 40% for membership.",
      min = "1",
      stepSize = "1",
      persist = false)
  private String enrolled = Auto.AUTO;

  @Advanced
  @Parameter(label = "Seed", description = "Decides every random draw.", persist = false)
  private long seed = 1;

  @Advanced
  @Parameter(
      label = "Training sequences",
      description =
          "How many sequences of each label train; for filters, how many pictures of each pose. Each number of a list is tested. Auto: half; for filters 1,5,10,15,20.",
      min = "1",
      stepSize = "1",
      persist = false)
  private String training = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Repeats",
      description = "The number of random splits. Auto: 10; for filters 1.",
      min = "1",
      max = "1000",
      stepSize = "1",
      persist = false)
  private String repeats = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Folds",
      description =
          "Cross-validates in this many folds, in place of random splits. Auto: only for membership, a fold a session, up to 6.",
      min = "2",
      stepSize = "1",
      persist = false)
  private String folds = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Splits",
      description =
          "Your own splits: a CSV with the columns split, role (train or test) and source.",
      style = Style.READ_FILE,
      required = false,
      persist = false)
  private @Nullable File splits;

  @Advanced
  @Parameter(
      label = "Pairs",
      description =
          "Pairs to compare: a CSV with the columns first and second, and if wanted same and fold.",
      style = Style.READ_FILE,
      required = false,
      persist = false)
  private @Nullable File pairs;

  @Advanced
  @Parameter(
      label = "False accept rate",
      description =
          "For open-set on faces: the rate that training sets its threshold for, as a fraction.",
      min = "0.000000001",
      max = "0.5",
      persist = false)
  private double far = Settings.DEFAULT_FAR;

  @Advanced
  @Parameter(
      label = "Pattern",
      description =
          "For labels in file names: a regular expression with the named groups label, session or pose.",
      required = false,
      persist = false)
  private String pattern = "";

  @Advanced
  @Parameter(
      label = "Export descriptors",
      description = "Also saves every frame's descriptor in the output folder.",
      required = false,
      persist = false)
  private boolean export;

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private @Nullable Evaluation evaluation;

  /** The results of the last run. */
  public @Nullable Evaluation evaluation() {
    return evaluation;
  }

  @Override
  public boolean takesList(String key) {
    return Set.of("method", "descriptor", "lighting", "training").contains(key);
  }

  @Override
  protected void execute(Host host) {
    if (export && output == null) {
      throw new UsageException("export needs a folder to write in. Give output.");
    }
    if (model != null && FilterFile.isFilter(model.toPath())) {
      ModelScoring.refuseTrainingOptions(changedOptions().keySet());
      new ModelScoring(input, output, host, this::protect)
          .score(model, inputOptions(""), Auto.number(tolerance));
      return;
    }
    if (!Auto.isAuto(tolerance)) {
      throw new UsageException("tolerance is for scoring a filter. Give one with model.");
    }
    Protocol chosen = Auto.key(Protocol.class, "protocol", protocol);
    if (model == null) {
      compare(chosen, host);
    } else {
      score(model, chosen, host);
    }
  }

  private void compare(@Nullable Protocol chosen, Host host) {
    Task task = host.task();
    try (ExampleInput read = ExampleInput.read(input, classes, inputOptions(pattern), host)) {
      List<String> labels = read.examples().stream().map(Example::label).distinct().toList();
      SettingsList lineup = lineup(labels, read, task);
      LabelledInput labelled =
          read.eachObject(pattern, () -> lineup.classifiesMarks(read.examples(), task), task);
      Evaluator evaluator = new Evaluator(chosen, lineup, sampling(labelled));
      run(read, observer -> evaluator.run(withWeights(labelled), task, observer), host);
    }
  }

  private void score(File file, @Nullable Protocol chosen, Host host) {
    ModelScoring.refuseTrainingOptions(changedOptions().keySet());
    Task task = host.task();
    String ownNetwork = changedOptions().get(AnyNetwork.KEY);
    Recognizer recognizer =
        LastModel.load(file.toPath(), ownNetwork == null ? null : new File(ownNetwork));
    InputOptions options = inputOptions(pattern).orElse(recognizer.pipeline().slicing());
    try (ExampleInput read = ExampleInput.read(input, classes, options, host)) {
      Crop crop = read.crop(settings().build().crop());
      ModelEvaluator evaluator = new ModelEvaluator(file.getName(), recognizer, chosen, crop, seed);
      LabelledInput labelled =
          read.eachObject(
              pattern, () -> recognizer.classifiesMarks(new Query(null, null, crop)), task);
      run(read, observer -> evaluator.run(withWeights(labelled), task, observer), host);
    }
  }

  /** Runs an experiment, which hands on the descriptions that it makes. */
  private void run(
      ExampleInput read, Function<Consumer<Described>, Evaluation> experiment, Host host) {
    EvaluationOutput results =
        EvaluationOutput.prepare(output, input, atRisk -> protect(atRisk, read.files()), host);
    evaluation = experiment.apply(export ? results::export : described -> {});
    results.present(evaluation, invocation(host));
  }

  private List<Example> withWeights(LabelledInput labelled) {
    return new SharedPictures(labelled.examples()).changing(this::weighted);
  }

  /** Every combination of the lists that can be built. */
  private SettingsList lineup(List<String> labels, ExampleInput read, Task task) {
    List<String> named = Lists.labels("members", members, labels);
    List<Settings> entries = new ArrayList<>();
    Set<String> refusals = new LinkedHashSet<>();
    for (String oneLighting : Lists.parse("lighting", lighting)) {
      for (String oneDescriptor : Lists.parse("descriptor", descriptor)) {
        for (String oneMethod : Lists.parse("method", method)) {
          try {
            Settings.Builder entry = settings(oneMethod, oneDescriptor, oneLighting);
            entries.add(
                entry.crop(read.crop(entry.build().crop())).members(named).far(far).build());
          } catch (UsageException e) {
            refusals.add(e.getMessage());
          }
        }
      }
    }
    if (entries.isEmpty()) {
      throw new UsageException(String.join("\n", refusals));
    }
    refusals.forEach(refusal -> task.note("Left out: " + refusal));
    return new SettingsList(entries);
  }

  private Sampling sampling(LabelledInput labelled) {
    Set<String> names =
        labelled.examples().stream().map(each -> each.source().name()).collect(Collectors.toSet());
    return new Sampling(
        seed,
        Auto.integer(repeats),
        Auto.integer(folds),
        Lists.parse("training", training).stream()
            .filter(n -> !Auto.isAuto(n))
            .map(Integer::valueOf)
            .toList(),
        Auto.integer(enrolled),
        splits == null ? List.of() : SplitFiles.readSplits(splits.toPath(), names),
        pairs == null ? List.of() : SplitFiles.readPairs(pairs.toPath(), names),
        labelled::pose);
  }

  private Invocation invocation(Host host) {
    Map<String, String> all = new LinkedHashMap<>();
    options().forEach(option -> all.put(option.key(), option.text()));
    String examples = input == null ? host.currentImage().getTitle() : input.getName();
    return new Invocation(
        "Evaluation of " + (model == null ? "" : model.getName() + " on ") + examples,
        all,
        changedOptions());
  }

  /** The options that differ from their defaults, and the seed. */
  private Map<String, String> changedOptions() {
    Map<String, String> changed = new LinkedHashMap<>();
    for (Option option : options()) {
      if (!option.text().equals(option.defaultText()) || option.key().equals("seed")) {
        changed.put(option.key(), option.text());
      }
    }
    return changed;
  }
}
