package org.likeness.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.likeness.descriptor.Descriptor;
import org.likeness.face.detect.Alignment;
import org.likeness.image.Example;
import org.likeness.image.Size;
import org.likeness.io.dataset.FrameWeights;
import org.likeness.lighting.Lighting;
import org.likeness.method.Method;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Plugins;
import org.likeness.recognizer.Settings;
import org.likeness.recognizer.Weighting;
import org.likeness.task.Keys;
import org.scijava.plugin.Parameter;

/** A command that takes the pipeline keys. */
public abstract class PipelineCommand extends PluginCommand {

  @Parameter(
      label = "Content",
      description =
          "What the pictures show; the other defaults follow from it. Auto: faces where most sequences show one.",
      choices = {Auto.AUTO, "faces", "objects"},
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
  @Parameter(
      label = "Descriptor",
      description =
          "How a picture becomes a vector. Auto: learned for faces, and chosen from the data for objects.",
      persist = false)
  String descriptor = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Method",
      description = "How sequences are compared and labels learned.",
      persist = false)
  String method = Auto.AUTO;

  @Override
  public Map<String, String> choices(String key) {
    return switch (key) {
      case "descriptor" -> Plugins.installed().descriptions(Descriptor.class);
      case "method" -> Plugins.installed().descriptions(Method.class);
      default -> Map.of();
    };
  }

  /** The pipeline keys as settings, to which a command adds its own. */
  final Settings.Builder settings() {
    return settings(method, descriptor, lighting);
  }

  /** As {@link #settings()}, with one value each of the keys that a command takes lists of. */
  final Settings.Builder settings(String oneMethod, String oneDescriptor, String oneLighting) {
    return withPluginOptions()
        .content(Auto.isAuto(content) ? null : Content.named(content))
        .crop(cropOf(crop))
        .align(Auto.key(Alignment.class, "align", align))
        .size(Auto.isAuto(size) ? null : Size.parse(size))
        .lighting(Auto.key(Lighting.class, "lighting", oneLighting))
        .frames(Auto.integer(frames))
        .weighting(
            weightsAreNamed() ? Keys.parse(Weighting.class, "weights", weights) : Weighting.EQUAL)
        .descriptor(Auto.isAuto(oneDescriptor) ? null : oneDescriptor)
        .method(oneMethod);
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
