package org.likeness.command;

import java.nio.file.Path;
import java.util.List;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.face.detect.Alignment;
import org.likeness.filter.Scoring;
import org.likeness.image.Example;
import org.likeness.image.Size;
import org.likeness.io.dataset.FrameWeights;
import org.likeness.lighting.Lighting;
import org.likeness.method.Dictionary;
import org.likeness.method.KernelTuning;
import org.likeness.method.filter.FilterTuning;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Method;
import org.likeness.recognizer.Settings;
import org.likeness.recognizer.Weighting;
import org.likeness.sequence.Distance;
import org.likeness.task.Keys;
import org.scijava.plugin.Parameter;

/** A command that takes the pipeline keys. */
public abstract class PipelineCommand extends ReadingCommand {
  @OneOf(Content.class)
  @Parameter(
      label = "Content",
      description =
          "What the pictures show; the other defaults follow from it. Auto: faces where most sequences show one.",
      persist = false)
  private String content = Auto.AUTO;

  @Advanced
  @OneOf(Crop.class)
  @Parameter(
      label = "Crop",
      description =
          "What to cut out: detected faces, marked places, the average of those boxes, or nothing.",
      persist = false)
  private String crop = Auto.AUTO;

  @Advanced
  @OneOf(Alignment.class)
  @Parameter(
      label = "Align",
      description = "How a face is turned upright and frontal.",
      persist = false)
  private String align = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Size",
      description = "The size that each cut-out is scaled to, such as 64 or 48x56, or auto.",
      persist = false)
  private String size = Auto.AUTO;

  @Advanced
  @OneOf(Lighting.class)
  @Parameter(label = "Lighting", description = "How uneven light is removed.", persist = false)
  String lighting = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Frames",
      description =
          "The most frames taken from a sequence, evenly spaced. Auto: 25 for faces, 50 for objects.",
      min = "1",
      stepSize = "1",
      persist = false)
  private String frames = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Frame weights",
      description =
          "How much each frame counts: equal, quality (of the face), or the path of a CSV with path, slice and weight.",
      style = Style.READ_FILE,
      persist = false)
  private String weights = Keys.of(Weighting.EQUAL);

  @Advanced
  @OneOf(DescriptorKind.class)
  @Parameter(
      label = "Descriptor",
      description =
          "How a picture becomes a vector. Auto: learned for faces, and chosen from the data for objects.",
      persist = false)
  String descriptor = Auto.AUTO;

  @Advanced
  @OneOf(Method.class)
  @Parameter(
      label = "Method",
      description = "How sequences are compared and labels learned.",
      persist = false)
  String method = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Degree",
      description = "The degree q of the mean polynomial kernel.",
      min = "1",
      max = "64",
      stepSize = "1",
      persist = false)
  private String degree = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Dimension",
      description = "The dimension m of a sequence's subspace.",
      min = "1",
      max = "256",
      stepSize = "1",
      persist = false)
  private String dimension = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Cost",
      description = "The cost C of the SVM.",
      min = "0.000001",
      max = "1000000000",
      persist = false)
  private String cost = Auto.AUTO;

  @Advanced
  @OneOf(Distance.class)
  @Parameter(
      label = "Distance",
      description = "The distance between subspaces, for gd-msm and cmsm.",
      persist = false)
  private String distance = Auto.AUTO;

  @Advanced
  @OneOf(Dictionary.class)
  @Parameter(
      label = "Dictionary",
      description =
          "For gd-msm: a subspace for each label, or one for members and one for the rest.",
      persist = false)
  private String dictionary = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Uncertainty",
      description =
          "For mean-polynomial: the noise on a frame, as a share of its length. Auto: none.",
      min = "0",
      max = "10",
      persist = false)
  private String uncertainty = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Components",
      description = "For mean-polynomial: the Gaussians to fit to each sequence. Auto: no mixture.",
      min = "1",
      max = "64",
      stepSize = "1",
      persist = false)
  private String components = Auto.AUTO;

  @Advanced
  @OneOf(Scoring.class)
  @Parameter(
      label = "Scoring",
      description =
          "How a correlation plane is scored: whole-plane PSR, sidelobe PSR, or the distance of the original DCCF.",
      persist = false)
  private String scoring = Keys.of(FilterTuning.DEFAULT.scoring());

  @Advanced
  @Parameter(
      label = "Alpha",
      description = "For otsdf and uotsdf: the weight of noise tolerance.",
      min = "0",
      persist = false)
  private double alpha = FilterTuning.DEFAULT.alpha();

  @Advanced
  @Parameter(
      label = "Beta",
      description = "For otsdf and uotsdf: the weight of a sharp peak.",
      min = "0",
      persist = false)
  private double beta = FilterTuning.DEFAULT.beta();

  @Advanced
  @Parameter(
      label = "Gamma",
      description = "For otsdf and uotsdf: the weight of distortion tolerance.",
      min = "0",
      persist = false)
  private double gamma = FilterTuning.DEFAULT.gamma();

  /** The pipeline keys as settings, to which a command adds its own. */
  final Settings.Builder settings() {
    return settings(method, descriptor, lighting);
  }

  /** As {@link #settings()}, with one value each of the keys that a command takes lists of. */
  final Settings.Builder settings(String oneMethod, String oneDescriptor, String oneLighting) {
    return Settings.builder()
        .content(Auto.key(Content.class, "content", content))
        .crop(cropOf(crop))
        .align(Auto.key(Alignment.class, "align", align))
        .size(Auto.isAuto(size) ? null : Size.parse(size))
        .lighting(Auto.key(Lighting.class, "lighting", oneLighting))
        .frames(Auto.integer(frames))
        .weighting(
            weightsAreNamed() ? Keys.parse(Weighting.class, "weights", weights) : Weighting.EQUAL)
        .descriptor(Auto.key(DescriptorKind.class, "descriptor", oneDescriptor))
        .method(Auto.key(Method.class, "method", oneMethod))
        .kernel(
            new KernelTuning(
                Auto.integer(degree),
                Auto.integer(dimension),
                Auto.number(cost),
                Auto.key(Distance.class, "distance", distance),
                Auto.key(Dictionary.class, "dictionary", dictionary),
                Auto.number(uncertainty),
                Auto.integer(components)))
        .filter(
            new FilterTuning(Keys.parse(Scoring.class, "scoring", scoring), alpha, beta, gamma));
  }

  /** The examples with the weights of the user's CSV, if there is one. */
  final List<Example> weighted(List<Example> examples) {
    if (weightsAreNamed()) {
      return examples;
    }
    FrameWeights table = FrameWeights.read(Path.of(weights));
    return examples.stream()
        .map(
            each ->
                new Example(
                    each.label(),
                    each.session(),
                    each.source().withWeights(table.of(each.source()))))
        .toList();
  }

  private boolean weightsAreNamed() {
    return !weights.contains(".") && !weights.contains("/");
  }
}
