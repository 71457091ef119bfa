package org.likeness.command;

import ij.IJ;
import ij.ImagePlus;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.filter.FilterFormula;
import org.likeness.filter.TradeOff;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.image.Slicing;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.Inputs;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.picture.ImageWriter;
import org.likeness.lighting.Lighting;
import org.likeness.locate.Examples;
import org.likeness.locate.FilterFile;
import org.likeness.locate.Locator;
import org.likeness.locate.LocatorFit;
import org.likeness.locate.PictureSample;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.recognizer.Plugins;
import org.likeness.show.FilterStack;
import org.likeness.task.Keys;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Makes the filter that {@link LocateWithFilter} searches with. */
@Plugin(
    type = Command.class,
    name = "filter",
    label = "Build Correlation Filter...",
    headless = true,
    visible = false,
    description =
        "Learns what an object looks like, for Locate with Filter. Mark examples with points or boxes, or give a stack with one centred example on each slice.")
public final class BuildCorrelationFilter extends ReadingCommand {
  @Parameter(
      label = "Input",
      description =
          "A picture, stack or folder, marked or made of examples. Blank: the current image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File input;

  @Parameter(
      label = "Save filter as",
      description = "The filter file to write. Blank: only show the filter.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File output;

  @Parameter(
      label = "Method",
      description =
          "The kind of filter. Auto: uotsdf, which tolerates noise and the differences among the examples.",
      persist = false)
  private String method = Auto.AUTO;

  @OneOf(Lighting.class)
  @Parameter(
      label = "Lighting",
      description =
          "Applied to the examples, and later to every picture that is searched. Auto: none, since scores already ignore brightness and contrast.",
      persist = false)
  private String lighting = Auto.AUTO;

  @Parameter(
      label = "Size",
      description =
          "The filter's window in pixels, such as 31 or 48x56; nothing is scaled. Auto: a little larger than the objects.",
      persist = false)
  private String size = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Background",
      description =
          "Pictures without the object. They give the noise spectrum and the false class, and keep the threshold above their scores.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File background;

  @Advanced
  @Parameter(
      label = "Save pictures as",
      description = "A TIFF that gets the class mean, the spectral variance and the filter.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File pictures;

  @Advanced
  @Parameter(
      label = "Alpha",
      description = "For otsdf and uotsdf: the weight of noise tolerance.",
      min = "0",
      persist = false)
  private double alpha = LocatorFit.TRADE_OFF.alpha();

  @Advanced
  @Parameter(
      label = "Beta",
      description = "For otsdf and uotsdf: the weight of a sharp peak.",
      min = "0",
      persist = false)
  private double beta = LocatorFit.TRADE_OFF.beta();

  @Advanced
  @Parameter(
      label = "Gamma",
      description = "For otsdf and uotsdf: the weight of tolerating the examples' differences.",
      min = "0",
      persist = false)
  private double gamma = LocatorFit.TRADE_OFF.gamma();

  @Override
  public Map<String, String> choices(String key) {
    return key.equals("method") ? Plugins.installed().descriptions(FilterFormula.class) : Map.of();
  }

  @Override
  String savedKind(String key) {
    return key.equals("output") ? "filter" : "";
  }

  @Override
  protected void execute(Host host) {
    if (output == null) {
      host.checkTakesImages();
    }
    Task task = host.task();
    FilterFormula kind =
        Plugins.installed()
            .create(
                FilterFormula.class, "method", Auto.isAuto(method) ? "uotsdf" : method, Map.of());
    Lighting light =
        Objects.requireNonNullElse(Auto.key(Lighting.class, "lighting", lighting), Lighting.NONE);
    TradeOff tradeOff = new TradeOff(alpha, beta, gamma);
    Size window = Auto.isAuto(size) ? null : Size.parse(size);
    List<? extends FrameSource> sources =
        input == null
            ? List.of(currentSource(host, inputOptions("")))
            : Inputs.probes(input.toPath(), false, inputOptions(""), task);
    List<FileSource> empty =
        background == null
            ? List.of()
            : Inputs.probes(background.toPath(), false, inputOptions(""), task);
    protect(
        Stream.of(output, pictures).filter(Objects::nonNull).map(File::toPath).toList(),
        filesOf(Stream.concat(sources.stream(), empty.stream())));
    List<FrameSource> lines =
        sources.stream()
            .<FrameSource>flatMap(source -> markedLines(source, task).stream())
            .toList();
    Examples examples = new Examples(lines, light, window, task);
    LocatorFit fit =
        LocatorFit.of(examples, PictureSample.of(empty, light, task), kind, tradeOff, task);
    report(host, examples, fit);
    if (pictures != null) {
      ImageWriter.writeTiff(pictures.toPath(), FilterStack.of(fit.pictures()));
    }
    if (output != null) {
      FilterFile.write(output.toPath(), fit, Slicing.sharedBy(lines));
      host.note("Saved " + output);
    }
    // A macro that saves the filter goes on with the image that it had.
    if (output == null || (host.hasDisplay() && !IJ.isMacro())) {
      ImagePlus image = FilterStack.of(fit.pictures());
      host.show(image);
      FilterStack.enlarge(image);
    }
  }

  /** The sequences of a source that run through the planes of its marks, if it has any. */
  private static List<? extends FrameSource> markedLines(FrameSource source, Task task) {
    if (source instanceof FileSource file) {
      return file.linesToLearn(task);
    }
    ImageSource image = ((ImageSource) source).withSelectionWhereShown();
    return image.rois().isEmpty()
        ? List.of(image)
        : MarkedObjects.of(image).linesToLearn(task).stream()
            .map(MarkedObjects.Line::marked)
            .toList();
  }

  private static void report(Host host, Examples examples, LocatorFit fit) {
    Locator locator = fit.locator();
    double[] scores = fit.heldOut();
    host.note(
        Text.format(
            "Built a filter from %s: method %s, lighting %s, size %s, objects about %s.",
            Text.count(scores.length, examples.areMarked() ? "mark" : "whole frame"),
            fit.kind().key(),
            Keys.of(locator.lighting()),
            locator.template().size(),
            locator.object()));
    if (scores.length == 1) {
      host.note(
          Text.format(
              "The threshold of %.3f is a guess: it takes several examples to learn one.",
              locator.threshold()));
    } else {
      host.note(
          Text.format(
              "Threshold %.3f. Held out, %d of the examples reach it; they score from %.3f to %.3f.",
              locator.threshold(),
              Arrays.stream(scores).filter(score -> score >= locator.threshold()).count(),
              scores[0],
              scores[scores.length - 1]));
    }
    if (fit.admitsNoise()) {
      host.note(
          "The examples score little better than noise, so expect false hits. Mark more of them, or use method=uotsdf with a larger alpha.");
    }
  }
}
