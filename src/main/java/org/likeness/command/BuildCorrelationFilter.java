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
import org.likeness.io.FileSource;
import org.likeness.io.Inputs;
import org.likeness.io.picture.ImageWriter;
import org.likeness.lighting.Lighting;
import org.likeness.locate.FilterFile;
import org.likeness.locate.Locator;
import org.likeness.locate.LocatorFit;
import org.likeness.locate.LocatorRecipe;
import org.likeness.locate.Symmetry;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.recognizer.Plugins;
import org.likeness.show.FilterStack;
import org.likeness.task.Keys;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;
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
          "The kind of filter. Auto: a round mmcf or a template by uotsdf, whichever does better on the marked pictures.",
      persist = false)
  private String method = Auto.AUTO;

  @OneOf(Lighting.class)
  @Parameter(
      label = "Lighting",
      description =
          "Applied to the examples, and later to every picture that is searched. Auto: none.",
      persist = false)
  private String lighting = Auto.AUTO;

  @Parameter(
      label = "Size",
      description =
          "The filter's window in pixels, such as 31 or 48x56. Auto: a little larger than the objects.",
      persist = false)
  private String size = Auto.AUTO;

  @Parameter(
      label = "Negatives",
      description = "Marks on things that are not the object, given as positions are.",
      style = Style.READ_FILE,
      required = false,
      persist = false)
  private String negatives = "";

  @Parameter(
      label = "Complete",
      description =
          "Where every object is marked: all, or regions given as positions are. It sets the threshold, and gives an estimate of the errors.",
      style = Style.READ_FILE,
      required = false,
      persist = false)
  private String complete = "";

  @Advanced
  @OneOf(Symmetry.class)
  @Parameter(
      label = "Symmetry",
      description =
          "Round: for objects at any angle and of several sizes, by colour, contrast and edges. None: a template of one shape. Auto: the better.",
      persist = false)
  private String symmetry = Auto.AUTO;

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
      description = "For mmcf and the otsdf family: the weight of noise tolerance.",
      min = "0",
      persist = false)
  private double alpha = LocatorRecipe.DEFAULT.tradeOff().alpha();

  @Advanced
  @Parameter(
      label = "Beta",
      description = "For mmcf and the otsdf family: the weight of a sharp peak.",
      min = "0",
      persist = false)
  private double beta = LocatorRecipe.DEFAULT.tradeOff().beta();

  @Advanced
  @Parameter(
      label = "Gamma",
      description =
          "For mmcf and the otsdf family: the weight of tolerating the examples' differences.",
      min = "0",
      persist = false)
  private double gamma = LocatorRecipe.DEFAULT.tradeOff().gamma();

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
    FilterInputs inputs = new FilterInputs(input, inputOptions(""), host);
    if (input == null
        && positions.isBlank()
        && Stream.of(negatives, complete)
            .anyMatch(List.of("selection", "overlay", "manager")::contains)) {
      throw new UsageException(
          "It is not clear which ROIs mark the objects. Set positions to selection, overlay or manager.");
    }
    List<? extends FrameSource> sources = inputs.sources();
    List<FileSource> empty =
        background == null
            ? List.of()
            : Inputs.probes(background.toPath(), false, inputOptions(""), task);
    protect(
        Stream.of(output, pictures).filter(Objects::nonNull).map(File::toPath).toList(),
        Stream.concat(
                filesOf(Stream.concat(sources.stream(), empty.stream())).stream(),
                Stream.of(negatives, complete)
                    .map(File::new)
                    .filter(File::isFile)
                    .map(File::toPath))
            .toList());
    LocatorFit fit = recipe(empty).learn(inputs.marked(sources, negatives, complete), task);
    report(host, fit);
    if (pictures != null) {
      ImageWriter.writeTiff(pictures.toPath(), FilterStack.of(fit.pictures()));
    }
    if (output != null) {
      FilterFile.write(output.toPath(), fit);
      host.note("Saved " + output);
    }
    // A macro that saves the filter goes on with the image that it had.
    if (output == null || (host.hasDisplay() && !IJ.isMacro())) {
      ImagePlus image = FilterStack.of(fit.pictures());
      host.show(image);
      FilterStack.enlarge(image);
    }
  }

  private LocatorRecipe recipe(List<FileSource> empty) {
    FilterFormula formula =
        Auto.isAuto(method)
            ? LocatorRecipe.DEFAULT.formula()
            : Plugins.installed().create(FilterFormula.class, "method", method, Map.of());
    Symmetry kind = Auto.key(Symmetry.class, "symmetry", symmetry);
    if (!Auto.isAuto(method) && !formula.key().equals(LocatorRecipe.ROUND_METHOD)) {
      if (kind == Symmetry.ROUND) {
        throw new UsageException("symmetry=round needs method=mmcf or auto.");
      }
      kind = Symmetry.NONE;
    }
    return new LocatorRecipe(
        kind,
        formula,
        new TradeOff(alpha, beta, gamma),
        Objects.requireNonNullElse(Auto.key(Lighting.class, "lighting", lighting), Lighting.NONE),
        Auto.isAuto(size) ? null : Size.parse(size),
        empty);
  }

  private static void report(Host host, LocatorFit fit) {
    Locator locator = fit.locator();
    double[] scores = fit.heldOut();
    host.note(
        Text.format(
            "Built a filter from %s: method %s, lighting %s, %s, objects about %s.",
            Text.count(fit.examples(), fit.isFromMarks() ? "mark" : "whole frame"),
            fit.method(),
            Keys.of(locator.lighting()),
            locator.isRound() ? "symmetry round" : "size " + fit.pictures().filter().size(),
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
    fit.estimate()
        .ifPresent(
            tally ->
                host.note(
                    Text.format(
                        "Where every object is marked (%d), expect precision %.2f and recall %.2f. Other pictures may do worse.",
                        tally.marks(), tally.precision(), tally.recall())));
    if (fit.admitsNoise()) {
      host.note(
          "The examples score little better than noise, so expect false hits. Mark more of them, or use method=uotsdf with a larger alpha.");
    }
  }
}
