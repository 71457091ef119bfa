package org.likeness.command;

import ij.IJ;
import ij.ImagePlus;
import ij.io.FileInfo;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.option.Option;
import org.likeness.option.OptionOwner;
import org.likeness.store.Archive;
import org.likeness.task.PublicApi;
import org.likeness.task.UsageException;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;

/**
 * The one path from every caller to the library: check the options, then do the job.
 *
 * <p>A subclass names itself in {@link Plugin}: {@code name} on the command line, {@code label} in
 * the menu and {@code description} in help. Its {@link Parameter} fields are the only definition of
 * its options. They are of type {@code String}, {@code File}, {@code boolean}, {@code int}, {@code
 * long} or {@code double}, and say {@code persist = false}, or SciJava would fill a script's
 * omitted options with the values of the run before.
 */
@PublicApi
public abstract class LikenessCommand implements Command, OptionOwner {
  @Parameter(
      label = "Image",
      description = "The image to work on where input is blank, in place of the current one.",
      required = false,
      persist = false,
      autoFill = false)
  private @Nullable ImagePlus image;

  /** A command of this class, with its defaults. */
  public static LikenessCommand create(Class<? extends LikenessCommand> type) {
    return Option.newOwner(type);
  }

  /** Does the job, with options that are valid. It blocks until the job has ended. */
  protected abstract void execute(Host host);

  /** The options of the plugins that it can run, as they are set for this command. */
  List<Option> pluginOptions() {
    return List.of();
  }

  /**
   * The kind of Likeness file that the option {@code key} saves; empty if it saves another file.
   */
  String savedKind(String key) {
    return key.equals("model") ? "recognizer" : "";
  }

  /** Runs in ImageJ. */
  @Override
  public final void run() {
    IJ.resetEscape();
    try {
      run(new ImageJFrontend());
    } finally {
      IJ.showProgress(1);
    }
  }

  /** Runs for any caller. */
  public final void run(Frontend frontend) {
    validate();
    for (Option option : options()) {
      if (option.isOutput() && option.path().isPresent()) {
        Overwrites.requireWritable(option.path().get(), option.takesFolder());
        Archive.checkReplaceable(option.path().get(), savedKind(option.key()));
      }
    }
    Host host = new Host(frontend, image);
    if (lacksInput()) {
      host.findImage().ifPresent(open -> Overwrites.refuse(paths(true), fileOf(open)));
    }
    execute(host);
    host.throwFailures();
  }

  /** Hands over the image to work on where {@code input} is blank. */
  public final void setImage(ImagePlus image) {
    this.image = image;
  }

  /** Sets options by their keys, and refuses an unknown key with the known ones. */
  public final void set(Map<String, String> values) {
    Option.set(options(), values);
  }

  /** The options in the order that users see: files, other main options, advanced ones. */
  public final List<Option> options() {
    List<Option> options = new ArrayList<>(Option.allOf(this));
    List<String> own = options.stream().map(Option::key).toList();
    pluginOptions().stream().filter(option -> !own.contains(option.key())).forEach(options::add);
    options.sort(Comparator.comparing(Option::isAdvanced).thenComparing(one -> !one.isPath()));
    return List.copyOf(options);
  }

  /** Refuses wrong options. SciJava sets the fields directly, and checks none of them. */
  public final void validate() {
    for (Option option : options()) {
      option.set(option.text());
      if (option.isMissing()) {
        throw new UsageException(option.key() + " is missing. " + option.description());
      }
    }
    protect(paths(true), List.of());
    Overwrites.refuseShared(
        options().stream()
            .filter(option -> option.isOutput() && !option.takesFolder())
            .flatMap(option -> option.path().stream())
            .toList());
  }

  /**
   * Refuses {@code outputs} that would replace one of {@code read}, or a file that an option names.
   */
  final void protect(List<Path> outputs, List<Path> read) {
    Overwrites.refuse(outputs, Stream.concat(read.stream(), paths(false).stream()).toList());
  }

  private List<Path> paths(boolean outputs) {
    return options().stream()
        .filter(option -> option.isOutput() == outputs)
        .flatMap(option -> option.path().stream())
        .toList();
  }

  private boolean lacksInput() {
    return options().stream().anyMatch(one -> one.key().equals("input") && one.text().isEmpty());
  }

  private static List<Path> fileOf(ImagePlus image) {
    FileInfo origin = image.getOriginalFileInfo();
    boolean onDisk = origin != null && new File(origin.getFilePath()).isFile();
    return onDisk ? List.of(Path.of(origin.getFilePath())) : List.of();
  }
}
